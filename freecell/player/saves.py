"""The games in progress. Each has a key of its own, so starting one never overwrites another."""

import re
from binascii import crc32
from collections.abc import Iterator
from datetime import date

from freecell.documents import NewerVersionError, is_newer, write_json
from freecell.engine.errors import BadInputError
from freecell.engine.layouts import format_layout
from freecell.language import _
from freecell.player.archive import Archive
from freecell.player.modes import Mode
from freecell.player.results import Results
from freecell.player.save import VERSION, Save, format_save, parse_save
from freecell.player.storage import Storage
from freecell.signals import Signal

DUEL_KEY = "duel."  # then the id of the game that it goes with

_GAME = "game."
_ON_TABLE = "table"
_DEAL = re.compile(r'"deal":\s*(\d{1,12})')
_TOUCHED = re.compile(r'"touched":\s*(\d{1,12})')


class Saves:
    """A player may leave thousands, so a game is replayed only when the caller reaches it."""

    def __init__(self, storage: Storage, results: Results, archive: Archive) -> None:
        self.unreadable: Signal[str] = Signal()  # a sentence for the player
        self._storage = storage
        self._results = results
        self._archive = archive

    def store(self, save: Save) -> str:
        """Store a game, and return its text."""
        text = format_save(save)
        self._storage.set(_GAME + save.id, text, rescue=self._rescue)
        return text

    def put_on_table(self, save: Save) -> None:
        if self._storage.get(_ON_TABLE) != save.id:
            self._storage.set(_ON_TABLE, save.id)

    def discard(self, save: Save) -> None:
        self._remove(save.id)

    def discard_all_but(self, kept: Save) -> None:
        for id in set(self.ids()) - {kept.id}:
            self._remove(id)

    def merge(self, save: Save) -> Save | None:
        """Take in a copy of a game, losing no move of it or of the one that is stored.

        Return the game as it is now stored, or None if the copy had nothing new.
        """
        if self._results.has_ended(save):
            result = self._results.of_game(save)
            went_on = result and not result.is_won and not self.is_on_record(save)
            return self.merge(_branched(save)) if went_on else None
        if here := self.read(save.id):
            if here.includes(save):
                return None
            if not save.includes(here):
                return self.merge(_branched(save))
            save.replaced, save.assisted = here.replaced, save.assisted or here.assisted
        self.store(save)
        return save

    def reinstate(self, save: Save) -> Save:
        """Return the game to lay for one that is taken back, while another tab may have it too."""
        here = self.read(save.id)
        if here and here.includes(save):
            return here
        return self.reinstate(_branched(save)) if here and not save.includes(here) else save

    def is_on_record(self, save: Save) -> bool:
        """Return whether a game has ended, with no move that its kept moves are known to lack."""
        if not (result := self._results.of_game(save)):
            return False
        kept, actions = self._archive.game_of(result), save.game.written()[0]
        return not kept or kept.written()[0][: len(actions)] == actions

    def is_held_elsewhere(self, replaced: Save) -> bool:
        """Return whether another tab has played on with a game, and can now take that back."""
        holders = self._newest_first(self._storage.texts(_GAME, replaced.id))
        held = (each.replaced for each in holders if each.replaced)
        return any(each.id == replaced.id and not replaced.includes(each) for each in held)

    def is_written(self, save: Save) -> bool:
        return self._storage.is_written(_GAME + save.id)

    def text_of(self, id: str) -> str | None:
        return self._storage.get(_GAME + id)

    def read(self, id: str) -> Save | None:
        if not (text := self.text_of(id)):
            return None
        try:
            save = parse_save(text)
            if save.id != id:
                raise BadInputError(_("Its id is garbled."))
        except NewerVersionError:
            self.unreadable.emit(_("A saved game needs a newer FreeCell, and is kept as it is."))
        except BadInputError as error:
            self._storage.set_aside(_GAME + id)
            message = _("A saved game could not be read, and was set aside. {reason}")
            self.unreadable.emit(message.format(reason=error))
        else:
            return save
        return None

    def is_cleared(self) -> bool:
        return self._storage.get(_ON_TABLE) is None

    def last_on_table(self) -> Save | None:
        id = self._storage.get(_ON_TABLE) or ""
        return self.read(id) if self.text_of(id) else next(self.all(), None)

    def all(self) -> Iterator[Save]:
        """Yield every game that can be read, the most recently played first."""
        return self._newest_first(self._storage.texts(_GAME))

    def ids(self) -> list[str]:
        """Return the ids in the order of `all`, without replaying a game."""
        return _ids_by_age(self._storage.texts(_GAME))

    def of_day(self, day: date) -> Iterator[Save]:
        return self._having("date", str(day))

    def of_deals(self, deals: range) -> Iterator[Save]:
        texts = self._storage.texts(_GAME).items()
        return self._newest_first(
            {key: text for key, text in texts if _figure(_DEAL, text) in deals}
        )

    def deals(self) -> set[int]:
        return {_figure(_DEAL, text) for text in self._storage.texts(_GAME).values()}

    def of_mode(self, mode: Mode) -> Iterator[Save]:
        return self._having("mode", mode.name)

    def like(self, wanted: Save) -> Iterator[Save]:
        """Yield the attempts at the same deal, date or challenge."""
        game = wanted.game
        start = ("deal", game.number) if game.number else ("layout", format_layout(game.start))
        return (save for save in self._having(*start) if save.subject == wanted.subject)

    def _remove(self, id: str) -> None:
        for key in (_GAME + id, DUEL_KEY + id):
            if (text := self._storage.get(key)) is not None and not is_newer(text, than=VERSION):
                self._storage.remove(key)

    def _having(self, name: str, value: object) -> Iterator[Save]:
        pattern = rf'"{name}":\s*{re.escape(write_json(value))}\s*[,}}]'
        return self._newest_first(self._storage.texts(_GAME, pattern))

    def _newest_first(self, texts: dict[str, str]) -> Iterator[Save]:
        return filter(None, map(self.read, _ids_by_age(texts)))

    def _rescue(self, text: str) -> None:
        """Another tab has changed a game while this tab's moves waited for room."""
        save = parse_save(text)
        if save.begun and not save.is_decided:
            self.merge(_branched(save) if self._results.has_ended(save) else save)


def _figure(field: re.Pattern[str], text: str) -> int:
    """Read one number of a save, or 0, at a fraction of the cost of parsing it."""
    found = field.search(text)
    return int(found[1]) if found else 0


def _ids_by_age(texts: dict[str, str]) -> list[str]:
    keys = sorted(texts, key=lambda key: _figure(_TOUCHED, texts[key]), reverse=True)
    return [key.removeprefix(_GAME) for key in keys]


def _branched(save: Save) -> Save:
    """Give a copy an id of its own: the same one each time, so that it is taken in only once."""
    save.id = f"{crc32(' '.join([save.id, *save.line()]).encode()):08x}"
    return save
