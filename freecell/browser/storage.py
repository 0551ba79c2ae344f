"""The browser's localStorage."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import compress
from typing import Any

import js
from pyodide.ffi import JsException

from freecell.browser.dom import Event, listen
from freecell.store.ports import StorageError
from freecell.store.working import PREFIX

_BETWEEN = "\0"  # only damaged text holds it, and then takes the slow way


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

    def texts(self, start: str, pattern: str) -> dict[str, str]:
        """Each call into JavaScript is dear, so thousands of keys are read and sifted in a few."""
        wanted = js.RegExp.new(pattern)
        with _store() as store:
            keys = _keys(store, start)
            texts = keys.map(store.getItem, store)
        matches = js.Uint8Array.new(texts.map(wanted.test, wanted)).to_bytes()
        names = compress(_strings(keys), matches)
        return dict(zip(names, _strings(texts.filter(wanted.test, wanted)), strict=True))

    def set(self, key: str, text: str) -> None:
        with _store() as store:
            store.setItem(key, text)

    def remove(self, key: str) -> None:
        with _store() as store:
            store.removeItem(key)

    def names(self, start: str) -> list[str]:
        with _store() as store:
            return _strings(_keys(store, start))


def _keys(store: Any, start: str) -> Any:
    pattern = js.RegExp.new(f"^{re.escape(start)}")
    return js.Object.keys(store).filter(pattern.test, pattern)


def _strings(array: Any) -> list[str]:
    """Pyodide converts a string by the character, but copies bytes several times as fast."""
    encoder = js.TextEncoder.new()
    # `map` passes the joined text straight on. A plain call would convert it on the way.
    [joined] = js.Array.of(_BETWEEN).map(array.join, array).map(encoder.encode, encoder)
    strings: list[str] = joined.to_bytes().decode().split(_BETWEEN)
    return strings if len(strings) == len(array) else [each or "" for each in array]


def watch_shelves(on_change: Callable[[str], None]) -> None:
    """Hear the name of each shelf that another tab changes, or no name if it clears them all."""

    def hear(event: Event) -> None:
        if not event.key or event.key.startswith(PREFIX):
            on_change((event.key or "").removeprefix(PREFIX))

    listen(js.window, "storage", hear)
