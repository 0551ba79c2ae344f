"""Builds the shell's parts, and fixes the order in which they hear of a change."""

from typing import TYPE_CHECKING

from freecell.app.ports import BoardView, Device, Page
from freecell.app.session.events import Event, Laid, News, Played, Undone
from freecell.app.session.session import GameSession, Pause
from freecell.app.shell.address import AddressBar
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.message_place import MessagePlace
from freecell.app.shell.messages import Messages
from freecell.app.shell.narrator import Cues, Narrator
from freecell.app.shell.notices import Notices
from freecell.app.shell.panel import Panel
from freecell.app.shell.thinking import Thinking
from freecell.player.settings import Preferences
from freecell.ui.words import save_name

if TYPE_CHECKING:
    from freecell.app.shell.exercise import Exercise


class Shell:
    """Only `main.py` and `wiring` hold this. Everything else is handed the parts that it uses."""

    def __init__(
        self,
        view: BoardView,
        page: Page,
        device: Device,
        session: GameSession,
        preferences: Preferences,
    ) -> None:
        self.dialogs = Dialogs(page, device)
        place = MessagePlace(page, self.dialogs)
        self.messages = Messages(page, place, device)
        self.notices = Notices(place, self.messages, device)
        self.panel = Panel(page, self.dialogs)
        self.cues = Cues(device, preferences)
        self.board = BoardPresenter(view, session, preferences, device)
        self.thinking = Thinking(self.board, self.messages)
        self.address = AddressBar(page, session, self.board, self.dialogs)
        self._page = page
        self._session = session
        self._narrator = Narrator(session, page, self.messages, self.notices, self.cues)
        session.events.listen(self._follow)
        self.dialogs.toggled.listen(self._toggled)
        self.board.settled.listen(lambda _: self._refresh())

    def set_exercise(self, exercise: "Exercise") -> None:
        """Give an exercise the board, the notices and the panel, until its scope closes."""
        board, scope = self.board, exercise.scope

        def follow(event: Played | Undone | None) -> None:
            if event:
                self._narrator.tell_move(exercise.game.position, event)
            board.cover_moved(event.cards if event else ())

        def end() -> None:
            if not board.exercise:
                self.notices.forget_dismissals()
                self._narrator.introduce(save_name(self._session.save))

        self.dialogs.close()
        self.notices.hide_passing()
        self._narrator.introduce(exercise.title)
        scope.own(end)
        scope.own(exercise.events.listen(follow))
        self.notices.take_over(exercise.notice, scope)
        self.panel.take_over(exercise.summary, scope)
        board.cover_with(exercise)

    def say_again(self) -> None:
        """Replace the words on show, which are in another language."""
        exercise, replay = self.board.exercise, self.board.replay
        self._narrator.introduce(exercise.title if exercise else save_name(self._session.save))
        if replay:
            replay.step(0)
        else:
            self.board.cover_moved(())

    def _follow(self, event: Event) -> None:
        is_chosen = isinstance(event, Laid) and event.is_chosen
        if is_chosen:
            self.dialogs.close()
        if is_chosen or isinstance(event, News) or not self.board.exercise:
            self._narrator.tell(event)
        self.board.follow(event)

    def _toggled(self, is_open: bool) -> None:
        self._session.pause(Pause.DIALOG, is_open)
        self.address.refresh()
        if not is_open:
            self.notices.refresh()  # whatever was done there may have changed their causes

    def _refresh(self) -> None:
        self._page.catch_back(self.board.cover is not None)
        for part in (self.messages, self.notices, self.panel, self.address):
            part.refresh()
