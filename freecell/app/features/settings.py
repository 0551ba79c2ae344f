"""The settings: a short first page, with the rest in groups behind it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from freecell.app.routes import Go, OnlineSettings, Screen
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.language import _, in_use, pgettext
from freecell.language.offered import ENGLISH, LANGUAGES
from freecell.player.settings import Preferences, Settings
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.pictures import small_card
from freecell.ui.view import FELTS
from freecell.ui.widgets import button, choice, icon, quiet, row, rows, switch

_Body = tuple[Node | None, ...]


@dataclass
class SettingsPages:
    dialogs: Dialogs
    preferences: Preferences
    choose_language: Callable[[str, Callable[[], None]], None]
    use_local_ranks: Callable[[bool], None]
    go: Go

    def show(self, screen: Screen) -> None:
        def draw() -> None:
            back = partial(self.go, Screen.SETTINGS)
            if screen is Screen.APPEARANCE:
                dialog.show(Sheet(_("Cards and table"), self._appearance(kept), back))
            elif screen is Screen.WAYS_OF_PLAYING:
                dialog.show(Sheet(_("Moves and hints"), self._playing(kept), back))
            else:
                first = self._first(dialog, draw)
                dialog.show(Sheet(_("Settings"), first, partial(self.go, Screen.MENU)))

        # A setting that is no longer offered still shows to a player who has changed it.
        usual, settings = Settings()._asdict(), self.preferences.settings._asdict()
        kept = {name for name in ("local_ranks", "vibration") if settings[name] != usual[name]}
        dialog = self.dialogs.open()
        dialog.own(self.preferences.changed.listen(lambda _settings: draw()))
        draw()

    def _first(self, dialog: Dialog, draw: Callable[[], None]) -> _Body:
        def choose(code: str) -> None:
            def show_outcome() -> None:
                if self.preferences.settings.language == code:
                    draw()
                elif dialog.is_open:
                    go(Screen.SETTINGS)  # or its list would go on showing what could not be fetched

            self.choose_language(code, show_outcome)

        go, by_a_model = self.go, _("An AI model made this translation, so it may have mistakes.")
        return (
            rows(
                _language_row(self.preferences.settings.language, choose),
                self._toggle("large_print", _("Large print")),
                self._toggle("high_contrast", _("High contrast")),
                self._toggle("sound", _("Sounds")),
                self._toggle("autoplay", _("Send cards home automatically")),
            ),
            quiet(by_a_model if in_use.language is not ENGLISH else ""),
            rows(
                row("palette", _("Cards and table"), partial(go, Screen.APPEARANCE)),
                row("pointer", _("Moves and hints"), partial(go, Screen.WAYS_OF_PLAYING)),
                row(
                    "radio-tower",
                    _("Online settings"),
                    partial(go, OnlineSettings(Screen.SETTINGS)),
                ),
            ),
        )

    def _appearance(self, kept: set[str]) -> _Body:
        felts = {felt: _(name) for felt, name in FELTS.items()}
        faces = {"classic": pgettext("card face", "Classic"), "bold": pgettext("card face", "Bold")}
        themes = {
            "system": pgettext("light or dark", "Automatic"),
            "light": _("Light"),
            "dark": _("Dark"),
        }
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}

        def cards(face: str) -> Node:
            return node(f"span.sample.{face}", small_card("KH"), small_card("7S"))

        return (
            self._samples("face", faces, cards),
            self._samples("felt", felts, lambda felt: node("span.sample", data_felt=felt)),
            rows(
                self._toggle(
                    "four_colour", _("Four-colour deck"), _("Blue clubs and orange diamonds")
                ),
                self._ranks_row() if "local_ranks" in kept else None,
                self._choice("theme", _("Light or dark"), themes),
                self._choice("speed", _("Card speed"), speeds),
                self._toggle("guides", _("Labels and tips")),
                self._toggle("clock", _("Show the clock")),
                self._toggle("left_handed", _("Left-handed")),
            ),
        )

    def _playing(self, kept: set[str]) -> _Body:
        toggle = self._toggle
        return (
            rows(
                toggle("one_tap", _("One-tap moves"), _("A tap sends a card to its best place")),
                toggle("one_card", _("One card per move"), _("Runs do not move together")),
                toggle(
                    "simple_hint",
                    _("Simple hints"),
                    _("They do not look ahead, so they are not help"),
                ),
                toggle("warn_lost", _("Warn when a move loses"), _("A warning counts as help")),
                toggle("single_keys", _("Keyboard shortcuts")),
                toggle("vibration", _("Vibration")) if "vibration" in kept else None,
            ),
        )

    def _change(self, name: str, value: object) -> None:
        self.preferences.change(**{name: value})

    def _toggle(self, name: str, title: str, detail: str = "") -> Node:
        is_on = getattr(self.preferences.settings, name)
        return switch(title, is_on, partial(self._change, name), detail)

    def _choice(self, name: str, title: str, options: Mapping[str, str]) -> Node:
        chosen = getattr(self.preferences.settings, name)
        return choice(title, options, chosen, partial(self._change, name))

    def _samples(self, name: str, titles: Mapping[str, str], draw: Callable[[str], Node]) -> Node:
        def sample(value: str) -> Node:
            is_chosen = str(value == getattr(self.preferences.settings, name)).lower()
            choose = partial(self._change, name, value)
            return button("", choose, draw(value), titles[value], aria_pressed=is_chosen)

        return node("div.samples", *map(sample, titles))

    def _ranks_row(self) -> Node | None:
        if (letters := in_use.language.rank_letters) == ENGLISH.rank_letters:
            return None
        local, usual = (" ".join(each) for each in (letters, ENGLISH.rank_letters))
        title = _("{local}, in place of {usual}").format(local=local, usual=usual)
        return switch(title, self.preferences.settings.local_ranks, self.use_local_ranks)


def _language_row(chosen: str, choose: Callable[[str], None]) -> Node:
    """It comes first, with its own symbol, for someone who cannot read the page as it is."""
    names = (
        node("option", each.name, value=each.code, lang=each.code, selected=each.code == chosen)
        for each in LANGUAGES
    )
    automatic = node("option", _("Automatic"), value="", selected=not chosen)
    options = node("select", automatic, *names, respond=choose)
    return node("label.row", icon("languages"), node("span", _("Language")), options)
