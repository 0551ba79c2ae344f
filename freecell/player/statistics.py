"""Statistics, derived afresh from the stored results. Nothing here is ever stored."""

import re
from collections.abc import Sequence
from itertools import compress
from operator import sub
from typing import NamedTuple

from freecell.player.results import ASSISTED, DRAWN, WON, Scores

MOST_POINTS = 40  # on the chart


class Spread(NamedTuple):
    best: int
    average: float


class Point(NamedTuple):
    """The mean of moves over par, for wins up to a time."""

    ended: int
    over_par: float


class Statistics(NamedTuple):
    """An assisted win counts as won, and is left out of all the rest."""

    played: int
    won: int
    drawn: int
    assisted: int
    current_run: int
    best_run: int
    moves: Spread | None
    seconds: Spread | None
    over_par: list[Point]
    wins_in_a_point: int


def statistics(scores: Scores) -> Statistics:
    outcomes, assisted = scores.outcomes, scores.outcomes.count(WON + ASSISTED)
    is_own_win = [outcome == WON for outcome in outcomes]
    ended, moves, seconds, pars = (
        list(compress(column, is_own_win))
        for column in (scores.ended, scores.moves, scores.seconds, scores.pars)
    )
    runs = re.split(f"[^{WON}]", "".join(outcomes).replace(WON + ASSISTED, ""))
    over_par, rated_ends = (list(compress(each, pars)) for each in (map(sub, moves, pars), ended))
    size = max(1, -(-len(over_par) // MOST_POINTS))
    batches = (slice(start, start + size) for start in range(0, len(over_par), size))
    return Statistics(
        played=len(outcomes),
        won=len(moves) + assisted,
        drawn=outcomes.count(DRAWN),
        assisted=assisted,
        current_run=len(runs[-1]),
        best_run=max(map(len, runs)),
        moves=_spread(moves),
        seconds=_spread(seconds),
        over_par=[Point(rated_ends[batch][-1], _mean(over_par[batch])) for batch in batches],
        wins_in_a_point=size,
    )


def _mean(figures: Sequence[int]) -> float:
    return sum(figures) / len(figures)


def _spread(figures: Sequence[int]) -> Spread | None:
    return Spread(min(figures), _mean(figures)) if figures else None
