"""The two places in which a browser keeps text."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol


class StorageError(Exception):
    """The storage is full or turned off."""


class RawStorage(Protocol):
    """localStorage: it answers at once, but is small and reaches the disk late.

    Any method may raise `StorageError`.
    """

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self, start: str) -> list[str]: ...
    def texts(self, start: str, pattern: str) -> dict[str, str]:
        """Return those in which `pattern` is found. JavaScript must read it as Python does."""


class DurableShelf(NamedTuple):
    text: str  # an empty one is removed
    has_work: bool  # some of it belongs in the working copy too


class Durable(Protocol):
    """IndexedDB: it is large and reaches the disk at once, but answers later.

    Where a browser refuses it, it holds nothing and every edit fails.
    """

    def recent(self) -> Mapping[str, str]:
        """Return the few shelves with work that were written last, as they were at start-up."""

    def names(self, then: Callable[[Sequence[str]], None], *, with_work: bool) -> None:
        """List the shelves that have work, or else all of them."""

    def read(self, names: Sequence[str], then: Callable[[Sequence[str]], None]) -> None: ...
    def edit(
        self,
        names: Sequence[str],
        change: Callable[[str, str], DurableShelf],
        then: Callable[[bool], None],
    ) -> None:
        """Pass each name and its text through `change`, with no other tab's write between."""
