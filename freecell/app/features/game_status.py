"""Says how the game stands: stuck, ready to finish, or about to begin."""

from collections.abc import Callable
from functools import lru_cache, partial

from freecell.app.routes import Command, Go, Review
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.engine.deals import UNWINNABLE
from freecell.engine.position import STANDARD
from freecell.engine.stuck import Stuck, stuck
from freecell.language import _, ngettext
from freecell.ui.nodes import Node
from freecell.ui.widgets import button
from freecell.ui.words import sentences


class GameStatus:
    def __init__(
        self,
        session: GameSession,
        board: BoardPresenter,
        notices: Notices,
        follow_button: Callable[[str], Node | None],
        go: Go,
    ) -> None:
        self._session = session
        self._board = board
        self._follow_button = follow_button
        self._go = go
        self._stuck = lru_cache(maxsize=1)(stuck)
        notices.watch(self._standing)
        notices.watch(self._introduction)
        board.changes.listen(lambda _change: self._point_at_undo())

    def _how_stuck(self) -> Stuck | None:
        """Without Undo, being stuck ends the game, and its referee says so."""
        return self._stuck(self._session.game.position) if self._session.mode.can_undo else None

    def _point_at_undo(self) -> None:
        is_needed = not self._board.cover and self._how_stuck() and self._session.game.can_undo
        self._board.view.set_flags({"stuck": "" if is_needed else None})

    def _standing(self) -> Notice | None:
        session, game = self._session, self._session.game
        if session.win and not game.position.is_won:
            finish = button("main", session.finish, _("Finish"))
            return Notice(_("Every card can go home."), (finish,), Rank.STANDING)
        if not (how := self._how_stuck()):
            return None
        if not game.can_undo:
            return Notice(_("No useful move is left."), rank=Rank.STANDING)
        if how is Stuck.NO_MOVE:
            text = _("No move is left. Undo to try another way.")
        else:
            text = _("No useful move is left. Undo to try another way.")
        review = button("", partial(self._go, Review(game)), _("Review"))
        restart = button("", partial(self._go, Command.RESTART), _("Restart"))
        return Notice(text, (review, restart), Rank.STANDING)

    def _introduction(self) -> Notice | None:
        save, game = self._session.save, self._session.game
        if save.rival and not save.begun:
            aim = ngettext(
                "A challenge: beat {count} move.",
                "A challenge: beat {count} moves.",
                len(save.rival),
            ).format(count=len(save.rival))
            helped = _("Your friend had help.") if save.rival_assisted else ""
            ghost = _("The blue bar shows your friend’s progress.")
            follow = self._follow_button(save.rival_key) if save.rival_key else None
            actions = (follow,) if follow else ()
            return Notice(sentences(aim, helped, ghost), actions, Rank.INTRODUCTION)
        if not game.length and game.number in UNWINNABLE and game.start.rules == STANDARD:
            text = _("Deal {number} is one of the very few that cannot be won.")
            return Notice(text.format(number=game.number), rank=Rank.INTRODUCTION)
        return None
