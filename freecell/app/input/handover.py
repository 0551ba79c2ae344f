"""Takes over from the script that lets the player play while Python starts.

The script only predicts. Its moves are made again here, and where the two differ, this stands.
"""

from contextlib import suppress
from typing import Any

from freecell.app.input.commands import Commands
from freecell.app.input.early_moves import EarlyMoves
from freecell.app.input.gestures import Gestures
from freecell.app.input.selection import Selection
from freecell.app.session.session import GameSession
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.narrator import Cues
from freecell.app.shell.notices import Notices
from freecell.documents import Document, checked, field, read_json
from freecell.engine.errors import BadInputError, FreeCellError
from freecell.engine.layouts import format_layout
from freecell.language import _
from freecell.player.save import LONGEST_SAVE
from freecell.ui.spots import card_at
from freecell.ui.taps import Tap


class Handover:
    """Call `replay`, then follow the page's link, then call `resume`.

    The plays have been through storage, so they are checked. The rest comes straight
    from the script.
    """

    def __init__(
        self,
        session: GameSession,
        selection: Selection,
        gestures: Gestures,
        commands: Commands,
        dialogs: Dialogs,
        notices: Notices,
        cues: Cues,
        early_moves: EarlyMoves,
    ) -> None:
        self._session = session
        self._selection = selection
        self._gestures = gestures
        self._commands = commands
        self._dialogs = dialogs
        self._notices = notices
        self._cues = cues
        self._early_moves = early_moves
        self._handed: Document = {}
        self._has_lost_moves = False

    def replay(self, handed: str) -> None:
        """Make each early move in the game that it was made in."""
        with suppress(BadInputError), self._cues.muted():
            self._handed = read_json(handed, dict, LONGEST_SAVE)
            for play in field(self._handed, "plays", list):
                try:
                    self._early_moves.replay(checked(play, dict))
                except FreeCellError:
                    self._has_lost_moves = True

    def resume(self) -> None:
        """Go on with whatever the player was doing, or waiting for."""
        unfinished = self._handed.get("unfinished")
        if unfinished and unfinished["layout"] == format_layout(self._session.game.position):
            self._set_clock(unfinished["milliseconds"])
            self._session.store()
            if not self._dialogs.are_open:
                self._resume_gestures(unfinished)
        if self._has_lost_moves:
            self._notices.tell(
                _("The game changed while it was loading, so your last moves were not kept.")
            )
        for command in self._handed.get("wish", ()):
            if not self._dialogs.are_open:
                self._commands.run(command)

    def _set_clock(self, milliseconds: int) -> None:
        save = self._session.save
        if not save.is_decided:
            save.milliseconds = max(save.milliseconds, milliseconds)

    def _resume_gestures(self, unfinished: Document) -> None:
        self._selection.resume(card_at(unfinished["selected"]))
        if last := unfinished["tap"]:
            tap = Tap(last["spot"], last["time"], _point(last), last["isClick"])
            if not last["hasMoved"]:
                self._selection.taps.remember(tap, self._session.game.position)
            elif last_move := self._early_moves.last_move:
                self._selection.taps.remember(tap, *last_move)
        for press in unfinished["presses"]:
            self._gestures.down(press["finger"], press["spot"], *_point(press["start"]))
            for point in (press["farthest"], press["latest"]):
                self._gestures.move(press["finger"], *_point(point))


def _point(point: Any) -> tuple[float, float]:
    return point["x"], point["y"]
