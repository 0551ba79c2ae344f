"""What a review says. It gives no figure that may still change."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine.game import Action
from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move, replay
from freecell.language import _, ngettext
from freecell.solver.losses import mistake_words, why_words
from freecell.solver.questions import Findings, Remark
from freecell.ui.speech import move_words
from freecell.ui.words import sentences


class Study(NamedTuple):
    played: tuple[int, ...]  # moves made, at the start and after each action
    findings: Findings
    is_going_on: bool
    par: int | None  # as it was before the study

    @property
    def totals(self) -> list[int | None]:
        """Moves played plus moves still needed. They stay level for as long as play is perfect."""
        return self._totals(self.findings.needed)

    @property
    def charted(self) -> list[int | None]:
        """The same, or a sketch of them while the study goes on."""
        return self._totals(self.findings.sketch or self.findings.needed)

    def _totals(self, still_needed: Sequence[int | None]) -> list[int | None]:
        pairs = zip(self.played, still_needed, strict=True)
        return [None if needed is None else played + needed for played, needed in pairs]

    @property
    def is_won(self) -> bool:
        return self.findings.needed[-1] == 0

    @property
    def has_beaten_par(self) -> bool:
        return self.is_won and self.findings.needed[0] == self.played[-1] < (self.par or 0)

    def move_number(self, action: int) -> int:
        return self.played[action - 1] + 1

    def remark_on(self, action: int) -> Remark | None:
        return next((each for each in self.findings.remarks if each.action == action), None)

    def remark_after(self, action: int) -> Remark | None:
        later = (each for each in self.findings.remarks if each.action > action)
        return min(later, key=lambda remark: remark.action, default=None)


def remark_words(study: Study, number: int, before: Position, action: Action) -> str:
    """Say what the 1-based action that is marked, or that lost the game, did."""
    remark, loss = study.remark_on(number), study.findings.loss
    move = move_words(before, players_move(before, action))
    fields = {"number": study.move_number(number), "move": move}
    if remark and remark.wasted is not None:
        cost = ngettext(
            "Move {number}, {move}, cost {count} move.",
            "Move {number}, {move}, cost {count} moves.",
            remark.wasted,
        ).format(count=remark.wasted, **fields)
        return sentences(_sum_up(study) if number == 1 else "", cost)
    why = (mistake_words(loss), *why_words(loss.why)) if loss else ()
    return sentences(_("Move {number}, {move}, lost the game.").format(**fields), *why)


def standing_words(study: Study, at: int) -> str:
    loss, played, needed = study.findings.loss, study.played[at], study.findings.needed[at]
    if loss and at >= loss.first_lost:
        lost = _("This position cannot be won.") if at else _("This deal cannot be won.")
        return sentences(lost, *why_words(loss.why, after_move=False))
    if needed is None and study.is_going_on:
        return ""
    if needed is None:
        return _("The coach could not tell whether this position can be won.")
    if not at or (not needed and at == len(study.played) - 1):
        return _sum_up(study)
    return ngettext(
        "After move {number}, {count} more would win.",
        "After move {number}, {count} more would win.",
        needed,
    ).format(number=played, count=needed)


def _sum_up(study: Study) -> str:
    totals, loss = study.totals, study.findings.loss
    if loss and loss.losing_action:
        number = study.move_number(loss.losing_action)
        return _("Move {number} lost the game.").format(number=number)
    if totals[0] is None or totals[-1] is None:
        return _("This deal can be won.")
    if (over := totals[-1] - totals[0]) <= 0:
        return _("No move was wasted.")
    if study.is_won:
        took = ngettext("You took {count} more than par.", "You took {count} more than par.", over)
    else:
        took = ngettext(
            "So far you are {count} move over par.", "So far you are {count} moves over par.", over
        )
    return sentences(took.format(count=over), _where_it_went(study, over))


def _where_it_went(study: Study, over: int) -> str:
    costs = [remark.wasted or 0 for remark in study.findings.remarks]
    count, cost = len(costs), sum(costs)
    if not count:
        return _("No single move stands out.")
    if cost >= over:
        text = ngettext(
            "The marked move cost all of that.",
            "The {count} marked moves cost all of that.",
            count,
        )
    else:
        text = ngettext(
            "The marked move cost {cost} of those.",
            "The {count} marked moves cost {cost} of those.",
            count,
        )
    return text.format(count=count, cost=cost)


def players_move(before: Position, action: Action) -> Move:
    """Return the move, perhaps of a run, that an action's single-card moves stand for."""
    first = action[0]
    steps = [move for move in action if move.to != HOME]
    if first.to == HOME or len(steps) == 1:
        return first
    left = replay(before, steps).pile(first.source)
    return Move(first.source, steps[-1].to, len(before.pile(first.source)) - len(left))
