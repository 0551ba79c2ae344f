"""A collection: one kind of record, and how two copies of it become one.

A record is a line of text: a key, a space and a value. A shelf is the sorted lines that are stored
together, so two copies that hold the same records hold the same text.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import reduce
from typing import Any, Generic, NoReturn, TypeVar

from freecell.engine.errors import BadInputError

Value = TypeVar("Value")

DECLARED: dict[str, "Collection[Any]"] = {}  # by how the names of their shelves begin


class Travels(StrEnum):
    """Each begins the name of a shelf, so even a release that does not know it can tell."""

    NOWHERE = "here."
    IN_FILES = "secret."  # and never on the clipboard, since people paste that into chats
    EVERYWHERE = ""


class Urgency(Enum):
    """How soon sync brings a record to a new device."""

    LIVE = auto()  # with the first, and it changes with every move
    FIRST = auto()
    LATER = auto()


def first(_line: str) -> Urgency:
    return Urgency.FIRST


def later(_line: str) -> Urgency:
    return Urgency.LATER


def _one_shelf(_line: str) -> str:
    return ""


def by_first(letters: int) -> Callable[[str], str]:
    """Shelve records by how their keys begin."""
    return lambda line: line[:letters]


def by_key(line: str) -> str:
    return line.partition(" ")[0]


@dataclass(frozen=True, eq=False)
class Collection(Generic[Value]):
    """Making one declares it. `join` must ignore order, grouping and repeats."""

    name: str
    parse: Callable[[str], Value]  # raises `BadInputError` or `ValueError`
    format: Callable[[Value], str]  # on one line
    join: Callable[[Value, Value], Value]
    travels: Travels = Travels.EVERYWHERE
    shelf: Callable[[str], str] = _one_shelf  # of a line; later records sort later, if any do
    is_bulky: Callable[[str], bool] | None = None  # of a line that only the durable copy needs
    unless: "Collection[Any] | None" = None  # a key that is there has no record here
    outbound: Callable[[str], str] | None = None  # the part of a line that travels, if any
    age: Callable[[str], Any] | None = None  # orders a shelf's lines, the oldest first
    urgency: Callable[[str], Urgency] | None = first  # of a line; with none, sync leaves it out
    passes: bool = False  # sync carries its newest few lines, for a while
    changes_in_play: bool = False  # so sync waits for a pause

    def __post_init__(self) -> None:
        if self.name and DECLARED.setdefault(self.stem, self) is not self:
            raise ValueError(f"{self.stem} is declared twice.")

    @property
    def stem(self) -> str:
        return self.travels + self.name

    @property
    def is_shelved(self) -> bool:
        return self.shelf is not _one_shelf

    def shelf_named(self, shelf: str) -> str:
        return f"{self.stem}.{shelf}" if shelf else self.stem

    def shelf_of(self, line: str) -> str:
        return self.shelf_named(self.shelf(line))

    def line(self, key: str, value: Value) -> str:
        text = self.format(value)
        return f"{key} {text}" if text else key

    def values(self, shelf: str, key: str) -> Iterator[Value]:
        """Yield the value of each line with that key that can be read."""
        text, at = f"\n{shelf}\n", 0
        while at := text.find(f"\n{key}", at) + 1:
            line = text[at : text.index("\n", at)]
            if by_key(line) == key:
                yield from self._read([line])[0]

    def items(self, shelf: str) -> Iterator[tuple[str, Value]]:
        for line in lines_of(shelf):
            yield from ((by_key(line), value) for value in self._read([line])[0])

    def joined(self, *shelves: str, without: Container[str] = ()) -> str:
        """Return the one shelf that holds all that these do. An unreadable line is kept whole."""
        versions: dict[str, list[str]] = {}
        for line in set(lines_of("\n".join(shelves))):
            versions.setdefault(line.partition(" ")[0], []).append(line)
        kept: list[str] = []
        for key, lines in versions.items():
            if key not in without:
                kept += lines if len(lines) == 1 else self._one_of(key, lines)
        return "\n".join(sorted(kept))

    def work_in(self, shelf: str) -> str:
        """Return the lines that belong in the working copy."""
        if not self.is_bulky:
            return shelf
        return "\n".join([line for line in lines_of(shelf) if not self.is_bulky(line)])

    def _one_of(self, key: str, lines: list[str]) -> list[str]:
        values, unreadable = self._read(lines)
        return [self.line(key, reduce(self.join, values)), *unreadable] if values else unreadable

    def _read(self, lines: Iterable[str]) -> tuple[list[Value], list[str]]:
        values, unreadable = [], []
        for line in lines:
            try:
                values.append(self.parse(line.partition(" ")[2]))
            except (BadInputError, ValueError):
                unreadable.append(line)
        return values, unreadable


def lines_of(shelf: str) -> list[str]:
    return [*filter(None, shelf.split("\n"))]


def travels_of(shelf_name: str) -> Travels:
    return next(each for each in Travels if shelf_name.startswith(each))


def collection_of(shelf_name: str) -> Collection[Any]:
    travels = travels_of(shelf_name)
    return DECLARED.get(travels + shelf_name[len(travels) :].partition(".")[0], _UNKNOWN)


def _refuse(_text: object, _other: object = None) -> NoReturn:
    raise ValueError


# A later release's collection: no line can be read, so every line is kept.
_UNKNOWN: Collection[Any] = Collection("", _refuse, _refuse, _refuse, urgency=later)
