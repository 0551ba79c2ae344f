"""A game's review: how far each position was from a win, and which actions cost most."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine.game import Action
from freecell.engine.position import Position
from freecell.solver.losing import Turn
from freecell.solver.losses import Loss
from freecell.solver.study import ReviewSearch
from freecell.solver.verdicts import Line, Paced

__all__ = ["review"]


class Fault(NamedTuple):
    action: int  # 1-based
    wasted: int | None  # moves, by the best lines found; None if it lost the game
    better: Line  # wins from the position before the action


class GameReview(NamedTuple):
    # The shortest win found from the start and after each action; None where none is known.
    needed: tuple[int | None, ...]
    first_lost: int | None  # the fewest actions after which the game is proved lost
    losing: Fault | None
    wasteful: tuple[Fault, ...]  # the worst first
    loss: Loss | None = None


def review(start: Position, actions: Sequence[Action]) -> Paced[GameReview]:
    """Yield ever more exact reviews. The losing action is settled before any line is shortened."""
    study = ReviewSearch(start, actions)
    for turn in study.find_loss():
        # A snapshot is as long as the game, so a long walk back takes only its first.
        yield _snapshot(study) if turn == Turn(first_lost=len(actions)) else None
    yield _snapshot(study)
    yield from study.find_escape()
    for has_news in study.find_waste():
        yield _snapshot(study) if has_news else None


def _snapshot(study: ReviewSearch) -> GameReview:
    def fault(action: int, wasted: int | None) -> Fault:
        return Fault(action, wasted, study.line(action - 1))

    losing = study.turn.losing_action
    return GameReview(
        needed=study.needed(),
        first_lost=study.turn.first_lost,
        losing=fault(losing, None) if losing else None,
        wasteful=tuple(fault(action, study.wasted(action)) for action in study.worst()),
        loss=study.loss,
    )
