"""The language in which the player is addressed. It is English until `use` is called.

Call these when a sentence is needed, and never at import: the language can change while the game
runs. Babel finds each message by these names, so its text must be a literal.
"""

from gettext import NullTranslations

from freecell.language.conventions import Conventions
from freecell.language.offered import ENGLISH, Language

# A translation's `{card:2}` is compiled to `{card}` and the second of these, which have no width.
# It asks for the second inflected form of the card's spoken name.
FORM_MARKS = "\u2060\u2061\u2062\u2063\u2064"


class _InUse:
    def __init__(self) -> None:
        self.language = ENGLISH
        self.catalogue = NullTranslations()
        self.conventions = Conventions()
        self.has_local_ranks = True


in_use = _InUse()


def use(
    catalogue: NullTranslations,
    language: Language = ENGLISH,
    conventions: Conventions | None = None,
) -> None:
    in_use.language, in_use.catalogue = language, catalogue
    in_use.conventions = conventions or Conventions()


def _(message: str) -> str:
    return in_use.catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return in_use.catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English has more than one meaning."""
    return in_use.catalogue.pgettext(context, message)


def deferred(message: str) -> str:
    """Mark a message in a constant. Whoever shows it passes it to `_`."""
    return message


def figure(count: int) -> str:
    """Write a whole number, with its thousands apart."""
    return in_use.conventions.number(count)


def rank_letters() -> str:
    """Return the letters of the jack, the queen, the king and the ace, as the cards show them."""
    return (in_use.language if in_use.has_local_ranks else ENGLISH).rank_letters


def in_order(text: str) -> str:
    """Keep a card, a signed figure or notation left to right, even in a sentence that is not."""
    if in_use.language.is_right_to_left:
        return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text
