"""What every reader of an old key shares."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from freecell.documents import Document, read_document, write_json
from freecell.engine.errors import BadInputError
from freecell.store.collection import Collection
from freecell.store.kinds import Stamped
from freecell.store.records import shelved

Shelves: TypeAlias = dict[str, str]

# No collection has this name, so its lines are kept as they are. One may hold a secret key.
UNREAD = "secret.unread"
_LONGEST_DOCUMENT = 2_000_000


class Conversion(NamedTuple):
    """The keys may be removed once the shelves are stored."""

    keys: list[str]
    shelves: Shelves
    fault: BadInputError | None = None


class Old(NamedTuple):
    texts: Mapping[str, str]  # by old key
    results: Callable[[], str]  # the rows that are known so far, as `Results.text` gives them
    stamp: Callable[[Collection[Stamped], str, str], int]  # for a key's text

    def starting_with(self, start: str) -> list[str]:
        return sorted(key for key in self.texts if key.startswith(start))

    def document(self, key: str, version: int = 1) -> Document:
        return old_document(self.texts[key], version)

    def choices(self, collection: Collection[Stamped], texts: Mapping[str, str]) -> Shelves:
        stamps = {key: self.stamp(collection, key, text) for key, text in texts.items()}
        return shelved(collection, ((key, Stamped(stamps[key], texts[key])) for key in texts))

    def convert(self, key: str, read: Callable[[str], Shelves]) -> Iterator[Conversion]:
        """Read a key, if it is there. One that cannot be read is kept whole."""
        if key in self.texts:
            try:
                shelves, fault = read(key), None
            except BadInputError as error:
                shelves, fault = self.unread(key), error
            yield Conversion([key], shelves, fault)

    def unread(self, key: str) -> Shelves:
        return {UNREAD: write_json([key, self.texts[key]])}


def old_document(text: str, version: int = 1) -> Document:
    return read_document(text, version=version, longest=_LONGEST_DOCUMENT)


def together(parts: Iterable[Shelves]) -> Shelves:
    texts: dict[str, list[str]] = {}
    for shelves in parts:
        for name, text in shelves.items():
            texts.setdefault(name, []).append(text)
    return {name: "\n".join(each) for name, each in texts.items()}
