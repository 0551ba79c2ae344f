"""A player who publishes wins, from one tab of one device."""

from freecell.engine.lines import format_line
from freecell.online.contests import daily_contest, streak_contest, week_contest
from freecell.online.own_entries import OwnEntries
from freecell.online.publisher import Publisher
from freecell.online.ranking import Ranking, RankingState
from tests.fakes import NOON, FakeStore, online_store_on
from tests.online.games import TODAY, Calendar, win_in
from tests.online.world import Phone

BOARDS = (
    daily_contest(TODAY, Calendar),
    week_contest(TODAY, Calendar, NOON),
    streak_contest(Calendar, NOON),
)
ENDED = (RankingState.DONE, RankingState.FAILED)


class Author:
    def __init__(self, world, key=None, stored=None, relays=None):
        self.world, self.phone = world, Phone(world)
        self.key = key or self.phone.key
        self.stored = FakeStore() if stored is None else stored
        self.urls = [relay.url for relay in relays or world.relays]
        self.reload()

    @property
    def outbox(self):
        return self.store.outbox()

    @property
    def owed(self):
        """How many entries and deletions wait, by the relay's place in the world."""
        urls = [relay.url for relay in self.world.relays]
        return {urls.index(each.url): (each.entries, each.deletions) for each in self.outbox.owed()}

    def reload(self):
        self.phone.load_page()
        self.phone.pool.use(self.urls)
        self.store = online_store_on(self.stored)
        self.publisher = Publisher(self.phone.pool, self.key, self.store)
        self.publisher.send()

    def use(self, relays):
        self.urls = [relay.url for relay in relays]
        self.phone.pool.use(self.urls)

    def edit(self, change):
        self.store.edit_outbox(change)
        self.publisher.send()

    def win(self, day, moves, streak=1):
        def add(outbox):
            outbox.wins.add(day, format_line(win_in(moves)))
            outbox.wins.add_streak(day, streak, NOON)

        self.edit(add)

    def withdraw(self, day, remaining):
        """`remaining` has the moves of each date's best win that still counts."""
        lines = {each: format_line(win_in(moves)) for each, moves in remaining.items()}
        self.edit(lambda outbox: outbox.withdraw(day, lines))

    def ranking(self, contest=BOARDS[0]):
        own = OwnEntries(self.store, self.publisher.send)
        return Ranking(self.phone.pool, contest, self.key.public, own)

    def look(self, contest=BOARDS[0]):
        ranking = self.ranking(contest)
        assert self.world.wait(120, lambda: ranking.state in ENDED)
        ranking.close()
        return ranking.leaderboard()


def listed(world):
    """Return the days and moves of every row that another player sees, contest by contest."""
    onlooker = Author(world)
    tables = map(onlooker.look, BOARDS)
    return [[(row.entry.days, row.entry.moves) for row in table.rows] for table in tables]
