"""What this device keeps about sync, and what it tells a device that is about to join."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from freecell.documents import Document, checked, field, items, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.player.dailies import current_streaks
from freecell.player.daily import is_streak_alive, parse_date
from freecell.player.online_records import SYNC_CODE, SYNC_ERASING
from freecell.player.results import Results
from freecell.store.records import Choices

_TRIES_FOR = 30 * 86_400  # seconds, for a relay to be reached and delete an old code's events


class Membership(NamedTuple):
    code: str
    device: str  # names this device's heads


class SyncSettings:
    def __init__(self, records: Choices, now: Callable[[], float]) -> None:
        self._records, self._now = records, now

    def membership(self) -> Membership | None:
        code, _space, device = self._records.text(SYNC_CODE).partition(" ")
        return Membership(code, device) if device.isalnum() else None

    def set_membership(self, membership: Membership | None) -> None:
        self._records.set(SYNC_CODE, " ".join(membership or ()))

    def to_erase(self) -> list[tuple[str, str]]:
        """Return each code that was given up, with a relay that has yet to delete its events."""
        return [(code, url) for code, url, _since in self._erasures()]

    def erase(self, code: str, urls: Sequence[str]) -> None:
        self._keep([*self._erasures(), *((code, url, int(self._now())) for url in urls)])

    def note_erased(self, code: str, url: str) -> None:
        self._keep([each for each in self._erasures() if each[:2] != (code, url)])

    def _erasures(self) -> list[tuple[str, str, int]]:
        with suppress(BadInputError):
            rows = (
                items(row, 3) for row in read_json(self._records.text(SYNC_ERASING), list, 10**5)
            )
            found = [(checked(a, str), checked(b, str), checked(c, int)) for a, b, c in rows]
            return [each for each in found if self._now() < each[2] + _TRIES_FOR]
        return []

    def _keep(self, erasures: Sequence[tuple[str, str, int]]) -> None:
        self._records.set(SYNC_ERASING, write_json(erasures) if erasures else "")


def about_record(results: Results, now: float) -> Document:
    streak = current_streaks(results, now)
    games = results.text().count("\n")
    return {"games": games, "streak": streak.current, "until": str(streak.last_day or "")}


def games_and_streak(said: Sequence[Document], now: float) -> tuple[int, int]:
    """Return the most that any device has said. A streak may have ended since."""
    games = streak = 0
    for about in said:
        with suppress(BadInputError):
            games = max(games, field(about, "games", int))
            if is_streak_alive(parse_date(field(about, "until", str)), now):
                streak = max(streak, field(about, "streak", int))
    return games, streak
