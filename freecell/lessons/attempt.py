"""How an attempt at a lesson stands. Positions decide it, however the player came to them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeAlias

from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.engine.rules import Move, replay
from freecell.engine.stuck import stuck
from freecell.lessons.lesson import Lesson, Play, Step, Trap
from freecell.lessons.ways import way_on


@dataclass(frozen=True)
class GoalMet:
    stars: int


@dataclass(frozen=True)
class OnLine:
    """A shortest way goes on from here with `move`."""

    step: Step | None  # that says why; none on a way that the player has found
    move: Move


@dataclass(frozen=True)
class Trapped:
    trap: Trap
    sequel: tuple[Move, ...]  # the trap's, as the player's moves on this table
    actions_back: int  # to be on the line again


@dataclass(frozen=True)
class OffLine:
    """The last moves have put the goal further off than they needed to."""

    actions_back: int


@dataclass(frozen=True)
class NoWayOn:
    """No move is left, or cards can only shuttle back and forth."""

    actions_back: int


Standing: TypeAlias = GoalMet | OnLine | Trapped | OffLine | NoWayOn


def standing(lesson: Lesson, game: Game) -> Standing:
    """Judge a game that began at the lesson's position."""
    position = game.position
    if lesson.goal.is_met(position):
        return GoalMet(lesson.stars(game.move_count))
    latest_first = reversed(list(_allowances(lesson, game)))
    ways = (_way_from(lesson, *each) for each in latest_first)
    back, way = next((back, way) for back, way in enumerate(ways) if way)
    if not back:
        return way
    if trap := _traps(lesson).get(position.key()):
        return Trapped(trap, follow(lesson, position, trap.sequel)[0], back)
    return NoWayOn(back) if stuck(position) else OffLine(back)


def _allowances(lesson: Lesson, game: Game) -> Iterator[tuple[Position, int]]:
    """Yield each position of a game, with the moves that a shortest way has left there.

    A way round that comes back to the lesson's own line costs stars, and is then forgotten.
    """
    position, moves = game.start, lesson.target
    yield position, moves
    for action in game.actions():
        position = replay(position, action)
        known = _line(lesson).get(position.key())
        moves = known.moves_left if known else moves - len(action)
        yield position, moves


def _way_from(lesson: Lesson, position: Position, moves: int) -> OnLine | None:
    if (known := _line(lesson).get(position.key())) and (move := known.step.play.move(position)):
        return OnLine(known.step, move)
    # The course's tests prove that no trap is on a shortest way, which spares a search.
    move = None if position.key() in _traps(lesson) else way_on(lesson, position, moves)
    return OnLine(None, move) if move else None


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


class _Next(NamedTuple):
    step: Step
    moves_left: int


@cache
def _line(lesson: Lesson) -> dict[bytes, _Next]:
    """Return the next step in each position, for every order of the steps that meets the target."""
    line: dict[bytes, _Next] = {}
    known: dict[tuple[bytes, tuple[Step, ...], int], bool] = {}

    def succeeds(position: Position, steps: tuple[Step, ...], moves: int) -> bool:
        if lesson.goal.is_met(position):
            return moves <= lesson.target
        key = position.key()
        if (key, steps, moves) not in known:
            good = [step for step in steps if leads_on(position, step, steps, moves)]
            known[key, steps, moves] = bool(good)
            if good:
                line.setdefault(key, _Next(good[0], lesson.target - moves))
        return known[key, steps, moves]

    def leads_on(position: Position, step: Step, steps: tuple[Step, ...], moves: int) -> bool:
        if not (move := step.play.move(position)):
            return False
        action = lesson.action(position, move)
        rest = tuple(other for other in steps if other is not step)
        return succeeds(replay(position, action), rest, moves + len(action))

    succeeds(lesson.position, lesson.steps, 0)
    return line
