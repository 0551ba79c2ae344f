"""Which game lies on this device's table, and which one Take back would return to."""

from collections.abc import Callable
from contextlib import suppress

from freecell.documents import Document, field, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.player.duels import Duels
from freecell.player.modes import Referee
from freecell.player.save import LONGEST_SAVE, Save, save_document, save_from
from freecell.player.saves import Saves
from freecell.store.collection import Travels
from freecell.store.kinds import latest
from freecell.store.records import Choices
from freecell.store.store import Store
from freecell.store.versions import Ancestry, format_ancestry, parse_ancestry

TABLE = latest("table", travels=Travels.NOWHERE)
GAME = "game"


class OnTable:
    """A game with no move is kept here alone, so looking at deals leaves nothing behind."""

    def __init__(self, store: Store, saves: Saves, duels: Duels, now: Callable[[], float]) -> None:
        self._record = Choices(store, TABLE, now)
        self._saves = saves
        self._duels = duels

    def is_cleared(self) -> bool:
        return GAME not in self._record

    def put(self, save: Save) -> None:
        document: Document
        if save.begun or save.mode.referee is not Referee.TABLE:
            document = reference(save.id, save.ancestry)
        else:
            document = save_document(save)
        if save.replaced and not save.holds_earlier_moves:
            document["replaced"] = reference(save.replaced.id, save.replaced.ancestry)
        self._record.set(GAME, write_json(document))

    def game(self) -> Save | None:
        """Return the game that was last on the table, or else the one that was last played."""
        document, save = self._document(), None
        with suppress(BadInputError, ValueError):
            replaced = document.pop("replaced", None)
            save = self._find(field(document, "id", str), _ancestry_in(document))
            if not save and "mode" in document:
                save = save_from(document)
            # A move, in whichever tab, has ended the offer.
            if save and replaced and save.ancestry == _ancestry_in(document):
                save.replaced = self._unchanged(replaced)
        return save or next(self._saves.all(), None)

    def named(self, id: str) -> Save | None:
        """Return the game that a link names by its id."""
        return self._find(id, {})

    def _find(self, id: str, ancestry: Ancestry) -> Save | None:
        return self._saves.latest(id, ancestry) or self._duels.game(id)

    def fault(self, instead: Save) -> str:
        """Return a sentence for the player, if another game is laid since theirs is unreadable."""
        id = str(self._document().get("id"))
        return "" if id == instead.id else self._saves.fault_in(id)

    def _document(self) -> Document:
        try:
            return read_json(self._record.text(GAME) or "{}", dict, LONGEST_SAVE)
        except BadInputError:
            return {}

    def _unchanged(self, replaced: object) -> Save | None:
        if not isinstance(replaced, dict):
            return None
        save = self._saves.latest(field(replaced, "id", str), ancestry := _ancestry_in(replaced))
        return save if save and save.ancestry == ancestry else None


def reference(id: str, ancestry: Ancestry) -> Document:
    return {"id": id, "line": format_ancestry(ancestry)}


def _ancestry_in(document: Document) -> Ancestry:
    return parse_ancestry(str(document.get("line", "")))
