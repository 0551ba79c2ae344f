"""The positions that the player has practised, and when one that they missed comes back."""

from collections.abc import Callable, Iterable

from freecell.store.collection import later
from freecell.store.kinds import latest
from freecell.store.records import Choices
from freecell.store.store import Store

PRACTISED = latest("practised", urgency=later)

_SOLVED, _MISSED = "solved", "missed"
_COMES_BACK_AFTER = 2.5 * 86_400  # seconds: on the third day, at whatever time they play


class Practised:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._records = Choices(store, PRACTISED, now)
        self._now = now

    def keep(self, name: str, *, is_solved: bool) -> None:
        self._records.set(name, f"{_SOLVED if is_solved else _MISSED} {int(self._now())}")

    def next_of(self, names: Iterable[str]) -> str:
        """Return a missed one that is due, or else the first new one, or else the oldest."""
        known, now = dict(self._records.items()), 1000 * self._now()

        def place(name: str) -> tuple[int, int]:
            if not (record := known.get(name)):
                return 1, 0
            is_due = _MISSED in record.text and now - record.stamp >= 1000 * _COMES_BACK_AFTER
            return 0 if is_due else 2, record.stamp

        return min(names, key=place)
