"""Find the better move: a marked position of a review, set for the player to try again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from freecell.app.features.coach.marks import advice_marks
from freecell.app.services.opinions import Opinions
from freecell.app.services.solver_client import SolverClient
from freecell.app.session.events import Played, Undone
from freecell.app.shell.exercise import Exercise
from freecell.app.shell.notices import Notice
from freecell.engine.game import Game, action_for
from freecell.engine.position import Position
from freecell.engine.rules import Move, replay
from freecell.language import _, ngettext, pgettext
from freecell.scope import Scope
from freecell.solver.best_lines import known_line
from freecell.solver.questions import Judgement, JudgeMove, Remark, Ruling
from freecell.ui.marks import NO_MARKS, Marks, fault_marks
from freecell.ui.nodes import Press
from freecell.ui.speech import advice_words, move_words, route_words
from freecell.ui.taps import Handling
from freecell.ui.widgets import button, help_button
from freecell.ui.words import sentences

_PATIENCE = 10  # seconds
_SECONDS_TO_SEE = 1.2  # a move that will not do, before it is taken back


class WaysOn(NamedTuple):
    back: Press  # to the review
    skip: Press  # to the next marked move
    play_on: Callable[[Game], None]
    show: Callable[[Callable[[], None]], None]  # notes the help, or first asks, and then calls back
    is_help: Callable[[], bool]  # it is not, for a deal that has had help already
    is_last: bool


class BetterMove(Exercise):
    def __init__(
        self,
        before: Game,
        played: Move,
        remark: Remark,
        handling: Handling,
        scope: Scope,
        solver: SolverClient,
        opinions: Opinions,
        ways_on: WaysOn,
    ) -> None:
        super().__init__(before.copy(), scope)
        self._position = before.position
        self._played = played
        self._remark = remark
        self._handling = handling
        self._solver = solver
        self._opinions = opinions
        self._ways_on = ways_on
        self._judging = scope.child()
        self._judgement: Judgement | None = None  # of the last move tried
        self._is_shown = self._is_first_help = False

    @property
    def title(self) -> str:
        return _("Find the better move")

    @property
    def handling(self) -> Handling:
        return self._handling

    def hint(self) -> None:
        def show() -> None:
            self._is_shown, self._is_first_help = True, is_first
            self.restart()

        is_first = self._ways_on.is_help()
        self._ways_on.show(show)

    def leave(self) -> None:
        self._ways_on.back()

    def marks(self) -> Marks:
        if self.can_undo:
            return NO_MARKS
        if self._is_shown:
            return advice_marks(self._position, self._remark.better, self._remark.reason.card)
        return fault_marks(self._position, self._played)

    def notice(self) -> Notice:
        ways, remark, judgement = self._ways_on, self._remark, self._judgement
        say = partial(Notice, on_dismiss=ways.back, leaves=_("Back to the review"))
        show = (help_button if ways.is_help() else button)("", self.hint, _("Show"))
        skip = button("", ways.skip, _("Skip"))
        if self.can_undo and not judgement:
            return say(_("Thinking…"), (show, skip))
        if self.can_undo and judgement and judgement.ruling is Ruling.ACCEPTED:
            play_on = partial(ways.play_on, self.game)
            actions = (
                None if self.game.position.is_won else button("", play_on, _("Play on")),
                button(
                    "main",
                    ways.skip,
                    _("Back to the review")
                    if ways.is_last
                    else pgettext("marked in a review", "Next move"),
                ),
            )
            return say(_praise(remark, judgement), tuple(filter(None, actions)))
        if self._is_shown and not self.can_undo:
            play = button("main", partial(self.play, remark.better), _("Play it"))
            text = advice_words(self._position, remark.better, remark.reason)
            cost = _("A later win of this deal will earn no star.") if self._is_first_help else ""
            return say(sentences(text, cost), (skip, play), unseen=route_words(remark.better))
        if judgement:
            return say(_rebuff(judgement.ruling), (show, skip))
        if remark.wasted is None:
            question = _("You played {move}. Can you find a move that still wins?")
        else:
            question = _("You played {move}. Can you find a better move?")
        return say(question.format(move=move_words(self._position, self._played)), (show, skip))

    def _judge(self, event: Played | Undone) -> None:
        self._judging.close()
        self.takes_moves = isinstance(event, Undone)
        if isinstance(event, Undone):
            if self._judgement and self._judgement.ruling is Ruling.ACCEPTED:
                self._judgement = None
            return
        self._judgement, self._judging = None, self.scope.child()
        if self.game.position == self._after_better_move():
            # The coach's own move needs no judging, and must not fail for want of the worker.
            line = known_line(self._position, self._remark.line).from_position(self.game.position)
            self._judgement = Judgement(Ruling.ACCEPTED, line, 0)
            return
        known = self._opinions.lines(self.game.start).known()
        question = JudgeMove(self._position, self._remark, self.game.actions()[-1], known)
        self._judging.timer().start(_PATIENCE, partial(self._hear, None))
        self._solver.ask_for_last(self._judging, question, self._hear)

    def _after_better_move(self) -> Position:
        action = action_for(self._position, self._remark.better, autoplay=self._handling.autoplay)
        return replay(self._position, action)

    def _hear(self, judgement: Judgement | None) -> None:
        self._judging.close()
        self._judgement, self._judging = judgement or Judgement(Ruling.UNKNOWN), self.scope.child()
        if self._judgement.ruling is not Ruling.ACCEPTED:
            self._judging.timer().start(_SECONDS_TO_SEE, self.restart)
        self.events.emit(None)


def _praise(remark: Remark, judgement: Judgement) -> str:
    if remark.wasted is None:
        return _("Yes! The game can still be won.")
    saved = remark.wasted - (judgement.wasted or 0)
    text = ngettext("Yes! That saves {count} move.", "Yes! That saves {count} moves.", saved)
    return text.format(count=saved)


def _rebuff(ruling: Ruling) -> str:
    if ruling is Ruling.LOSES:
        return _("That move loses the game. Try another.")
    if ruling is Ruling.NO_BETTER:
        return _("There is a better move. Try another.")
    return _("The coach found no win after that move. Try another.")
