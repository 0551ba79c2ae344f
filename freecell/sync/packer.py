"""Puts the records that no part holds yet into this device's heads, and seals what overflows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from freecell.documents import Document
from freecell.online.timing import Chore
from freecell.store.collection import Urgency, collection_of, lines_of
from freecell.sync.library import Library
from freecell.sync.parts import Line, Part, fullness, part_text

PASSING_KEPT = 20

_TURNS = {Urgency.LIVE: 1, Urgency.FIRST: 1, Urgency.LATER: 2}
_MOST_LINES = 3000  # more than any part can hold
_ROOM_TO_GROW = 0.6


class Packer:
    """A device has two heads. The live one is small, since every pause in a game rewrites it."""

    def __init__(self, library: Library, device: str, about: Callable[[], Document]) -> None:
        self.live, self.main = f"{device}l", f"{device}m"
        self.too_long: set[Line] = set()  # for any part
        self._library, self._about = library, about
        self._loose: dict[str, set[Line]] = {}  # by shelf, the lines that are in no sealed part
        self._passing: list[Line] = []

    def look_at(self, shelves: Mapping[str, str]) -> None:
        """Take note of how some shelves now stand."""
        sealed = self._library.sealed_lines()
        for name, text in shelves.items():
            self._loose[name] = {(name, line) for line in lines_of(text)} - sealed
            if not self._loose[name]:
                del self._loose[name]

    def carry(self, name: str, text: str) -> None:
        """Take lines along for a while. They are never sealed."""
        self._passing += ((name, line) for line in lines_of(text))

    def pack(self) -> Chore:
        library, urgencies = self._library, dict[Line, Urgency]()
        sealed = library.sealed_lines()
        for name, lines in list(self._loose.items()):
            urgency = collection_of(name).urgency
            urgencies |= {each: urgency(each[1]) for each in lines - sealed if urgency}
            yield
        self.too_long &= urgencies.keys()
        for head in (self.main, self.live):
            is_live = head == self.live
            own = {line for line, each in urgencies.items() if (each is Urgency.LIVE) == is_live}
            yield from self._rewrite(head, own - self.too_long, urgencies)

    def _rewrite(self, name: str, loose: set[Line], urgencies: Mapping[Line, Urgency]) -> Chore:
        library, is_main = self._library, name == self.main
        old = library.parts.get(name) or Part(part_text((), head=name))
        new = loose.difference(*(head.lines() for head in library.heads()))
        # Even an empty head tells the other devices that a new one has joined.
        if not (new or (is_main and (self._passing or not old.version))):
            return
        kept = loose.intersection(old.lines())
        lines, sealed = new | kept, list[Part]()
        fields: dict[str, Any] = {"head": name, "version": old.version + 1, "sealed": old.sealed}
        fields |= {"moved_to": old.moved_to, "heads": sorted(library.head_names())}
        if is_main:
            passing, self._passing = [*old.passing, *self._passing][-PASSING_KEPT:], []
            while fullness(part_text((), passing=passing)) > 1 - _ROOM_TO_GROW:
                del passing[0]
            fields |= {"passing": passing, "about": self._about()}

        def is_over(share: float) -> bool:
            return len(lines) > _MOST_LINES or fullness(part_text(lines, **fields)) > share

        # What can wait is sealed first, so that the pressing records fill parts of their own.
        for turn, share in ((2, 1), (1, _ROOM_TO_GROW)):
            if not is_over(share):
                break
            leaving = {line for line in lines if _TURNS[urgencies[line]] == turn}
            lines -= leaving
            for part in self._seal(sorted(leaving, key=_place, reverse=True), turn):
                sealed.append(part)
                yield
            fields["sealed"] = [*(part.name for part in sealed), *old.sealed]
            fields["moved_to"] = [p.name for p in sealed if not kept.isdisjoint(p.lines())]
        for part in (*sealed, Part(part_text(lines, **fields))):
            library.keep(part)

    def _seal(self, lines: Sequence[Line], turn: int) -> Iterator[Part]:
        written, count = partial(part_text, turn=turn), 500
        while lines:
            share = fullness(text := written(lines[:count]))
            if share <= 1:
                yield Part(text)
                lines = lines[count:]
            elif count == 1:
                self.too_long.add(lines[0])
                lines = lines[1:]
            count = max(1, min(int(0.95 * min(count, len(lines)) / share), _MOST_LINES))


def _place(each: Line) -> tuple[bool, bool, str, Any]:
    """The greatest is sent first: the short collections, and then the long ones' newest."""
    name, line = each
    collection = collection_of(name)
    return not collection.is_shelved, bool(collection.age), name, (collection.age or str)(line)
