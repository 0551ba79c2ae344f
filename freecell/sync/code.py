"""The code that a player's devices share. Every key of sync is derived from it."""

import re
from binascii import crc32
from collections.abc import Callable

from freecell.engine.errors import BadInputError
from freecell.language import _

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's
_LOOK_ALIKES = str.maketrans("OIL", "011")
_RANDOM, _CHECK = 21, 3  # letters of five bits each
_GROUP = 4


def new_code(random_below: Callable[[int], int]) -> str:
    letters = "".join(_ALPHABET[random_below(32)] for _letter in range(_RANDOM))
    return _grouped(letters + _check(letters))


def parse_code(text: str) -> str:
    """Read a code, or a link with one, however it was typed. No error repeats any of it."""
    typed = re.split("(?i)sync(?:=|%3D)", text[:2000])[-1]
    letters = re.sub(r"[\W_]", "", typed).upper().translate(_LOOK_ALIKES)
    if len(letters) != _RANDOM + _CHECK:
        message = _("A sync code has {count} letters and digits. This one has {typed}.")
        raise BadInputError(message.format(count=_RANDOM + _CHECK, typed=len(letters)))
    if letters.strip(_ALPHABET) or letters[_RANDOM:] != _check(letters[:_RANDOM]):
        raise BadInputError(_("That code has a typing mistake. Check it letter by letter."))
    return _grouped(letters)


def _check(letters: str) -> str:
    """A weighted sum catches any one wrong letter, and a checksum catches nearly all the rest."""
    total = sum((2 * place + 1) * _ALPHABET.find(each) for place, each in enumerate(letters))
    checksum = crc32(letters.encode(errors="replace"))
    return "".join(_ALPHABET[number % 32] for number in (total, checksum, checksum >> 5))


def _grouped(letters: str) -> str:
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))
