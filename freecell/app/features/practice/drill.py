"""One go at a position. Any way to its goal is right, so long as the game can still be won."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from freecell.app.services.solver_client import SolverClient
from freecell.app.session.events import Played, Undone
from freecell.app.shell.exercise import Exercise
from freecell.app.shell.notices import Notice
from freecell.engine.cards import label
from freecell.engine.game import Game
from freecell.engine.rules import Move
from freecell.language import _, ngettext
from freecell.scope import Scope
from freecell.solver.best_lines import KnownLine
from freecell.solver.goals import Aim, NearGoal
from freecell.solver.losses import Loss, mistake_words, why_words
from freecell.solver.practice_positions import PracticePosition
from freecell.solver.questions import CheckPlay, Think
from freecell.solver.steps import CardStep, move_for, step_for
from freecell.solver.verdicts import Winnable
from freecell.ui.marks import NO_MARKS, Marks, gain_marks, hint_marks, locked_marks
from freecell.ui.nodes import Node, Press, node
from freecell.ui.speech import move_words, route_words
from freecell.ui.taps import Handling
from freecell.ui.widgets import aside, button, buttons, help_button
from freecell.ui.words import as_sentence, facts, sentences


class OwnDeal(NamedTuple):
    number: int
    note_help: Callable[[], None] | None  # None if being shown a move of it costs nothing


class WaysOut(NamedTuple):
    keep: Callable[[bool], None]  # hears whether it was solved unaided
    next: Press


class Drill(Exercise):
    def __init__(
        self,
        drill: PracticePosition,
        own: OwnDeal | None,
        scope: Scope,
        solver: SolverClient,
        ways: WaysOut,
    ) -> None:
        super().__init__(Game(drill.position), scope, "practice")
        self._goal, self._own, self._solver, self._ways = drill.goal, own, solver, ways
        self._note_help = own.note_help if own else None
        self._asking, self._checking = scope.child(), scope.child()
        self._steps: dict[bytes, CardStep] = {}  # the way on from each position, by its key
        self._line: KnownLine | None = None  # for a player who has left that way
        self._verdict: Winnable | Loss | None = None
        self._is_checked = self._is_missed = self._wants_hint = False
        game = Game(drill.position)
        for move in drill.way:
            self._steps[game.position.key()] = step_for(game.position, move)
            game.play(move, autoplay=True)
        self._check()  # which starts the worker before the first move needs it

    @property
    def title(self) -> str:
        deal = _("Deal {number}").format(number=self._own.number) if self._own else ""
        return facts(_("Practice"), deal)

    @property
    def handling(self) -> Handling:
        return Handling(runs=True, one_tap=False, autoplay=True, can_undo=True, explains=True)

    def hint(self) -> None:
        if isinstance(self._verdict, Loss):
            self._take_back()
        self._wants_hint = not self._is_reached
        if self._wants_hint and not self._note_help:
            self._miss()
            if not self._next_move():
                self._asking.close()
                self._asking = self.scope.child()
                self._solver.ask(self._asking, Think(self.game.position), self._learn, self._tell)
        self._tell()

    def marks(self) -> Marks:
        if isinstance(self._verdict, Loss):
            return locked_marks(self._verdict.why.locked)
        if move := self._hinted_move():
            return hint_marks(self.game.position, move)
        is_for_a_card = self._goal.aim is Aim.CARD_HOME and not self._is_reached
        return gain_marks([self._goal.what]) if is_for_a_card else NO_MARKS

    def notice(self) -> Notice | None:
        say = partial(Notice, on_dismiss=self.scope.close, leaves=_("Back to your game"))
        skip = button("", self._skip, _("Skip"))
        if isinstance(loss := self._verdict, Loss):
            why = _("That move loses the game."), mistake_words(loss), why_words(loss.why)[0]
            return say(sentences(*why), (button("main", self._take_back, _("Try another move")),))
        if self._is_solved:
            return None
        if self._is_reached and self._is_checked:
            return say(_("The coach could not tell whether this position can be won."), (skip,))
        if self._is_reached:
            return say(_("Thinking…"))
        if self._wants_hint and self._note_help:
            cost = _("After a hint, a win of this deal earns no star.")
            return say(cost, (help_button("main", self._accept_help, _("Show")),))
        if move := self._hinted_move():
            return say(as_sentence(move_words(self.game.position, move)), unseen=route_words(move))
        if self._wants_hint:
            return say(_("Thinking…"), (skip,))
        return say(
            sentences(_goal_words(self._goal), _("Do not lose the game on the way.")), (skip,)
        )

    def summary(self) -> Node | None:
        if not self._is_solved:
            return None
        note = _("This position will come back in a few days.") if self._is_missed else ""
        return node(
            "section.summary.learnt",
            node("header", node("h2", _("Well done!"), id="summary-title")),
            node("p.moral", _("Yes! The game can still be won.")),
            node("p", note) if note else None,
            node("div.asides.spaced", aside("layers", _("Back to your game"), self.scope.close)),
            buttons(button("main", self._ways.next, _("Next position"))),
            data_outcome="won",
            aria_labelledby="summary-title",
        )

    def undo(self) -> bool:
        if not isinstance(self._verdict, Loss):
            return super().undo()
        self._take_back()
        return True

    @property
    def _is_reached(self) -> bool:
        return self._goal.is_met(self.game.position)

    @property
    def _is_solved(self) -> bool:
        return self._is_reached and isinstance(self._verdict, Winnable)

    def _hinted_move(self) -> Move | None:
        return self._next_move() if self._wants_hint and not self._note_help else None

    def _next_move(self) -> Move | None:
        position = self.game.position
        step = self._steps.get(position.key())
        if not step and self._line and (ahead := self._line.from_position(position)):
            step = ahead.steps[0]
        return move_for(position, step) if step else None

    def _judge(self, event: Played | Undone) -> None:
        self._asking.close()
        self._verdict, self._is_checked, self._wants_hint = None, False, False
        self.takes_moves = not self._is_reached
        self._check()

    def _check(self) -> None:
        self._checking.close()
        self._checking = self.scope.child()
        question = CheckPlay(self.game.start, tuple(self.game.actions()))
        self._solver.ask_for_last(self._checking, question, self._hear)

    def _hear(self, verdict: Winnable | Loss | None) -> None:
        self._verdict, self._is_checked = verdict, True
        if isinstance(verdict, Loss):
            self.takes_moves = False
            self.game.go_to(verdict.first_lost)  # a quick player may have gone further
            self._miss()
        elif self._is_solved and not self._is_missed:
            self._ways.keep(True)
        # Redrawing lets go of a card that the player has picked up.
        if not self.takes_moves:
            self._tell()

    def _learn(self, opinion: object) -> None:
        if isinstance(opinion, KnownLine):
            self._asking.close()
            self._line, self._steps = opinion, {}
            self._tell()

    def _tell(self) -> None:
        self.events.emit(None)

    def _miss(self) -> None:
        self._is_missed = True
        self._ways.keep(False)

    def _take_back(self) -> None:
        self.go_back_to(self.game.action_count - 1)

    def _skip(self) -> None:
        self._miss()
        self._ways.next()

    def _accept_help(self) -> None:
        if note_help := self._note_help:
            self._note_help = None
            note_help()
        self.hint()


def _goal_words(goal: NearGoal) -> str:
    if goal.aim is Aim.CARD_HOME:
        return _("Get the {card} home.").format(card=label(goal.what))
    if goal.aim is Aim.FREE_CELLS:
        text = ngettext(
            "Get {count} cell free.",
            "Get {count} cells free.",
            goal.what,
        )
        return text.format(count=goal.what)
    return _("Empty a column.") if goal.what == 1 else _("Empty one more column.")
