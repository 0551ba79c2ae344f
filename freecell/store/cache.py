"""What can be worked out or fetched again. It has no join, no second copy, and may be capped."""

from contextlib import suppress

from freecell.store.ports import RawStorage, StorageError

PREFIX = "freecell."


class Cache:
    def __init__(self, raw: RawStorage) -> None:
        self._raw = raw

    def get(self, key: str) -> str:
        try:
            return self._raw.get(PREFIX + key) or ""
        except StorageError:
            return ""

    def set(self, key: str, text: str) -> bool:
        """Return whether there was room."""
        try:
            self._raw.set(PREFIX + key, text)
        except StorageError:
            return False
        return True

    def remove(self, key: str) -> None:
        with suppress(StorageError):
            self._raw.remove(PREFIX + key)

    def names(self, start: str = "") -> list[str]:
        try:
            return sorted(key.removeprefix(PREFIX) for key in self._raw.names(PREFIX + start))
        except StorageError:
            return []
