"""All that one player keeps on one device."""

from collections.abc import Sequence

from freecell.engine.game import Game
from freecell.player.archive import Archive, archive_row
from freecell.player.challenges import Challenges
from freecell.player.daily import Revealed
from freecell.player.helped import Helped
from freecell.player.known_grades import KnownGrades
from freecell.player.lesson_progress import LessonProgress
from freecell.player.pars import Pars
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.player.storage import Storage


class Profile:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.preferences = Preferences(storage)
        self.results = Results(storage)
        self.archive = Archive(storage)
        self.saves = Saves(storage, self.results, self.archive)
        self.revealed = Revealed(storage)
        self.helped = Helped(storage)
        self.challenges = Challenges(storage)
        self.lessons = LessonProgress(storage)
        self.pars = Pars(storage)
        self.grades = KnownGrades(storage)

    def record(self, result: Result, game: Game) -> Result:
        """Keep a finished game. Return its result, which is the better one if it ended before."""
        for kept in self.results.add([result]):
            if kept._replace(par=result.par) == result:
                self.archive.keep([(kept, archive_row(kept.id, game))])
            return kept
        return result

    def delete(self, ids: Sequence[str]) -> None:
        """Delete results for good, with their moves."""
        self.results.delete(ids)
        self.archive.drop(ids)
