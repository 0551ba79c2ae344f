"""The browser's localStorage."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from freecell.player.storage import StorageError


@contextmanager
def _store() -> Iterator[Any]:
    """Even naming the store throws when the player has turned it off; some browsers give null."""
    try:
        yield js.localStorage
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from None


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _store() as store:
            text = store.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _store() as store:
            store.setItem(key, text)

    def remove(self, key: str) -> None:
        with _store() as store:
            store.removeItem(key)

    def names(self) -> list[str]:
        with _store() as store:
            return [store.key(index) for index in range(store.length)]
