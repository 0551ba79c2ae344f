"""A review as the page hears it: only what is settled, with a move to suggest for each fault."""

from freecell.engine.autoplay import safe_moves
from freecell.engine.game import action_for
from freecell.engine.position import Position
from freecell.engine.rules import Move, play, refusal, replay
from freecell.solver.habits import Slip, proven_habit
from freecell.solver.hints import winning_hint
from freecell.solver.questions import Findings, Remark, StudyGame
from freecell.solver.reasons import Reason, reason_for
from freecell.solver.steps import steps_of
from freecell.solver.study import ReviewSearch
from freecell.solver.verdicts import Line, Paced


def findings(game: StudyGame) -> Paced[Findings]:
    """Yield the loss, if there is one; the remark on its move; sketches; and then everything."""
    study = ReviewSearch(game.start, game.actions, game.known, game.hinted)

    def remark(action: int, wasted: int | None) -> Remark:
        before, after = study.positions[action - 1], study.positions[action]
        better = better_move(before, study.line(action - 1), autoplay=game.autoplay, runs=game.runs)
        return Remark(action, wasted, *better, played=after.key())

    def slip(action: int, wasted: int | None) -> Slip:
        before, better = study.positions[action - 1], study.line(action - 1)
        return Slip(action, wasted, proven_habit(before, game.actions, action, better), better)

    yield from (None for _ in study.find_loss())
    loss = study.loss
    found = Findings((None,) * len(study.positions), loss and loss.first_lost, loss=loss)
    if loss:
        yield found
    yield from study.find_escape()
    if losing := study.turn.losing_action:
        yield (found := found._replace(remarks=(remark(losing, None),)))
    for has_news in study.find_waste():
        yield found._replace(sketch=study.needed()) if has_news else None
    yield found._replace(
        needed=study.needed(),
        remarks=(*found.remarks, *(remark(each, study.wasted(each)) for each in study.worst())),
        lines=tuple(line for line in study.lines.known() if line not in game.known),
        is_complete=True,
        slips=(
            *(slip(each, study.wasted(each)) for each in study.wasteful()),
            *([slip(losing, None)] if losing else []),
        ),
    )


def better_move(
    position: Position, line: Line, *, autoplay: bool, runs: bool
) -> tuple[Move, Reason, Line]:
    """Return the move that a line turns on, its reason, and the line beginning with it.

    Sending a safe card home is never the lesson, so that waits if the next move allows.
    """
    safe = tuple(safe_moves(position))
    if safe and not (closed := replay(position, safe)).is_won:
        move, _, rest = winning_hint(closed, line[len(safe) :], autoplay=True, runs=runs)
        if refusal(position, move) is None:
            early, late = (action_for(each, move, autoplay=True) for each in (position, closed))
            is_same = replay(position, early) == replay(closed, late)
            if is_same and len(early) == len(safe) + len(late):
                after = play(position, move)
                later = steps_of(after, (*safe_moves(after), *rest))
                return move, reason_for(position, move, later), early + rest
    hint = winning_hint(position, line, autoplay=autoplay, runs=runs)
    return hint.move, hint.reason, action_for(position, hint.move, autoplay=autoplay) + hint.rest
