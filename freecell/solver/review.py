"""A game's review: how far each position was from a win, and which actions cost most."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine.game import Action
from freecell.engine.position import Position
from freecell.solver.losing import Turn, positions_of, turn_among
from freecell.solver.plans import line_from
from freecell.solver.shorten import shorten
from freecell.solver.verdicts import Line, Paced, Pausing, Winnable

_WIDTHS_FOR_ALL = (4, 20, 100)
_WIDTHS_FOR_FAULTS = (300, 300, 1000)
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


def review(start: Position, actions: Sequence[Action]) -> Paced[Review]:
    """Yield ever more exact reviews. The losing action is settled before any line is shortened."""
    positions = yield from positions_of(start, actions)
    study = _Study(positions, actions)
    for turn in turn_among(positions):
        if turn:
            study.learn(turn)
        # Only a turn that settles something is worth a snapshot of the whole game.
        yield study.review() if turn and (turn.line or turn.first_lost == len(actions)) else None
    yield study.review()
    if study.turn.last_winnable is None:
        return
    for width in _WIDTHS_FOR_ALL:
        yield from study.improve_all(study.turn.last_winnable, width)
        yield study.review()
    for width in _WIDTHS_FOR_FAULTS:
        # An action looks wasteful if the search after it was merely unlucky, so look harder there.
        for fault in study.wasteful(2 * _MOST_FAULTS):
            yield from study.improve(fault.action, width)
        yield from study.share_lines()
        yield study.review()


class _Study:
    """The best win known from each position of a game."""

    def __init__(self, positions: Sequence[Position], actions: Sequence[Action]) -> None:
        self.positions, self.actions = positions, actions
        self.turn = Turn()
        self.wins: dict[int, Winnable] = {}

    def learn(self, turn: Turn) -> None:
        self.turn = turn
        if turn.last_winnable is not None:
            self.wins[turn.last_winnable] = Winnable(turn.line)

    def improve_all(self, last: int, width: int) -> Pausing[None]:
        for number in range(last, -1, -1):
            self._offer_as_played(number)
            yield from self.improve(number, width)
        yield from self.share_lines()

    def improve(self, number: int, width: int) -> Pausing[None]:
        if not self.wins[number].shortest:
            self.wins[number] = yield from shorten(self.positions[number], self.wins[number], width)
        yield None

    def share_lines(self) -> Pausing[None]:
        """Let each position gain from its neighbours' lines."""
        for number in range(1, len(self.wins)):
            before, line = self.positions[number - 1], self.wins[number - 1].line
            if len(line) < len(self.wins[number].line) + len(self.actions[number - 1]):
                self._offer(number, line_from(before, line, self.positions[number]))
                yield None
        for number in reversed(range(len(self.wins))):
            self._offer_as_played(number)

    def _offer_as_played(self, number: int) -> None:
        if number + 1 in self.wins:
            self._offer(number, self.actions[number] + self.wins[number + 1].line)

    def _offer(self, number: int, line: Line | None) -> None:
        known = self.wins.get(number)
        if line is not None and (known is None or len(line) < len(known.line)):
            self.wins[number] = Winnable(line)

    def wasteful(self, most: int) -> list[Fault]:
        wasted = {
            number: len(self.actions[number - 1]) + len(win.line) - len(self.wins[number - 1].line)
            for number, win in self.wins.items()
            if number - 1 in self.wins
        }
        worst = sorted(wasted, key=lambda number: (-wasted[number], number))[:most]
        return [self._fault(number, wasted[number]) for number in worst if wasted[number] > 0]

    def _fault(self, action: int, wasted: int | None) -> Fault:
        return Fault(action, wasted, self.wins[action - 1].line)

    def review(self) -> Review:
        wins = map(self.wins.get, range(len(self.positions)))
        losing = self.turn.losing_action
        return Review(
            needed=tuple(len(win.line) if win else None for win in wins),
            first_lost=self.turn.first_lost,
            losing=self._fault(losing, None) if losing else None,
            wasteful=tuple(self.wasteful(_MOST_FAULTS)),
        )
