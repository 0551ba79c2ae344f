"""Statistics, derived afresh from the stored results. Nothing here is ever stored."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, repeat, takewhile
from operator import and_, gt, is_, sub
from typing import NamedTuple

from freecell.engine.outcomes import Outcome
from freecell.engine.position import Rules
from freecell.player.modes import Mode
from freecell.player.result import Result, in_order, kind_field, parse_result
from freecell.player.results import Results
from freecell.player.scores import Scores
from freecell.player.trend import mean
from freecell.solver.grades import Grade
from freecell.store.kinds import base36

MOST_POINTS = 40  # on the chart


class Spread(NamedTuple):
    best: int
    average: float


class Point(NamedTuple):
    """The mean of moves over par, for wins up to a time."""

    ended: int
    over_par: float


class Statistics(NamedTuple):
    """Assisted wins and custom boards count as played and won, and are left out of all the rest.

    Once a deal has been won, no later game of it adds to a run of wins or ends one.
    """

    played: int
    won: int
    drawn: int
    assisted: int
    custom: int
    current_run: int
    best_run: int
    moves: Spread | None
    seconds: Spread | None
    over_par: list[Point]
    wins_in_a_point: int


class GradeStatistics(NamedTuple):
    played: int
    won: int
    over_par: float | None  # the mean, of unassisted wins


def statistics(scores: Scores) -> Statistics:
    is_won = _are_won(scores)
    is_helped_win = list(map(and_, is_won, scores.assisted))
    counts = list(map(gt, map(bool, scores.deals), is_helped_win))
    is_own_win = list(map(and_, is_won, counts))
    ended, moves, seconds, pars = (
        list(compress(column, is_own_win))
        for column in (scores.ended, scores.moves, scores.seconds, scores.pars)
    )
    runs = list(
        map(len, bytes(compress(is_won, map(gt, counts, scores.replays))).split(b"\0"))
    )  # a loss is a zero
    over_par, rated_ends = (list(compress(each, pars)) for each in (map(sub, moves, pars), ended))
    size = max(1, -(-len(over_par) // MOST_POINTS))
    batches = (slice(start, start + size) for start in range(0, len(over_par), size))
    return Statistics(
        played=len(is_won),
        won=sum(is_won),
        drawn=scores.outcomes.count(Outcome.DRAW),
        assisted=sum(is_helped_win),
        custom=scores.deals.count(0),
        current_run=runs[-1],
        best_run=max(runs),
        moves=_spread(moves),
        seconds=_spread(seconds),
        over_par=[Point(rated_ends[batch][-1], mean(over_par[batch])) for batch in batches],
        wins_in_a_point=size,
    )


def grade_statistics(
    scores: Scores, grades: Mapping[int, Grade]
) -> tuple[dict[Grade, GradeStatistics], int]:
    """Return the figures of each grade, and how many numbered games have no known grade."""
    graded, is_won = list(map(grades.get, scores.deals)), _are_won(scores)
    played, won = Counter(graded), Counter(compress(graded, is_won))
    over_par: dict[Grade | None, list[int]] = {grade: [] for grade in (*Grade, None)}
    games = zip(graded, scores.moves, scores.pars, strict=True)
    for grade, moves, par in compress(games, map(gt, is_won, scores.assisted)):
        if par:
            over_par[grade].append(moves - par)

    def of(grade: Grade) -> GradeStatistics:
        overs = over_par[grade]
        return GradeStatistics(played[grade], won[grade], mean(overs) if overs else None)

    return {grade: of(grade) for grade in Grade}, played[None] - scores.deals.count(0)


def is_fewest_ever(scores: Scores, moves: int) -> bool:
    """Return whether one win alone has so few moves, among several that could set a record."""
    is_own_win = map(and_, map(gt, _are_won(scores), scores.assisted), map(bool, scores.deals))
    counts = list(compress(scores.moves, is_own_win))
    return len(counts) > 1 and min(counts) == moves and counts.count(moves) == 1


def current_run(results: Results, mode: Mode, rules: Rules) -> int:
    """Return what `statistics` would, reading only as far back as the last loss."""
    return sum(1 for _ in takewhile(lambda game: game.is_won, _counted(results, mode, rules)))


def run_without_undo(results: Results, mode: Mode, rules: Rules) -> int:
    return sum(1 for _ in takewhile(lambda game: game.without_undo, _counted(results, mode, rules)))


def _counted(results: Results, mode: Mode, rules: Rules) -> Iterator[Result]:
    """Yield the games that bear on a run of wins, the latest first."""
    kind, text, after = kind_field(mode, rules), results.text(), results.counted_from()
    wins = Counter(re.findall(rf" {kind},(\w+),\d*,\w+,\w+,w", text))

    def is_replay(game: Result) -> bool:
        if wins[deal := base36(game.deal)] <= game.is_won:
            return False
        rows = (text[at.start() - 8 : at.end()] for at in re.finditer(f" {kind},{deal},.*", text))
        others = filter(None, map(parse_result, rows))
        return any(each.is_won and in_order(each) < in_order(game) for each in others)

    for game in takewhile(lambda game: game.ended > after, results.newest_first(kind)):
        if game.deal and not (game.is_won and game.assisted) and not is_replay(game):
            yield game


def _are_won(scores: Scores) -> list[bool]:
    return list(map(is_, scores.outcomes, repeat(Outcome.WON)))


def _spread(figures: Sequence[int]) -> Spread | None:
    return Spread(min(figures), mean(figures)) if figures else None
