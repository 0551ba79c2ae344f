"""The search for a stranger to duel. It goes on behind any other game, until it is stopped."""

from collections.abc import Callable
from dataclasses import dataclass

from freecell.app.features.duel.searching import Body
from freecell.app.ports import Device
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.language import _
from freecell.online.duel import Duel
from freecell.online.search import Search, SearchState, find_anyone
from freecell.scope import Scope
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.widgets import button, buttons, quiet, waiting
from freecell.ui.words import sentences


@dataclass
class Matchmaking:
    session: GameSession
    board: BoardPresenter
    dialogs: Dialogs
    notices: Notices
    relays: RelayAccess
    device: Device
    begin_duel: Callable[[Duel], None]
    _running: tuple[Search, Scope] | None = None
    _draw: Callable[[], None] | None = None  # the dialog, while the player watches it
    _question: Scope | None = None

    def watch(self, dialog: Dialog, back: Press, other_ways: Body) -> None:
        """Search, or go on searching. `other_ways` to play are offered once nobody has come."""

        def draw() -> None:
            stop = button("", give_up, _("Stop looking"))
            meanwhile = button("main", self.dialogs.close, _("Play while you wait"))
            note = _("We keep looking for half an hour, and tell you when someone comes.")
            is_idle = search.state is SearchState.LONELY or self.relays.trouble()
            body = self._status(search), quiet(note), buttons(stop, meanwhile)
            dialog.show(Sheet(_("Play online"), (*body, *(other_ways if is_idle else ())), back))

        def give_up() -> None:
            self.stop()
            back()

        def look_away() -> None:
            if self._draw is draw:
                self._draw = None
                self.follow()

        search, scope = self._running or self._start()
        self._draw = draw
        dialog.own(look_away)
        scope.own(look_away)
        self.follow()

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            running[1].close()

    def follow(self) -> None:
        """Call when the page is hidden or shown. Nobody is met while the player is not free."""
        if not self._running:
            return
        search, scope = self._running
        if not self.relays.has(Agreement.DUELS):
            self.stop()
            return
        search.set_watching(self._draw is not None)
        search.set_held(self.session.runs_on or not self.device.is_visible())
        if scope.is_open:
            self._show(search, scope)

    def _start(self) -> tuple[Search, Scope]:
        scope = Scope(self.device)
        search = find_anyone(self.relays.hold(scope, self.follow))
        search.on_change = lambda: self._show(search, scope)
        scope.own(search.close)
        scope.own(self.board.settled.listen(lambda _none: scope.is_open and soon(0, self.follow)))
        soon = scope.timer().start
        self._running = search, scope
        mark = Notice(_("Looking for a rival…"), (), Rank.TIP, self.stop, _("Stop looking"))
        self.notices.watch(lambda: None if self.session.runs_on else mark, scope)
        return self._running

    def _show(self, search: Search, scope: Scope) -> None:
        if self._question and search.state is not SearchState.ASKING:
            question, self._question = self._question, None
            question.close()
        if search.duel:
            self.stop()
            self.begin_duel(search.duel)
        elif search.state is SearchState.TIMED_OUT:
            if self._draw:
                self.dialogs.close()
            self.stop()
            self.notices.tell(_("Nobody came for a duel, so we stopped looking."))
        elif search.state is SearchState.ASKING and not self._question:
            self._question = scope.child()
            self._ask(search, self._question)
        elif self._draw:
            self._draw()

    def _ask(self, search: Search, question: Scope) -> None:
        text = _("Someone is ready for a duel. This game will wait.")
        accept = button("main", search.accept, _("Start the duel"))
        if not (self.dialogs.are_open or self.board.cover):
            self.notices.hide_passing()
            self.notices.hold(Notice(text, (accept,), on_dismiss=search.decline), question)
            return
        choices = buttons(button("", search.decline, _("Not now")), accept)
        dialog = self.dialogs.open_over(Sheet(_("Duel"), (node("p", text), choices)))
        dialog.own(search.decline)
        question.own(lambda: self.dialogs.go_back() if dialog.is_open else None)

    def _status(self, search: Search) -> Node:
        if trouble := self.relays.trouble():
            return waiting("", sentences(trouble, _("Still looking…")))
        if search.state is SearchState.OTHER_IS_ASKED:
            return waiting(_("Someone is there. Waiting for them to accept…"))
        if search.state is SearchState.LONELY:
            return waiting(_("Nobody else is here yet. Still looking…"))
        return waiting(_("Looking for a rival…"))
