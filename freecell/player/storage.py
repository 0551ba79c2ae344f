"""The key-value store that everything is kept in, and living with its failures."""

from collections.abc import Callable
from typing import Protocol

PREFIX = "freecell."  # other sites on the same origin share the store

# Flags that are read at start-up, so that online code is loaded only when it has work.
ENTRIES_WAIT = "entries-wait"
INVITING = "inviting"


class StorageError(Exception):
    """The store is full or turned off."""


class RawStorage(Protocol):
    """Any method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Storage:
    """The game's own keys. What cannot be written is held in memory, so that play goes on."""

    def __init__(self, raw: RawStorage, on_first_failure: Callable[[], None]) -> None:
        self._raw = raw
        self._on_first_failure = on_first_failure
        self._unwritten: dict[str, str] = {}
        self._has_failed = False

    def get(self, key: str) -> str | None:
        if key in self._unwritten:
            return self._unwritten[key]
        try:
            return self._raw.get(PREFIX + key)
        except StorageError:
            return None

    def set(self, key: str, text: str) -> bool:
        """Return whether the text reached the lasting store."""
        try:
            self._raw.set(PREFIX + key, text)
        except StorageError:
            self._unwritten[key] = text
            if not self._has_failed:
                self._has_failed = True
                self._on_first_failure()
            return False
        self._unwritten.pop(key, None)
        return True

    def set_flag(self, key: str, is_set: bool) -> None:
        if is_set:
            self.set(key, "1")
        else:
            self.remove(key)

    def remove(self, key: str) -> None:
        self._unwritten.pop(key, None)
        try:
            self._raw.remove(PREFIX + key)
        except StorageError:
            return

    def starting_with(self, start: str) -> list[str]:
        """Return the keys that begin with `start`, in order."""
        try:
            keys = {key.removeprefix(PREFIX) for key in self._raw.names() if key.startswith(PREFIX)}
        except StorageError:
            keys = set()
        return sorted(key for key in keys | self._unwritten.keys() if key.startswith(start))

    def set_aside(self, key: str) -> None:
        """Move text that cannot be read to a key of its own, where nothing overwrites it."""
        text = self.get(key)
        earlier = len(self.starting_with(f"unread.{key}."))
        if text is not None and self.set(f"unread.{key}.{earlier + 1}", text):
            self.remove(key)
