"""The errors whose message is a sentence fit to show a player."""

from freecell.language import _, in_order

__all__ = ["BadInputError", "IllegalMoveError"]


class FreeCellError(Exception):
    """Something the player asked for cannot be done; the message says why."""


class BadInputError(FreeCellError):
    """Text from outside (a link, a save, a board, a move) is malformed."""


class IllegalMoveError(FreeCellError):
    """A well-formed move breaks a rule."""


def quoted(text: str) -> str:
    """Return outside text cut and cleaned to fit inside a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:24])
    return _("'{text}'").format(text=in_order(f"{shown}…" if len(text) > 24 else shown))
