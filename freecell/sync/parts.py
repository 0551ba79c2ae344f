"""A part: some records, as much as one event can carry.

A sealed part never changes, and is named by its content. A head is rewritten by the one device
that owns it. It holds that device's latest records, and lists the parts that it has sealed.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from freecell.documents import Document, checked, field, items, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.online.events import digest

Line: TypeAlias = tuple[str, str]  # the name of a shelf, and one of its lines

MOST_BYTES = 11_000  # compressed. Encrypted and signed, that is an event of under 16 kB
MOST_INFLATED = 400_000
END = "end"  # the head that says that a code is no longer used

_NAME = re.compile("[0-9a-z]{3,16}")
_SHELF = re.compile("[!-~]{1,100}")


class Part:
    """Making one from a text that is no part raises `BadInputError`."""

    def __init__(self, text: str) -> None:
        self.text = text
        fields = read_json(text, dict, MOST_INFLATED)
        self.is_head = "head" in fields
        self.version = checked(fields.get("version", 0), int)
        self.shelves = {
            _matching(_SHELF, name): [checked(line, str) for line in checked(lines, list)]
            for name, lines in field(fields, "shelves", dict).items()
        }
        if self.is_head:
            self.name = _matching(_NAME, fields["head"])
        else:
            self.name = f"{field(fields, 'turn', int) % 10}{digest(text)[:11]}"
        self.sealed = _names(fields, "sealed")  # the most pressing first
        self.moved_to = _names(fields, "moved_to")  # the parts that took lines from this head
        self.heads = _names(fields, "heads")  # the others that its device knows
        self.about: Document = checked(fields.get("about", {}), dict)
        pairs = (items(pair, 2) for pair in checked(fields.get("passing", []), list))
        self.passing = [(_matching(_SHELF, name), checked(line, str)) for name, line in pairs]

    @property
    def rank(self) -> tuple[int, str]:
        """Of two heads with one name, the greater stands."""
        return self.version, self.text

    def lines(self) -> Iterator[Line]:
        return ((name, line) for name, lines in self.shelves.items() for line in lines)


def part_text(lines: Iterable[Line], **fields: object) -> str:
    shelves: dict[str, list[str]] = {}
    for name, line in sorted(lines):
        shelves.setdefault(name, []).append(line)
    return write_json({**fields, "shelves": shelves})


def deflated(text: str) -> bytes:
    return zlib.compress(text.encode(), 9, wbits=-15)


def fullness(text: str) -> float:
    """Return the share of an event that a part would take."""
    share = len(text) / MOST_INFLATED
    return share if share > 1 else max(share, len(deflated(text)) / MOST_BYTES)


def inflated(data: bytes) -> Part:
    inflater = zlib.decompressobj(wbits=-15)
    try:
        text = inflater.decompress(data, MOST_INFLATED + 1).decode("ascii")
    except (zlib.error, UnicodeError):
        raise BadInputError("It cannot be inflated.") from None
    return Part(text)


def _names(fields: Document, name: str) -> list[str]:
    return [_matching(_NAME, each) for each in checked(fields.get(name, []), list)]


def _matching(pattern: re.Pattern[str], value: object) -> str:
    if not pattern.fullmatch(text := checked(value, str)):
        raise BadInputError("A name in it is wrong.")
    return text
