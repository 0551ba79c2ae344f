"""Text as people paste it, made ready for the readers of boards and solutions."""

import unicodedata

from freecell.engine.errors import BadInputError

MOST_BYTES = 2**20
TOO_LARGE = "The input is over 1 MB, far more than any board or solution."

# Byte-order marks, zero-width marks, and the selectors that turn a suit into an emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f"))
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")


def plain_lines(text: str) -> list[str]:
    """Return the lines, with ordinary spaces and dashes and nothing invisible."""
    if len(text) > MOST_BYTES:
        raise BadInputError(TOO_LARGE)
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE | _DASHES).splitlines()


def decoded(data: bytes) -> str:
    """Return a file's text. PowerShell and some editors save it as UTF-16."""
    is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return data.decode("utf-16" if is_wide else "utf-8", "replace")
