"""The games in progress. Each has a key of its own, so starting one never overwrites another."""

from collections.abc import Callable

from freecell.documents import NewerVersionError
from freecell.engine.errors import BadInputError
from freecell.player.save import Save, format_save, parse_save
from freecell.player.storage import Storage

_GAME = "game."
_ON_TABLE = "table"


class Saves:
    def __init__(self, storage: Storage, on_unreadable: Callable[[str], None]) -> None:
        self._storage = storage
        self._on_unreadable = on_unreadable

    def keep(self, id: str, text: str) -> None:
        """Store a game as the one on the table."""
        self._storage.set(_GAME + id, text)
        if self._storage.get(_ON_TABLE) != id:
            self._storage.set(_ON_TABLE, id)

    def text_of(self, id: str) -> str | None:
        return self._storage.get(_GAME + id)

    def read(self, id: str) -> Save | None:
        return self._read(_GAME + id) if self.text_of(id) else None

    def is_cleared(self) -> bool:
        return self._storage.get(_ON_TABLE) is None

    def store(self, save: Save) -> None:
        self._storage.set(_GAME + save.id, format_save(save))

    def discard(self, save: Save) -> None:
        self._storage.remove(_GAME + save.id)

    def count(self) -> int:
        return len(self._storage.starting_with(_GAME))

    def last_on_table(self) -> Save | None:
        id = self._storage.get(_ON_TABLE) or ""
        return self.read(id) if self.text_of(id) else next(iter(self.all()), None)

    def all(self) -> list[Save]:
        """Return every game that can be read, the most recently played first."""
        saves = filter(None, map(self._read, self._storage.starting_with(_GAME)))
        return sorted(saves, key=lambda save: save.touched, reverse=True)

    def _read(self, key: str) -> Save | None:
        try:
            save = parse_save(self._storage.get(key) or "")
            if key != _GAME + save.id:
                raise BadInputError("Its id is garbled.")
        except NewerVersionError:
            self._on_unreadable("A saved game needs a newer FreeCell, and is kept as it is.")
        except BadInputError as error:
            self._storage.set_aside(key)
            self._on_unreadable(f"A saved game could not be read, and was set aside. {error}")
        else:
            return save
        return None
