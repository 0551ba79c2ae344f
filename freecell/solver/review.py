"""A game's review: how far each position was from a win, and which actions cost most."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from freecell.engine.game import Action
from freecell.engine.history import History
from freecell.engine.position import Position
from freecell.solver.best_lines import KnownLine, best_of, known_line
from freecell.solver.losing import Turn, loss_at, positions_of, turn_among
from freecell.solver.losses import Loss
from freecell.solver.plans import adapted
from freecell.solver.shorten import shorten
from freecell.solver.verdicts import Line, Paced, Pausing, Winnable
from freecell.solver.why import Reach

_SKETCH_WIDTH = 8
# Each later pass has a beam width, and the fewest wasted moves that it takes the time to check.
_PASSES = ((40, 1), (200, 1), (800, 2))
_MOST_FAULTS = 3


class Fault(NamedTuple):
    action: int  # 1-based
    wasted: int | None  # moves, by the best lines found; None if it lost the game
    better: Line  # wins from the position before the action


class Review(NamedTuple):
    # The shortest win found from the start and after each action; None where none is known.
    needed: tuple[int | None, ...]
    first_lost: int | None  # the fewest actions after which the game is proved lost
    losing: Fault | None
    wasteful: tuple[Fault, ...]  # the worst first
    loss: Loss | None = None


def review(start: Position, actions: Sequence[Action]) -> Paced[Review]:
    """Yield ever more exact reviews. The losing action is settled before any line is shortened."""
    study = Study(start, actions)
    for turn in study.find_loss():
        # A snapshot is as long as the game, so a long walk back takes only its first.
        yield study.review() if turn == Turn(first_lost=len(actions)) else None
    yield study.review()
    yield from study.mend_loss()
    for has_news in study.find_waste():
        yield study.review() if has_news else None


class Study:
    """The best win known from each position of a game, numbered by the actions that lead to it."""

    def __init__(
        self,
        start: Position,
        actions: Sequence[Action],
        known: Sequence[KnownLine] = (),
        hinted: Set[int] = frozenset(),
    ) -> None:
        self.positions, self.actions = History(start, actions), actions
        self._known, self._hinted = known, hinted
        self.turn = Turn()
        self.loss: Loss | None = None
        self.wins: dict[int, Winnable] = {}

    def find_loss(self) -> Paced[Turn]:
        self.positions = yield from positions_of(self.positions[0], self.actions)
        reach = Reach()
        for turn in turn_among(self.positions, reach):
            self.turn = turn or self.turn
            if turn and turn.last_winnable is not None:
                self.wins[turn.last_winnable] = Winnable(turn.line)
            else:
                yield turn
        self.loss = loss_at(self.turn, reach, self.positions, self.actions)

    def mend_loss(self) -> Pausing[None]:
        if losing := self.turn.losing_action:
            yield from self._shorten(losing - 1, 200)

    def find_waste(self) -> Paced[bool]:
        if self.turn.last_winnable is None:
            return
        yield from self.sketch(self.turn.last_winnable)
        yield True
        for width, least_waste in _PASSES:
            yield from self.check_waste(width, least_waste)
            yield True

    def lines(self) -> tuple[KnownLine, ...]:
        ends = [n for n in self.wins if not n or self._wasted(n)]
        return tuple(known_line(self.positions[n], self.wins[n].line) for n in ends)

    def sketch(self, last: int) -> Pausing[None]:
        """Find some win for each position up to the last winnable one."""
        for number in reversed(range(last + 1)):
            self._offer_as_played(number)
            if line := best_of(self._known, self.positions[number]):
                self._offer(number, line.moves(self.positions[number]))
            yield from self._shorten(number, _SKETCH_WIDTH)

    def check_waste(self, width: int, least_waste: int) -> Pausing[None]:
        """Search the start, and then wherever an action looks wasteful.

        It may only look so because the search before it was wider or luckier.
        """
        yield from self._shorten(0, width)
        for number in range(1, len(self.wins)):
            if self._wasted(number):
                before, line = self.positions[number - 1], self.wins[number - 1].line
                self._offer(number, adapted(before, line, self.positions[number]))
                yield None
            if self._wasted(number) >= least_waste:
                yield from self._shorten(number, width)
        for number in reversed(range(len(self.wins))):
            self._offer_as_played(number)

    def review(self) -> Review:
        wins = map(self.wins.get, range(len(self.positions)))
        wasted = {number: self._wasted(number) for number in self.wins if number - 1 in self.wins}
        worst = sorted(wasted.keys() - self._hinted, key=lambda number: (-wasted[number], number))[
            :_MOST_FAULTS
        ]
        losing = self.turn.losing_action
        return Review(
            needed=tuple(len(win.line) if win else None for win in wins),
            first_lost=self.turn.first_lost,
            losing=self._fault(losing, None) if losing else None,
            wasteful=tuple(self._fault(each, wasted[each]) for each in worst if wasted[each]),
            loss=self.loss,
        )

    def _shorten(self, number: int, width: int) -> Pausing[None]:
        if not self.wins[number].shortest:
            self.wins[number] = yield from shorten(self.positions[number], self.wins[number], width)
        yield None

    def _offer_as_played(self, number: int) -> None:
        if number + 1 in self.wins:
            self._offer(number, self.actions[number] + self.wins[number + 1].line)

    def _offer(self, number: int, line: Line | None) -> None:
        known = self.wins.get(number)
        if line is not None and (known is None or len(line) < len(known.line)):
            self.wins[number] = Winnable(line)

    def _wasted(self, action: int) -> int:
        before, after = self.wins[action - 1].line, self.wins[action].line
        return max(0, len(self.actions[action - 1]) + len(after) - len(before))

    def _fault(self, action: int, wasted: int | None) -> Fault:
        return Fault(action, wasted, self.wins[action - 1].line)
