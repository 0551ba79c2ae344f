"""The search behind a review. Its effort is counted in states, so it always ends the same way."""

from collections.abc import Sequence, Set
from heapq import nlargest
from typing import TypeVar

from freecell.engine.errors import IllegalMoveError
from freecell.engine.game import Action
from freecell.engine.game_positions import GamePositions
from freecell.engine.position import Position
from freecell.engine.rules import Move, replay
from freecell.solver.best_lines import FULL_EFFORT, BestLines, KnownLine, known_line
from freecell.solver.losing import Turn, find_turn, loss_at, positions_of
from freecell.solver.losses import Loss
from freecell.solver.plans import adapted
from freecell.solver.shorten import shorten
from freecell.solver.states import STATES_BETWEEN_PAUSES
from freecell.solver.thinking import think
from freecell.solver.tidying import tidied
from freecell.solver.verdicts import Line, Paced, Pausing, Winnable
from freecell.solver.why import Reach

_MOST_FAULTS = 3
_ESCAPE_EFFORT = 3
_SKETCH_WIDTH = 8
_EVERY_WASTE_WIDTH = 40
_WORST_WASTE_WIDTHS = (200, 800)
_STATES = 150_000  # for the whole review; no check of a wasteful action begins after that

_Answer = TypeVar("_Answer")


class ReviewSearch:
    """The best win known from each position of a game, numbered by the actions that lead to it.

    Run `find_loss`, `find_escape` and `find_waste`, in that order.
    """

    def __init__(
        self,
        start: Position,
        actions: Sequence[Action],
        known: Sequence[KnownLine] = (),
        hinted: Set[int] = frozenset(),
    ) -> None:
        self.positions = GamePositions(start, actions)
        self.turn = Turn()
        self.loss: Loss | None = None
        self.lines = BestLines(start)
        self.lines.offer(*known)
        self._actions, self._hinted = actions, hinted
        self._wins: dict[int, Winnable] = {}
        self._widths: dict[int, int] = {}  # of the widest beam from each position
        self._states = 0

    def needed(self) -> tuple[int | None, ...]:
        wins = map(self._wins.get, range(len(self.positions)))
        return tuple(len(win.line) if win else None for win in wins)

    def line(self, number: int) -> Line:
        return self._wins[number].line

    def wasted(self, action: int) -> int:
        """Return its own moves, plus those needed after it, less those needed before it."""
        before, after = self.line(action - 1), self.line(action)
        return max(0, len(self._actions[action - 1]) + len(after) - len(before))

    def worst(self) -> list[int]:
        """Return the actions that wasted most, the worst first, leaving out the hinted ones."""
        return nlargest(_MOST_FAULTS, self.wasteful(), key=self.wasted)

    def wasteful(self) -> list[int]:
        actions = (each for each in sorted(self._wins) if each - 1 in self._wins)
        return [each for each in actions if each not in self._hinted and self.wasted(each)]

    def find_loss(self) -> Paced[Turn]:
        """Yield each position that is proved lost, walking back to one that can be won."""
        self.positions = yield from positions_of(self.lines.start, self._actions)
        reach = Reach()
        turns = find_turn(self.lines.start, self._actions, positions=self.positions, reach=reach)
        for turn in self._counted(turns):
            self.turn = turn or self.turn
            if turn and turn.last_winnable is not None:
                self._wins[turn.last_winnable] = Winnable(turn.line)
            else:
                yield turn
        self.loss = loss_at(self.turn, reach, self.positions, self._actions)

    def find_escape(self) -> Pausing[None]:
        """Find a short win in place of the losing action."""
        if losing := self.turn.losing_action:
            yield from self._think(losing - 1, _ESCAPE_EFFORT)

    def find_waste(self) -> Paced[bool]:
        """Yield True after each pass. After the last, `lines` agrees with every figure."""
        if self.turn.last_winnable is None:
            return
        numbers = range(self.turn.last_winnable + 1)
        for number in reversed(numbers):
            self._offer_as_played(number)
            self._offer_known(number)
            yield from self._shorten(number, _SKETCH_WIDTH)
        yield True
        yield from self._think(0, FULL_EFFORT)
        yield from self._check_every_waste(numbers)
        yield True
        yield from self._check_worst_waste(numbers)
        yield from self._settle(numbers)
        yield True

    def _check_every_waste(self, numbers: range) -> Pausing[None]:
        """An action may only look wasteful because the search before it was wider or luckier."""
        for number in numbers[1:]:
            self._carry_over(number)
            yield None
            if self.wasted(number) and self._states < _STATES:
                yield from self._shorten(number, _EVERY_WASTE_WIDTH)
        self._spread(numbers)

    def _check_worst_waste(self, numbers: range) -> Pausing[None]:
        """Search ever wider after the actions to be blamed, until the blame stops moving."""
        while self._states < _STATES:
            checks = (
                (width, action)
                for width in _WORST_WASTE_WIDTHS
                for action in self.worst()
                if self._widths.get(action, 0) < width
            )
            if not (check := next(checks, None)):
                return
            width, action = check
            yield from self._shorten(action, width)
            for number in numbers[action + 1 :]:
                if not self._carry_over(number):
                    break
                yield None
            self._spread(numbers)

    def _settle(self, numbers: range) -> Pausing[None]:
        """Put the wins among the best lines, where they may shorten one another."""
        needed = None
        while needed != (needed := self.needed()):
            for number in numbers:
                self._keep(number)
                yield None
            self._spread(numbers)

    def _think(self, number: int, effort: int) -> Pausing[None]:
        self._keep(number)
        for found in self._counted(think(self.positions[number], self.lines.known())):
            if isinstance(found, KnownLine):
                self.lines.offer(found)
                if found.effort >= effort:
                    break
            yield None
        self._keep(number)

    def _shorten(self, number: int, width: int) -> Pausing[None]:
        self._widths[number] = width
        if not self._wins[number].shortest:
            for _ in self._counted(self._beam(number, width)):
                yield None
        yield None

    def _beam(self, number: int, width: int) -> Pausing[None]:
        self._wins[number] = yield from shorten(self.positions[number], self._wins[number], width)

    def _counted(self, search: Paced[_Answer]) -> Paced[_Answer]:
        for answer in search:
            self._states += STATES_BETWEEN_PAUSES * (answer is None)
            yield answer

    def _keep(self, number: int) -> None:
        position, line = self.positions[number], self.line(number)
        known = self.lines.best(position)
        if not known or known.length > len(line):
            self.lines.offer(known := known_line(position, tidied(position, line)))
        self._wins[number] = Winnable(known.moves(position), self._wins[number].shortest)

    def _carry_over(self, action: int) -> bool:
        """Try the win from before a wasteful action after it, as it is or by taking it back."""
        if not self.wasted(action):
            return False
        before, after = self.positions[action - 1], self.positions[action]
        line, back = self.line(action - 1), _taken_back(after, self._actions[action - 1])
        was_adapted = self._offer(action, adapted(before, line, after))
        return self._offer(action, back and back + line) or was_adapted

    def _spread(self, numbers: range) -> None:
        for number in reversed(numbers):
            self._offer_as_played(number)

    def _offer_as_played(self, number: int) -> None:
        if number + 1 in self._wins:
            self._offer(number, self._actions[number] + self.line(number + 1))

    def _offer_known(self, number: int) -> None:
        self._offer(number, self.lines.best_moves(self.positions[number]))

    def _offer(self, number: int, line: Line | None) -> bool:
        known = self._wins.get(number)
        if line is None or (known and len(known.line) <= len(line)):
            return False
        self._wins[number] = Winnable(line)
        return True


def _taken_back(after: Position, action: Action) -> Line | None:
    back = tuple(Move(move.to, move.source) for move in reversed(action))
    try:
        replay(after, back)
    except IllegalMoveError:
        return None
    return back
