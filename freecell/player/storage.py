"""The key-value store that everything is kept in, and living with its failures."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol, TypeAlias

from freecell.signals import Signal

PREFIX = "freecell."  # other sites on the same origin share the store

# Flags that are read at start-up, so that online code is loaded only when it has work.
ENTRIES_WAIT = "entries-wait"
INVITING = "inviting"
DUEL_TRACES = "duel.", "settling.", "hosting"  # how the keys begin that a duel can leave behind

Edit: TypeAlias = Callable[[str], str]  # from a key's text, which may be empty, to its next


class StorageError(Exception):
    """The store is full or turned off."""


class RawStorage(Protocol):
    """Any method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self, start: str) -> list[str]: ...
    def texts(self, start: str, pattern: str) -> dict[str, str]: ...


class _Unwritten(NamedTuple):
    base: str | None  # what the store held when the edits were made
    text: str
    edits: tuple[Edit, ...]
    rescue: Callable[[str], object] | None = None


class Storage:
    """The game's own keys.

    An edit that cannot be written waits in memory, so that play goes on. If another tab writes
    that key meanwhile, the edit is made again on top of what it wrote.
    """

    def __init__(self, raw: RawStorage) -> None:
        self.failing: Signal[bool] = Signal()
        self.is_failing = False
        self._raw = raw
        self._unwritten: dict[str, _Unwritten] = {}

    def get(self, key: str) -> str | None:
        waiting = self._waiting(key)
        return waiting.text if waiting else self._stored(key)

    def set(self, key: str, text: str, rescue: Callable[[str], object] | None = None) -> bool:
        """Return whether the text reached the lasting store.

        If it did not, and another tab writes the key, the text is given to `rescue` instead.
        """
        return self._write(key, _Unwritten(None, text, (lambda _: text,), rescue))

    def edit(self, key: str, edit: Edit) -> bool:
        base = self._stored(key)
        before = self._waiting(key) or _Unwritten(base, base or "", ())
        return self._write(key, _Unwritten(base, edit(before.text), (*before.edits, edit)))

    def cache(self, key: str, text: str) -> bool:
        """Store what can be lost, if there is room, and return whether there was."""
        try:
            self._raw.set(PREFIX + key, text)
        except StorageError:
            return False
        return True

    def retry(self) -> None:
        for key in list(self._unwritten):
            if waiting := self._waiting(key):
                self._write(key, waiting)
        self._report()

    def is_written(self, key: str) -> bool:
        return key not in self._unwritten

    def set_flag(self, key: str, is_set: bool) -> None:
        if is_set:
            self.set(key, "1")
        else:
            self.remove(key)

    def remove(self, key: str) -> None:
        self._unwritten.pop(key, None)
        with suppress(StorageError):
            self._raw.remove(PREFIX + key)
        self._report()

    def starting_with(self, start: str) -> list[str]:
        """Return the keys that begin with `start`, in order."""
        keys = {key for key in self._unwritten if key.startswith(start)}
        with suppress(StorageError):
            keys.update(key.removeprefix(PREFIX) for key in self._raw.names(PREFIX + start))
        return sorted(keys)

    def texts(self, start: str, pattern: str = "") -> dict[str, str]:
        """Return the text of each key that begins with `start`, in order, in one trip.

        Only texts in which `pattern` is found are fetched. JavaScript must read it as Python does.
        """
        # First, because bringing them up to date may write other keys.
        for key in [key for key in self._unwritten if key.startswith(start)]:
            self._waiting(key)
        try:
            stored = self._raw.texts(PREFIX + start, pattern)
        except StorageError:
            stored = {}
        texts = {key.removeprefix(PREFIX): text for key, text in stored.items()}
        for key, waiting in self._unwritten.items():
            texts.pop(key, None)
            if key.startswith(start) and re.search(pattern, waiting.text):
                texts[key] = waiting.text
        return {key: texts[key] for key in sorted(texts)}

    def set_aside(self, key: str) -> None:
        """Move text that cannot be read to a key of its own, where nothing overwrites it."""
        text = self.get(key)
        earlier = len(self.starting_with(f"unread.{key}."))
        if text is not None and self.set(f"unread.{key}.{earlier + 1}", text):
            self.remove(key)

    def _stored(self, key: str) -> str | None:
        try:
            return self._raw.get(PREFIX + key)
        except StorageError:
            return None

    def _waiting(self, key: str) -> _Unwritten | None:
        """Return a key's unwritten text, brought up to date with what other tabs have stored."""
        waiting = self._unwritten.get(key)
        if not waiting or (base := self._stored(key)) == waiting.base:
            return waiting
        if waiting.rescue:
            del self._unwritten[key]
            waiting.rescue(waiting.text)
        else:
            text = base or ""
            for edit in waiting.edits:
                text = edit(text)
            self._unwritten[key] = waiting._replace(base=base, text=text)
        return self._unwritten.get(key)

    def _write(self, key: str, wanted: _Unwritten) -> bool:
        try:
            self._raw.set(PREFIX + key, wanted.text)
        except StorageError:
            self._unwritten[key] = wanted._replace(base=self._stored(key))
        else:
            self._unwritten.pop(key, None)
        self._report()
        return self.is_written(key)

    def _report(self) -> None:
        if self.is_failing != bool(self._unwritten):
            self.is_failing = bool(self._unwritten)
            self.failing.emit(self.is_failing)


class StoredWords:
    """A set of words in one key, to which any tab can add. Past `most`, the oldest go."""

    def __init__(self, storage: Storage, key: str, most: int) -> None:
        self._storage = storage
        self._key = key
        self._most = most

    def all(self) -> list[str]:
        return (self._storage.get(self._key) or "").split()

    def __contains__(self, word: str) -> bool:
        return f" {word} " in f" {self._storage.get(self._key) or ''} "

    def add(self, words: Sequence[str]) -> None:
        def added(text: str) -> str:
            return " ".join(list(dict.fromkeys([*text.split(), *words]))[-self._most :])

        if not set(words) <= set(self.all()):
            self._storage.edit(self._key, added)
