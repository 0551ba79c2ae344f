"""Where a game was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine.game import Action
from freecell.engine.game_positions import STRIDE, GamePositions
from freecell.engine.position import Position
from freecell.solver.decide import decide
from freecell.solver.losses import Loss
from freecell.solver.verdicts import Line, Paced, Pausing, Unwinnable, Winnable
from freecell.solver.why import Reach

__all__ = ["explain_loss", "find_turn"]


class Turn(NamedTuple):
    """What is proved about a game. Positions are numbered by the actions that lead to them."""

    last_winnable: int | None = None
    line: Line = ()  # wins from there
    first_lost: int | None = None

    @property
    def losing_action(self) -> int | None:
        """The 1-based number of the action that lost the game, once both sides are proved."""
        if self.last_winnable is not None and self.first_lost == self.last_winnable + 1:
            return self.first_lost
        return None


def find_turn(
    start: Position,
    actions: Sequence[Action],
    *,
    positions: GamePositions | None = None,
    reach: Reach | None = None,
) -> Paced[Turn]:
    """Yield what is proved so far, until the last winnable position is found or there is none.

    A caller that already has the game's `positions` may pass them. All that can follow the first
    position proved lost is added to `reach`.
    """
    positions = positions or (yield from positions_of(start, actions))
    # Whatever follows a lost position is lost. So walking backward, each search can skip all
    # that the others saw, and together they cost no more than the largest.
    lost: set[int] = set()
    turn = Turn()
    for number in reversed(range(len(positions))):
        met = Reach()
        verdict = yield from decide(positions[number], lost, visit=met.visit if reach else None)
        if isinstance(verdict, Winnable):
            turn = Turn(number, verdict.line, turn.first_lost)
            yield turn
            break
        if isinstance(verdict, Unwinnable):
            if reach:
                reach.add(met)
            turn = Turn(first_lost=number)
            yield turn
        else:
            lost.clear()


def explain_loss(start: Position, actions: Sequence[Action]) -> Paced[Loss]:
    """Yield one answer, if the game is proved lost."""
    for verdict in check_play(start, actions):
        yield verdict if isinstance(verdict, Loss) else None


def check_play(start: Position, actions: Sequence[Action]) -> Paced[Winnable | Loss]:
    """Yield one answer, if the game is proved lost or proved winnable."""
    positions = yield from positions_of(start, actions)
    reach, turn = Reach(), Turn()
    for found in find_turn(start, actions, positions=positions, reach=reach):
        turn = found or turn
        yield None
    is_winnable = turn.last_winnable == len(actions)
    yield Winnable(turn.line) if is_winnable else loss_at(turn, reach, positions, actions)


def loss_at(
    turn: Turn, reach: Reach, positions: GamePositions, actions: Sequence[Action]
) -> Loss | None:
    if turn.first_lost is None:
        return None
    loss = Loss(turn.first_lost, turn.last_winnable, reach.why())
    if number := loss.losing_action:
        return loss.blaming(positions[number - 1], actions[number - 1])
    return loss


def positions_of(start: Position, actions: Sequence[Action]) -> Pausing[GamePositions]:
    positions = GamePositions(start, actions)
    for number in range(STRIDE, len(positions), STRIDE):
        positions.play_to(number)
        yield None
    return positions
