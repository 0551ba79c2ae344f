"""What the address bar says, which is what a reload comes back to."""

from freecell.app.ports import Page
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialogs


class AddressBar:
    def __init__(
        self, page: Page, session: GameSession, board: BoardPresenter, dialogs: Dialogs
    ) -> None:
        self._page = page
        self._session = session
        self._board = board
        self._dialogs = dialogs
        self._of_dialog = self._of_game = ""
        self._subject: object = None

    def point_at(self, fragment: str) -> None:
        """Name what is in front. The link lasts as long as the dialog, or else the game."""
        if self._dialogs.are_open:
            self._of_dialog = fragment
        elif not self._board.exercise:
            self._of_game, self._subject = fragment, self._session.save.subject
        self.refresh()

    def refresh(self) -> None:
        save = self._session.save
        if not self._dialogs.are_open:
            self._of_dialog = ""
        if save.subject != self._subject:
            self._of_game = ""
        of_game = save.mode.link.format(id=save.id) or self._of_game
        exercise = self._board.exercise
        self._page.set_link(self._of_dialog or (exercise and exercise.link) or of_game)
