"""The parts that this device knows, which are all that it wants each relay to hold."""

from collections.abc import Callable
from contextlib import suppress

from freecell.engine.errors import BadInputError
from freecell.store.kinds import Stamped
from freecell.store.store import Store
from freecell.sync.parts import Line, Part
from freecell.sync.records import PARTS


class Library:
    """A part that arrives is kept only once its records are in the store."""

    def __init__(self, store: Store, tag: str) -> None:
        """`tag` tells the parts of one code from those of another."""
        self.parts: dict[str, Part] = {}
        self.arriving: dict[str, Part] = {}
        self.heard_at: dict[str, float] = {}  # when each last came from a relay
        self._store, self._tag = store, tag
        self._sealed: set[Line] = set()
        self._counted: set[str] = set()  # the parts whose lines are in `_sealed`

    def load(self, then: Callable[[], None]) -> None:
        def read(names: list[str]) -> None:
            start = PARTS.shelf_named(self._tag)
            self._store.fetch([name for name in names if name.startswith(start)], hear)

        def hear(shelves: dict[str, str]) -> None:
            for _key, stored in PARTS.items("\n".join(shelves.values())):
                with suppress(BadInputError):
                    part = Part(stored.text)
                    self.parts[part.name] = part
            then()

        self._store.list_shelves(read)

    def is_news(self, part: Part) -> bool:
        known = self.arriving.get(part.name) or self.parts.get(part.name)
        return not known or part.rank > known.rank

    def keep(self, part: Part) -> None:
        if self.arriving.get(part.name) is part:
            del self.arriving[part.name]
        if (known := self.parts.get(part.name)) is None or part.rank > known.rank:
            self.parts[part.name] = part
            line = PARTS.line(self._tag + part.name, Stamped(part.version, part.text))
            self._store.save_soon(PARTS.shelf_of(line), line)

    def heads(self) -> list[Part]:
        return [part for part in self.parts.values() if part.is_head]

    def head_names(self) -> list[str]:
        return list({name: None for head in self.heads() for name in (head.name, *head.heads)})

    def listed(self) -> list[str]:
        """Return the names of the sealed parts, the most pressing first."""
        names = {name: None for head in self.heads() for name in head.sealed}
        return sorted(names, key=lambda name: name[0])

    def missing(self) -> list[str]:
        known = self.parts.keys() | self.arriving.keys()
        return [name for name in (*self.head_names(), *self.listed()) if name not in known]

    def sealed_lines(self) -> set[Line]:
        """Return the lines of the parts that some head lists. Nobody would look for any other."""
        present = self.parts.keys() & self.listed()
        if not self._counted <= present:
            self._sealed, self._counted = set(), set()
        for name in present - self._counted:
            self._sealed.update(self.parts[name].lines())
        self._counted = present
        return self._sealed


def forget_parts(store: Store) -> None:
    store.list_shelves(lambda names: store.forget([n for n in names if n.startswith(PARTS.stem)]))
