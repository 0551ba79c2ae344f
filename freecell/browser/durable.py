"""The durable copy, in IndexedDB, through `durable.js`."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from freecell.documents import write_json
from freecell.store.ports import DurableShelf


class IndexedShelves:
    def __init__(self, recent: Mapping[str, str]) -> None:
        self._recent = recent

    @classmethod
    async def opened(cls) -> "IndexedShelves":
        return cls(_decoded(await js.freecellDurable.recent()))

    def recent(self) -> Mapping[str, str]:
        return self._recent

    def names(self, then: Callable[[Sequence[str]], None], *, with_work: bool) -> None:
        _ask("names", then, with_work)

    def read(self, names: Sequence[str], then: Callable[[Sequence[str]], None]) -> None:
        _ask("read", then, write_json(names))

    def edit(
        self,
        names: Sequence[str],
        change: Callable[[str, str], DurableShelf],
        then: Callable[[bool], None],
    ) -> None:
        def change_all(texts: Any) -> str:
            shelves = zip(names, _decoded(texts), strict=True)
            return write_json([(name, *change(name, text)) for name, text in shelves])

        def conclude(has_worked: bool) -> None:
            changing.destroy()
            then(has_worked)

        changing = create_proxy(change_all)
        _ask("edit", conclude, write_json(names), changing)


def read_old_journal(then: Callable[[Sequence[str], Callable[[], None]], None]) -> None:
    erase = js.freecellDurable.eraseJournal
    _ask("readJournal", lambda entries: then(list(map(str, entries)), erase))


def _ask(name: str, then: Callable[[Any], None], *parameters: object) -> None:
    hear = create_once_callable(lambda data: then(_decoded(data)))
    js.freecellDurable.ask(name, hear, *parameters)


def _decoded(data: Any) -> Any:
    return json.loads(data.to_bytes())
