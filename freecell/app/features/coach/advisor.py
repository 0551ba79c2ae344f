"""What the coach shows about the position on the table. It lasts as long as that position."""

from functools import partial

from freecell.app.features.coach.marks import advice_marks
from freecell.app.input.selection import Selection
from freecell.app.routes import Go, Review
from freecell.app.services.solver_client import SolverClient
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.messages import Messages
from freecell.app.shell.notices import Notice, Notices
from freecell.app.shell.thinking import Thinking
from freecell.engine.cards import Card
from freecell.engine.rules import Move
from freecell.language import _, ngettext
from freecell.solver.losses import Loss, why_words
from freecell.solver.questions import ExplainLoss
from freecell.ui.marks import NO_MARKS, Marks, locked_marks
from freecell.ui.nodes import Node
from freecell.ui.speech import route_words
from freecell.ui.widgets import button
from freecell.ui.words import sentences


class Advisor:
    def __init__(
        self,
        session: GameSession,
        board: BoardPresenter,
        selection: Selection,
        messages: Messages,
        notices: Notices,
        thinking: Thinking,
        solver: SolverClient,
        go: Go,
    ) -> None:
        self._session = session
        self._board = board
        self._selection = selection
        self._messages = messages
        self._notices = notices
        self._thinking = thinking
        self._solver = solver
        self._go = go
        self._shown = board.scope.child()

    def clear(self) -> None:
        """Take away the last advice, to make way for the next."""
        self._thinking.stop()
        self._selection.let_go()
        self._shown.close()
        self._shown = self._board.scope.child()

    def suggest(self, move: Move, text: str, *others: Node, gain: Card | None = None) -> None:
        """Show a move, with the card that it is for, and offer to play it."""
        play = button("main", partial(self._session.play, move), _("Play it"))
        marks = advice_marks(self._board.position, move, gain)
        self._show(Notice(text, (*others, play), unseen=route_words(move)), marks)

    def say(self, text: str, *actions: Node) -> None:
        self._show(Notice(text, actions), NO_MARKS)

    def say_lost(self) -> None:
        game = self._session.game
        cost = "" if self._session.save.assisted else _("This warning counts as help.")
        self._session.note_warning()
        if game.can_undo:
            self.say(sentences(_("This position cannot be won."), cost), self._back_button(None))
        else:
            self.say(_("This deal cannot be won."))
        explain = partial(self._explain, cost=cost)
        self._solver.ask(self._shown, self._question(), explain, lambda: None)

    def _show(self, notice: Notice, marks: Marks) -> None:
        self.clear()
        self._messages.hide_passing()
        self._notices.hide_passing()
        self._board.mark("hint", marks)
        self._shown.own(lambda: self._board.mark("hint", NO_MARKS))
        self._notices.hold(notice._replace(on_dismiss=self._shown.close), self._shown)

    def _question(self) -> ExplainLoss:
        return ExplainLoss(self._session.game.start, tuple(self._session.game.actions()))

    def _explain(self, loss: Loss, cost: str = "") -> None:
        game, why = self._session.game, why_words(loss.why, after_move=False)
        if not loss.first_lost:
            notice = Notice(sentences(_("This deal cannot be won."), *why))
        else:
            actions = (
                self._back_button(loss),
                button("", partial(self._go, Review(game)), _("Review")),
            )
            notice = Notice(sentences(_("This position cannot be won."), *why, cost), actions)
        self._show(notice, locked_marks(loss.why.locked))

    def _back_button(self, loss: Loss | None) -> Node:
        def look_back() -> None:
            self.clear()
            scope = self._thinking.start(_("Thinking…"))
            self._solver.ask_for_last(scope, self._question(), self._go_back)

        press = partial(self._go_back, loss) if loss else look_back
        return button("main", press, _("Undo to where it can be won"))

    def _go_back(self, loss: Loss | None) -> None:
        game = self._session.game
        if loss and loss.last_winnable is not None:
            before = game.move_count
            self._session.go_back_to(loss.last_winnable)
            moves = before - game.move_count
            text = ngettext(
                "Back {count} move. From here it can be won.",
                "Back {count} moves. From here it can be won.",
                moves,
            )
            self._messages.say(text.format(count=moves))
        elif loss and not loss.first_lost:
            self._explain(loss)
        else:
            self.say(_("The coach found no earlier way to win."))
