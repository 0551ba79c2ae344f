"""The most stars that the player has earned in each lesson."""

from freecell.store.collection import Collection
from freecell.store.records import Records
from freecell.store.store import Store

LESSON_STARS: Collection[int] = Collection("lessons", int, str, max)


class LessonProgress:
    def __init__(self, store: Store) -> None:
        self._stars = Records(store, LESSON_STARS)

    def all(self) -> dict[str, int]:
        return dict(self._stars.items())

    def stars(self, id: str) -> int:
        """Return 0 for a lesson that has not been finished."""
        return min(max(self._stars.get(id) or 0, 0), 3)

    def keep(self, id: str, stars: int) -> None:
        self._stars.put(id, stars)
