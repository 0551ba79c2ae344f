"""Whether the player has found a better move than the one that a review remarked on."""

from collections.abc import Sequence

from freecell.engine.game import Action
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.solver.best_lines import KnownLine, known_line
from freecell.solver.plans import adapted
from freecell.solver.questions import Judgement, Remark, Ruling
from freecell.solver.thinking import think
from freecell.solver.verdicts import Pausing, Unwinnable

_EFFORT = 3


def judge(
    position: Position, remark: Remark, action: Action, known: Sequence[KnownLine]
) -> Pausing[Judgement]:
    """Accept what keeps the win after a losing move, or wastes at most half as much."""
    after = replay(position, action)
    if after.key() == remark.played:
        ruling = Ruling.LOSES if remark.wasted is None else Ruling.NO_BETTER
        return Judgement(ruling, wasted=remark.wasted)
    known = [*known, known_line(position, remark.line)]
    if (line := adapted(position, remark.line, after)) is not None:
        known.append(known_line(after, line))
    judgement = Judgement(Ruling.UNKNOWN)
    for found in think(after, known):
        if isinstance(found, Unwinnable):
            return Judgement(Ruling.LOSES)
        if isinstance(found, KnownLine):
            wasted = max(0, len(action) + found.length - len(remark.line))
            if remark.wasted is None or wasted <= remark.wasted // 2:
                return Judgement(Ruling.ACCEPTED, found, wasted)
            judgement = Judgement(Ruling.NO_BETTER, found, wasted)
            if found.effort >= _EFFORT:
                break
        yield None
    return judgement
