"""The count that a friend's link has asked the player to beat, for each date of the Daily."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from freecell.store.kinds import latest
from freecell.store.records import Choices
from freecell.store.store import Store

TO_BEAT = latest("to-beat")


class CountToBeat(NamedTuple):
    """It is the sender's word, so it sets no record."""

    moves: int
    sender: str = ""  # their public key if they are in the rankings, or else their result's id

    @property
    def player(self) -> str:
        return self.sender if len(self.sender) == 64 else ""


def parse_count(moves: str, sender: str) -> CountToBeat | None:
    """A link that was cut short has too few moves for a win, and so no count."""
    if not re.fullmatch("[0-9]{2,4}", moves) or int(moves) < 52:
        return None
    is_whole = re.fullmatch("[0-9a-f]{64}|[0-9a-z]{8}", sender)
    return CountToBeat(int(moves), sender if is_whole else "")


class CountsToBeat:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._counts = Choices(store, TO_BEAT, now)

    def of(self, day: date | None) -> CountToBeat | None:
        moves, _space, sender = self._counts.text(str(day)).partition(" ")
        return parse_count(moves, sender)

    def keep(self, day: date, count: CountToBeat) -> None:
        self._counts.set(str(day), f"{count.moves} {count.sender}".strip())
