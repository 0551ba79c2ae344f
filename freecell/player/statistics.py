"""Statistics, derived afresh from the stored results. Nothing here is ever stored."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.player.results import DRAWN, WON, Score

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


def statistics(scores: Sequence[Score]) -> Statistics:
    """Sum up games that are in the order of their ending."""
    own = [score for score in scores if not (score.assisted and score.outcome == WON)]
    wins = [score for score in own if score.outcome == WON]
    runs = "".join([WON if score.outcome == WON else " " for score in own]).split(" ")
    rated = [score for score in wins if score.par]
    size = max(1, -(-len(rated) // MOST_POINTS))
    batches = (rated[start : start + size] for start in range(0, len(rated), size))
    return Statistics(
        played=len(scores),
        won=len(wins) + len(scores) - len(own),
        drawn=[score.outcome for score in own].count(DRAWN),
        assisted=len(scores) - len(own),
        current_run=len(runs[-1]),
        best_run=max(map(len, runs)),
        moves=_spread([score.moves for score in wins]),
        seconds=_spread([score.seconds for score in wins]),
        over_par=[
            Point(batch[-1].ended, sum([win.moves - win.par for win in batch]) / len(batch))
            for batch in batches
        ],
        wins_in_a_point=size,
    )


def _spread(figures: Sequence[int]) -> Spread | None:
    return Spread(min(figures), sum(figures) / len(figures)) if figures else None
