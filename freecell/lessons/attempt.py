"""How an attempt at a lesson stands. Positions decide it, however the player came to them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import TypeAlias

from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.engine.rules import Move, replay
from freecell.engine.stuck import stuck
from freecell.lessons.lesson import Lesson, Play, Step, Trap


@dataclass(frozen=True)
class GoalMet:
    stars: int


@dataclass(frozen=True)
class OnLine:
    """The solution goes on from here with `step`, which on this table is `move`."""

    step: Step
    move: Move


@dataclass(frozen=True)
class Trapped:
    trap: Trap
    sequel: tuple[Move, ...]  # the trap's, as the player's moves on this table
    actions_back: int  # to be on the line again


@dataclass(frozen=True)
class OffLine:
    """The solution does not pass through here. The player's own way may be just as good."""

    actions_back: int


@dataclass(frozen=True)
class NoWayOn:
    """No move is left, or cards can only shuttle back and forth."""

    actions_back: int


Standing: TypeAlias = GoalMet | OnLine | Trapped | OffLine | NoWayOn


def standing(lesson: Lesson, game: Game) -> Standing:
    """Judge a game that began at the lesson's position."""
    position, line = game.position, _line(lesson)
    if lesson.goal.is_met(position):
        return GoalMet(lesson.stars(game.move_count))
    if (step := line.get(position.key())) and (move := step.play.move(position)):
        return OnLine(step, move)
    visited = list(accumulate(game.actions(), replay, initial=game.start))
    back = next(count for count, each in enumerate(reversed(visited)) if each.key() in line)
    if trap := _traps(lesson).get(position.key()):
        return Trapped(trap, follow(lesson, position, trap.sequel)[0], back)
    return NoWayOn(back) if stuck(position) else OffLine(back)


def follow(
    lesson: Lesson, position: Position, plays: Iterable[Play]
) -> tuple[tuple[Move, ...], Position]:
    """Return the player's moves that make `plays`, and the position that they lead to."""
    moves = []
    for play in plays:
        if not (move := play.move(position)):
            raise ValueError(f"{play} cannot be made in the lesson {lesson.id!r}")
        moves.append(move)
        position = replay(position, lesson.action(position, move))
    return tuple(moves), position


@cache
def _traps(lesson: Lesson) -> dict[bytes, Trap]:
    def sprung(trap: Trap) -> Position:
        before = [step.play for step in lesson.steps[: trap.after]]
        return follow(lesson, lesson.position, [*before, trap.play])[1]

    return {sprung(trap).key(): trap for trap in lesson.traps}


@cache
def _line(lesson: Lesson) -> dict[bytes, Step]:
    """Return the next step in each position, for every order of the steps that meets the target."""
    line: dict[bytes, Step] = {}
    known: dict[tuple[bytes, tuple[Step, ...], int], bool] = {}

    def succeeds(position: Position, steps: tuple[Step, ...], moves: int) -> bool:
        if lesson.goal.is_met(position):
            return moves <= lesson.target
        key = position.key()
        if (key, steps, moves) not in known:
            good = [step for step in steps if leads_on(position, step, steps, moves)]
            known[key, steps, moves] = bool(good)
            if good:
                line.setdefault(key, good[0])
        return known[key, steps, moves]

    def leads_on(position: Position, step: Step, steps: tuple[Step, ...], moves: int) -> bool:
        if not (move := step.play.move(position)):
            return False
        action = lesson.action(position, move)
        rest = tuple(other for other in steps if other is not step)
        return succeeds(replay(position, action), rest, moves + len(action))

    succeeds(lesson.position, lesson.steps, 0)
    return line
