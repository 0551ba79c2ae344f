"""All that one player keeps on one device."""

from collections.abc import Callable

from freecell.engine.game import Game
from freecell.player.archive import Archive, archive_row
from freecell.player.daily import Revealed
from freecell.player.results import Result, Results
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.player.storage import Storage


class Profile:
    def __init__(self, storage: Storage, on_unreadable: Callable[[str], None]) -> None:
        self.storage = storage
        self.preferences = Preferences(storage)
        self.saves = Saves(storage, on_unreadable)
        self.results = Results(storage)
        self.archive = Archive(storage)
        self.revealed = Revealed(storage)

    def record(self, result: Result, game: Game) -> Result:
        """Keep a finished game. Return its result, which is the better one if it ended before."""
        (kept,) = self.results.add([result])
        if kept._replace(par=result.par) == result:
            self.archive.keep([(kept, archive_row(kept.id, game))])
        return kept
