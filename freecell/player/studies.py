"""What each review has left behind, and the habits that those add up to."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, islice
from typing import NamedTuple

from freecell.documents import checked, field, read_json, write_json
from freecell.engine.autoplay import can_finish, safe_moves
from freecell.engine.deals import parse_deal_number
from freecell.engine.errors import BadInputError, FreeCellError
from freecell.engine.game import Game
from freecell.engine.notation import format_rules, parse_rules
from freecell.engine.position import Rules
from freecell.engine.rules import replay
from freecell.player.hints_given import start_name
from freecell.solver.best_lines import known_line
from freecell.solver.goals import goal_on
from freecell.solver.habits import Habit, Slip
from freecell.solver.practice_positions import NO_HABIT, PracticePosition, format_row, parse_row
from freecell.store.collection import later
from freecell.store.kinds import latest
from freecell.store.records import Choices
from freecell.store.store import Store

# One record for each deal, so a game that is reviewed again does not count twice.
STUDIES = latest("studies", shelf=lambda line: line[2:3], urgency=later)

_COUNTED = 30  # the latest games, so that a habit that has been cured is no longer named
_LOSS = 20  # wasted moves, that a lost game counts as
_LEAST_GAMES, _LEAST_COST = 2, 6
_EXAMPLES = 2  # from each game


class Example(NamedTuple):
    """Where the player went wrong in one of their games."""

    deal: int
    row: str
    drill: PracticePosition
    cost: int


class Cost(NamedTuple):
    moves: int = 0
    games: int = 0  # lost

    @property
    def weight(self) -> int:
        return self.moves + _LOSS * self.games


class Habits(NamedTuple):
    studied: int  # games
    named: dict[Habit, Cost]  # the one or two that cost most
    rest: Cost


class _Studied(NamedTuple):
    costs: dict[str, Cost]
    deal: int
    rules: Rules
    examples: list[tuple[str, int]]  # each row, and its cost


class Studies:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._records = Choices(store, STUDIES, now)

    def keep(self, game: Game, slips: Sequence[Slip]) -> None:
        costs: dict[str, Cost] = {}
        for slip in slips:
            moves, games = costs.get(name := slip.habit or NO_HABIT, Cost())
            costs[name] = Cost(moves + (slip.wasted or 0), games + (slip.wasted is None))
        examples = list(islice(_examples(game, slips), _EXAMPLES if game.number else 0))
        about = {"deal": game.number or 0, "rules": format_rules(game.start.rules)}
        text = write_json(about | {"costs": costs, "examples": examples})
        self._records.set(start_name(game.start), text)

    def habits(self) -> Habits:
        studies, totals, seen_in = self._latest(), dict[str, Cost](), Counter[str]()
        for study in studies:
            seen_in.update(study.costs.keys())
            for name, (moves, games) in study.costs.items():
                so_far = totals.get(name, Cost())
                totals[name] = Cost(so_far.moves + moves, so_far.games + games)
        least = max(_LEAST_COST, len(studies))
        common = (h for h in Habit if seen_in[h] >= _LEAST_GAMES and totals[h].weight >= least)
        worst = sorted(common, key=lambda habit: -totals[habit].weight)[:2]
        named = {habit: totals.pop(habit) for habit in worst}
        rest = Cost(*map(sum, zip(*totals.values(), strict=True)))
        return Habits(len(studies), named, rest)

    def examples(self) -> list[Example]:
        """Return the costliest first."""
        found = []
        for study in self._latest():
            for row, cost in study.examples:
                with suppress(FreeCellError, ValueError):
                    found.append(Example(study.deal, row, parse_row(row, study.rules), cost))
        return sorted(found, key=lambda example: -example.cost)

    def _latest(self) -> list[_Studied]:
        studies = []
        for record in sorted((value for _key, value in self._records.items()), reverse=True)[
            :_COUNTED
        ]:
            with suppress(BadInputError, TypeError, ValueError):
                studies.append(_parsed(record.text))
        return studies


def _cost(slip: Slip) -> int:
    return _LOSS if slip.wasted is None else slip.wasted


def _parsed(text: str) -> _Studied:
    document = read_json(text, dict, 10_000)
    deal, rules = field(document, "deal", int), parse_rules(field(document, "rules", str))
    costs = {
        name: Cost(*(checked(figure, int) for figure in cost))
        for name, cost in field(document, "costs", dict).items()
    }
    rows = [(str(row), checked(cost, int)) for row, cost in field(document, "examples", list)]
    return _Studied(costs, parse_deal_number(str(deal)) if rows else 0, rules, rows)


def _examples(game: Game, slips: Sequence[Slip]) -> Iterator[tuple[str, int]]:
    """Yield the row and the cost of each: a loss first, and then the worst that has a name."""
    positions = list(accumulate(game.actions(), replay, initial=game.start))
    for slip in sorted(slips, key=lambda s: (s.wasted is not None, not s.habit, -_cost(s))):
        before = positions[slip.action - 1]
        if slip.better and not can_finish(before):
            position = replay(before, safe_moves(before))
            goal, way = goal_on(position, known_line(before, slip.better))
            yield format_row(PracticePosition(position, slip.habit, goal, way)), _cost(slip)
