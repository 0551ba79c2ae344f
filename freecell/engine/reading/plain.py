"""Text as people paste it, made ready for the readers of boards and solutions."""

import re
import unicodedata

from freecell.engine.text import check_size

# Byte-order marks, zero-width marks, marks of direction, and the selectors that turn a suit into
# an emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u2066\u2069\ufe0e\ufe0f"))
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_QUOTES = dict.fromkeys(map(ord, "“”‘’"), '"')
# Copying from a terminal may drop the escape character, or spell it out.
_COLOUR_CODE = re.compile(r"\x1b(?:\[[\d;:]*+[mK]|\(B)|(?:␛|\^\[)?\[\d[\d;]*+m")


def plain_lines(text: str) -> list[str]:
    """Return the lines, with ordinary spaces, dashes and quotes, and nothing invisible."""
    check_size(text)
    text = unicodedata.normalize("NFKC", _COLOUR_CODE.sub("", text))
    return text.translate(_INVISIBLE | _DASHES | _QUOTES).splitlines()
