"""Games of deal 1, the deal that these tests' duels and dates all have."""

from datetime import date
from functools import cache
from itertools import pairwise

from freecell.engine.notation import parse_moves
from freecell.player import daily
from tests.tables import DEAL_1_WIN as WIN

DEAD_END = parse_moves("1a 2b 4c 7d 74 84 a8 7a 7h 3h")  # two cards home, and no move left
TODAY = date(2027, 1, 15)  # a Friday
ANOTHER_DEALS_DAY = date(2027, 1, 1)


class Calendar:
    closes_at = staticmethod(daily.closes_at)

    @staticmethod
    def deal_for(day):
        return 2 if day == ANOTHER_DEALS_DAY else 1


@cache
def win_in(moves):
    """Return a win of that length, whose first card wanders between two cells."""
    stops = ["6", *("ab"[step % 2] for step in range(moves - len(WIN), -1, -1))]
    detour = " ".join(source + to for source, to in pairwise(stops))
    return (*parse_moves(detour), *WIN[1:])
