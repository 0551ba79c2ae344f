"""The languages that the game speaks. Each but English has a catalogue, `locale/CODE.po`."""

from typing import NamedTuple


class Language(NamedTuple):
    code: str  # as BCP 47 has it
    name: str  # in itself, so that its speakers can find it among others
    rank_letters: str = "JQKA"
    is_right_to_left: bool = False

    @property
    def link_page(self) -> str:
        """The page that a shared link leads through, so that its preview is in this language."""
        return "" if self.code == "en" else f"{self.code}.html"


ENGLISH = Language("en", "English")

LANGUAGES = (
    Language("de", "Deutsch", "BDKA"),
    ENGLISH,
    Language("es", "Español"),
    Language("fr", "Français", "VDRA"),
    Language("it", "Italiano"),
    Language("nl", "Nederlands", "BVHA"),
    Language("pl", "Polski"),
    Language("pt-BR", "Português (Brasil)"),
    Language("ru", "Русский", "ВДКТ"),
    Language("ar", "العربية", is_right_to_left=True),
    Language("zh-Hans", "简体中文"),
    Language("zh-Hant", "繁體中文"),
    Language("ja", "日本語"),
)
