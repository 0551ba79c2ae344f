"""The most stars that the player has earned in each lesson."""

import re

from freecell.documents import Document
from freecell.player.storage import Storage

_KEY = "lessons"  # words such as `first-win:3`
_WORD = re.compile("([a-z0-9-]{1,40}):([1-3])")
_MOST_ADOPTED = 500  # so that a backup cannot fill the store


class LessonProgress:
    """Ids that this release does not know are kept, since a later one may have written them."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> dict[str, int]:
        return _parsed(self._storage.get(_KEY) or "")

    def stars(self, id: str) -> int:
        """Return 0 for a lesson that has not been finished."""
        return self.all().get(id, 0)

    def keep(self, id: str, stars: int) -> None:
        self.adopt({id: stars})

    def adopt(self, document: Document) -> None:
        """Merge in what `all` gave on another device, leaving out any entry that is garbled."""
        words = [f"{id}:{stars}" for id, stars in document.items() if type(stars) is int]
        offered = " ".join(filter(_WORD.fullmatch, words[:_MOST_ADOPTED]))

        def merged(text: str) -> str:
            return " ".join(f"{id}:{stars}" for id, stars in _parsed(f"{text} {offered}").items())

        stored = self._storage.get(_KEY) or ""
        if merged(stored) != stored:
            self._storage.edit(_KEY, merged)


def _parsed(text: str) -> dict[str, int]:
    best: dict[str, int] = {}
    for word in filter(None, map(_WORD.fullmatch, text.split())):
        best[word[1]] = max(int(word[2]), best.get(word[1], 0))
    return best
