"""The deals that the solver has helped with. Help outlasts the game in which it was given."""

from binascii import crc32
from datetime import date

from freecell.engine.position import Position
from freecell.store.collection import by_first, later
from freecell.store.kinds import ever
from freecell.store.records import Words
from freecell.store.store import Store

HELPED = ever("helped", shelf=by_first(1), urgency=later)
REVEALED = ever("revealed")


class Helped:
    def __init__(self, store: Store) -> None:
        self._fingerprints = Words(store, HELPED)

    def __contains__(self, start: Position) -> bool:
        return _fingerprint(start) in self._fingerprints

    def add(self, start: Position) -> None:
        self._fingerprints.add(_fingerprint(start))


class Revealed:
    """The dates on which the player chose to see a better line, which fixed their result."""

    def __init__(self, store: Store) -> None:
        self._dates = Words(store, REVEALED)

    def __contains__(self, day: object) -> bool:
        return day is not None and str(day) in self._dates

    def add(self, day: date) -> None:
        self._dates.add(str(day))


def _fingerprint(start: Position) -> str:
    # A line that wins with few cells wins with more, so their number is no part of it.
    return f"{crc32(start.key() + bytes([start.bakers])):08x}"
