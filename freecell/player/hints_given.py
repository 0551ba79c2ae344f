"""The moves that Hint has given, which no review blames."""

from base64 import b64encode
from binascii import crc32
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from freecell.engine.game import Action
from freecell.engine.notation import format_rules
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.store.kinds import ever
from freecell.store.records import Words
from freecell.store.store import Store

# A key is the rules, in two letters, and then a checksum.
HINTS = ever("hints", shelf=lambda line: line[2:3], is_bulky=lambda _line: True, urgency=None)


class HintsGiven:
    def __init__(self, store: Store) -> None:
        self._marks = Words(store, HINTS)

    def add(self, start: Position, before: Position, after: Position) -> None:
        """Note that a winning hint led from one position to the other, with any automatic cards."""
        self._marks.add(start_name(start), _mark(before.key(), after.key()))

    def fetch(
        self, start: Position, actions: Sequence[Action], then: Callable[[frozenset[int]], None]
    ) -> None:
        """Find the 1-based numbers of the actions that a hint has given."""

        def hear(found: dict[str, frozenset[str]]) -> None:
            marks = frozenset().union(*found.values())
            positions = accumulate(actions, replay, initial=start) if marks else ()
            pairs = enumerate(pairwise(position.key() for position in positions), 1)
            then(frozenset(number for number, pair in pairs if _mark(*pair) in marks))

        self._marks.fetch([start_name(start)], hear)


def start_name(start: Position) -> str:
    # Unlike a key, this tells apart two orders of the same columns, whose moves are not the same.
    piles = b"\xff".join(bytes(start.pile(place)) for place in start.places)
    return f"{format_rules(start.rules)}{crc32(piles):08x}"


def _mark(before: bytes, after: bytes) -> str:
    return b64encode(crc32(before + after).to_bytes(4)[:3]).decode()
