"""The working copy of the shelves, in localStorage, and living with its failures."""

import re
from contextlib import suppress
from typing import NamedTuple

from freecell.signals import Signal
from freecell.store.collection import collection_of
from freecell.store.ports import RawStorage, StorageError

PREFIX = "freecell:"  # other sites on the same origin share the storage

_PROBE = "freecell.room"


class _Waiting(NamedTuple):
    base: str  # what the storage held when the text was made
    text: str


class WorkingCopy:
    """A shelf that finds no room waits in memory, so that play goes on. It is read joined with
    whatever another tab has stored meanwhile."""

    def __init__(self, raw: RawStorage) -> None:
        self.failing: Signal[bool] = Signal()
        self.is_failing = False
        self._raw = raw
        self._waiting: dict[str, _Waiting] = {}

    @property
    def waiting(self) -> list[str]:
        return list(self._waiting)

    def text(self, name: str) -> str:
        stored = self.stored(name)
        if not (waiting := self._waiting.get(name)):
            return stored
        if waiting.base != stored:
            waiting = _Waiting(stored, collection_of(name).joined(stored, waiting.text))
            self._waiting[name] = waiting
        return waiting.text

    def stored(self, name: str) -> str:
        try:
            return self._raw.get(PREFIX + name) or ""
        except StorageError:
            return ""

    def texts(self, start: str, pattern: str = "") -> dict[str, str]:
        """Return the shelves whose names begin so, and that hold `pattern`, in order."""
        try:
            stored = self._raw.texts(PREFIX + start, pattern)
        except StorageError:
            stored = {}
        texts = {key.removeprefix(PREFIX): text for key, text in stored.items()}
        for name in self._waiting:
            texts.pop(name, None)
            if name.startswith(start) and re.search(pattern, text := self.text(name)):
                texts[name] = text
        return {name: texts[name] for name in sorted(texts)}

    def names(self) -> set[str]:
        names = set(self._waiting)
        with suppress(StorageError):
            names.update(key.removeprefix(PREFIX) for key in self._raw.names(PREFIX))
        return names

    def write(self, name: str, text: str, *, or_wait_with: str | None = None) -> bool:
        """Return whether there was room. If not, the text waits, or another in its place."""
        try:
            if text:
                self._raw.set(PREFIX + name, text)
            else:
                self._raw.remove(PREFIX + name)
        except StorageError:
            self._waiting[name] = _Waiting(stored := self.stored(name), or_wait_with or text)
            if stored == text:
                del self._waiting[name]
        else:
            self._waiting.pop(name, None)
        if self.is_failing != bool(self._waiting):
            self.is_failing = bool(self._waiting)
            self.failing.emit(self.is_failing)
        return name not in self._waiting

    def has_room_for(self, characters: int) -> bool:
        try:
            self._raw.set(_PROBE, " " * characters)
            self._raw.remove(_PROBE)
        except StorageError:
            return False
        return True
