"""One collection of a store, as the code that owns it reads and writes it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from typing import Generic

from freecell.store.collection import Collection, Value
from freecell.store.kinds import Stamped
from freecell.store.store import Store
from freecell.timer import Cancel


class Records(Generic[Value]):
    """Bulky records are reached only by `fetch` and `fetch_all`."""

    def __init__(self, store: Store, collection: Collection[Value]) -> None:
        self._store = store
        self._collection = collection

    def get(self, key: str, shelf: str | None = None) -> Value | None:
        """Name the shelf, if the key alone does not decide it."""
        return self._find(self.shelf(self._collection.shelf(key) if shelf is None else shelf), key)

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def put(self, key: str, value: Value) -> None:
        self.put_all([(key, value)])

    def put_all(self, records: Iterable[tuple[str, Value]]) -> None:
        for name, text in shelved(self._collection, records).items():
            self._store.add(name, text)

    def items(self, pattern: str = "") -> Iterator[tuple[str, Value]]:
        """Yield the records of each shelf in which `pattern` is found."""
        for text in self.shelves(pattern).values():
            yield from self._collection.items(text)

    def shelf(self, shelf: str) -> str:
        return self._store.working.text(self._collection.shelf_named(shelf))

    def shelves(self, pattern: str = "") -> Mapping[str, str]:
        return self._store.texts(self._collection, pattern)

    def is_safe(self, shelf: str) -> bool:
        return self._store.is_safe(self._collection.shelf_named(shelf))

    def fetch(self, keys: Iterable[str], then: Callable[[dict[str, Value]], None]) -> None:
        names = {key: self._collection.shelf_of(key) for key in keys}

        def hear(shelves: dict[str, str]) -> None:
            found = ((key, self._find(shelves[name], key)) for key, name in names.items())
            then({key: value for key, value in found if value is not None})

        self._store.fetch(sorted(set(names.values())), hear)

    def fetch_all(self, word: str, then: Callable[[dict[str, Value]], None]) -> None:
        """Find the records that hold a word."""
        collection = self._collection

        def hear(shelves: dict[str, str]) -> None:
            lines = (line for text in shelves.values() for line in text.split("\n") if word in line)
            then(dict(collection.items("\n".join(lines))))

        def read(names: list[str]) -> None:
            self._store.fetch([n for n in names if n.startswith(f"{collection.stem}.")], hear)

        self._store.list_shelves(read)

    def listen(self, listener: Callable[[], object]) -> Cancel:
        """Hear when records have come from another copy."""
        return self._store.arrived.listen(lambda each: each is self._collection and listener())

    def _find(self, shelf: str, key: str) -> Value | None:
        values = list(self._collection.values(shelf, key))
        return reduce(self._collection.join, values) if values else None


class Words(Records[frozenset[str]]):
    """A collection of the kind `ever`."""

    def add(self, key: str, *words: str) -> None:
        self.put(key, frozenset(words))


class Choices(Records[Stamped]):
    """A collection of the kind `latest`. A key that was never set has an empty text."""

    def __init__(
        self, store: Store, collection: Collection[Stamped], now: Callable[[], float]
    ) -> None:
        super().__init__(store, collection)
        self._now = now

    def text(self, key: str) -> str:
        known = self.get(key)
        return known.text if known else ""

    def texts(self) -> dict[str, str]:
        return {key: value.text for key, value in self.items() if value.text}

    def set(self, key: str, text: str) -> None:
        known = self.get(key) or Stamped(0, "")
        if known.text != text:
            self.put(key, Stamped(max(int(1000 * self._now()), known.stamp + 1), text))


def shelved(collection: Collection[Value], records: Iterable[tuple[str, Value]]) -> dict[str, str]:
    """Return the lines of some records, by the name of their shelf."""
    shelves: dict[str, list[str]] = {}
    for key, value in records:
        line = collection.line(key, value)
        shelves.setdefault(collection.shelf_of(line), []).append(line)
    return {name: "\n".join(lines) for name, lines in shelves.items()}
