"""All that one player keeps on one device. Importing this declares every collection.

Only the code that builds the app holds a profile. Everything else is handed the parts that it uses.
"""

from collections.abc import Callable

from freecell.player.archive import Archive
from freecell.player.counts_to_beat import CountsToBeat
from freecell.player.duels import Duels
from freecell.player.following import Following
from freecell.player.helped import Helped, Revealed
from freecell.player.hints_given import HintsGiven
from freecell.player.known_grades import KnownGrades
from freecell.player.lesson_progress import LessonProgress
from freecell.player.on_table import OnTable
from freecell.player.online_records import ONLINE
from freecell.player.pars import Pars
from freecell.player.practised import Practised
from freecell.player.results import Results
from freecell.player.rivals import Rivals
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.player.studies import Studies
from freecell.store.cache import Cache
from freecell.store.records import Choices
from freecell.store.store import Store
from freecell.sync import records as _sync_records  # noqa: F401 (it declares a collection)


class Profile:
    def __init__(
        self,
        store: Store,
        cache: Cache,
        now: Callable[[], float],
        random_below: Callable[[int], int],
    ) -> None:
        self.store, self.cache = store, cache
        self.preferences = Preferences(store, now)
        self.results = Results(store, now)
        self.archive = Archive(store)
        self.saves = Saves(store, random_below)
        self.duels = Duels(store)
        self.table = OnTable(store, self.saves, self.duels, now)
        self.revealed = Revealed(store)
        self.helped = Helped(store)
        self.hints = HintsGiven(store)
        self.lessons = LessonProgress(store)
        self.rivals = Rivals(store)
        self.studies = Studies(store, now)
        self.practised = Practised(store, now)
        self.following = Following(store, now)
        self.to_beat = CountsToBeat(store, now)
        self.online = Choices(store, ONLINE, now)
        self.pars = Pars(cache)
        self.grades = KnownGrades(cache, self.results)
