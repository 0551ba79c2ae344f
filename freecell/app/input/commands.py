"""What the toolbar, the keys and the Back button ask for."""

from freecell.app.input.gestures import Gestures
from freecell.app.input.selection import Selection
from freecell.app.routes import Command, Go, HelpTopic, Route, Screen
from freecell.app.session.session import NotAllowedError
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.messages import Messages
from freecell.app.shell.thinking import Thinking
from freecell.language import _
from freecell.player.settings import Preferences
from freecell.ui.keys import PILE_KEYS, command_for

_ROUTES: dict[str, Route] = {
    "hint": Command.HINT,
    "menu": Screen.MENU,
    "new": Command.NEW_DEAL,
    "restart": Command.RESTART,
    "daily": Screen.DAILY,
    "find": Screen.FIND_CARD,
    "help": Screen.HELP,
    "number": Screen.DEAL_BY_NUMBER,
    "statistics": Screen.STATISTICS,
    "keys": HelpTopic.KEYBOARD,
}
_FROM_ANY_PAGE = ("help", "number", "statistics")
_REPLAY_STEPS = {"undo": -1, "redo": 1, "ArrowLeft": -1, "ArrowRight": 1, "hint": 0}


class Commands:
    def __init__(
        self,
        board: BoardPresenter,
        selection: Selection,
        gestures: Gestures,
        dialogs: Dialogs,
        messages: Messages,
        thinking: Thinking,
        preferences: Preferences,
        go: Go,
    ) -> None:
        self._board = board
        self._selection = selection
        self._gestures = gestures
        self._dialogs = dialogs
        self._messages = messages
        self._thinking = thinking
        self._preferences = preferences
        self._go = go
        self._is_reading = False  # the next pile key reads that pile

    def run(self, name: str) -> None:
        self._gestures.cancel_drag()
        was_reading, self._is_reading = self._is_reading, name == "read"
        if name in PILE_KEYS:
            (self._selection.read if was_reading else self._selection.press_pile)(name)
        elif self._board.replay and name in _REPLAY_STEPS:
            self._board.replay.step(_REPLAY_STEPS[name])
        elif name in ("undo", "redo"):
            self._step(is_undo=name == "undo")
        elif name == "read":
            self._messages.say(_("Read which pile? Press 1 to 8, A to D, or H."))
        elif name == "cancel":
            self._selection.let_go()
            self._thinking.stop()
            if self._board.replay:
                self._board.uncover()
        else:
            self._go(_ROUTES[name])

    def key(self, key: str, *, control: bool = False, shift: bool = False) -> bool:
        """Act on a key, and return whether it was one of the game's."""
        single_keys = self._preferences.settings.single_keys
        name = command_for(key, control=control, shift=shift, single_keys=single_keys)
        if self._board.replay and key in _REPLAY_STEPS:
            name = key
        if name is None or (self._dialogs.are_open and name not in _FROM_ANY_PAGE):
            return False
        self.run(name)
        return True

    def go_back(self) -> None:
        """Close whatever is in front of the game: the dialog, or else a replay or an exercise."""
        if self._dialogs.are_open:
            self._dialogs.go_back()
        elif self._board.exercise:
            self._board.exercise.leave()
        else:
            self._board.uncover()

    def _step(self, *, is_undo: bool) -> None:
        try:
            if is_undo and not self._board.in_play.undo():
                self._messages.announce(_("There is nothing to undo."))
            elif not is_undo and not self._board.in_play.redo():
                self._messages.announce(_("There is nothing to redo."))
        except NotAllowedError as error:
            self._messages.say(str(error))
