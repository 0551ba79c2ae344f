"""Whether a player is getting better: their last games beside as many before."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

from freecell.engine.outcomes import Outcome
from freecell.player.scores import Scores

MOST_GAMES, FEWEST_GAMES = 50, 10  # on each side

# Standard errors. Two measures are tested, and together they cry wolf about one time in forty.
_CLEAR = 2.5
_FEWEST_WINS = 8


class Spell(NamedTuple):
    wins: list[bool]  # for each game
    over_par: list[int]  # for each win whose par is known


class Trend(NamedTuple):
    before: Spell
    last: Spell

    @property
    def in_wins(self) -> int:
        """Return 1 if clearly more games are won, -1 if clearly fewer, and otherwise 0."""
        return _direction(self.before.wins, self.last.wins)

    @property
    def in_moves(self) -> int:
        """The same, with 1 for clearly shorter wins."""
        return _direction(self.last.over_par, self.before.over_par)


def trend_of(scores: Scores) -> Trend | None:
    """Wins with help, second tries at a won deal and custom boards would flatter it."""
    games: list[int] = []
    for at in reversed(range(len(scores.deals))):
        is_helped_win = scores.assisted[at] and scores.outcomes[at] is Outcome.WON
        if scores.deals[at] and not (is_helped_win or scores.replays[at]):
            games.append(at)
            if len(games) == 2 * MOST_GAMES:
                break

    def spell(places: list[int]) -> Spell:
        won = [at for at in places if scores.outcomes[at] is Outcome.WON]
        over_par = [scores.moves[at] - scores.pars[at] for at in won if scores.pars[at]]
        return Spell([at in won for at in places], over_par)

    if (size := len(games) // 2) < FEWEST_GAMES:
        return None
    return Trend(spell(games[size : 2 * size]), spell(games[:size]))


def mean(figures: Sequence[int]) -> float:
    return sum(figures) / len(figures)


def _direction(first: Sequence[int], second: Sequence[int]) -> int:
    if min(len(first), len(second)) < _FEWEST_WINS:
        return 0
    rise = mean(second) - mean(first)
    error = sqrt(sum(_variance(each) / len(each) for each in (first, second)))
    size = abs(rise) / error if error else inf
    return (rise > 0) - (rise < 0) if size >= _CLEAR else 0


def _variance(figures: Sequence[int]) -> float:
    middle = mean(figures)
    return sum((figure - middle) ** 2 for figure in figures) / (len(figures) - 1)
