"""What the toolbar, the keys and the Back button ask for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from freecell.ui.keys import PILE_KEYS, command_for

if TYPE_CHECKING:
    from freecell.app.app import App

_STEPS = {"undo": -1, "redo": 1, "ArrowLeft": -1, "ArrowRight": 1}  # through a watched game


class Commands:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._is_reading = False  # the next pile key reads that pile
        self._by_name: dict[str, Callable[[], None]] = {
            "undo": app.table.undo,
            "redo": app.table.redo,
            "hint": lambda: app.hints.give(),
            "menu": app.menus.menu,
            "find": app.menus.find_card,
            "keys": partial(app.menus.help_page, "Keyboard"),
            "read": partial(app.screen.say, "Read which pile? Press 1 to 8, A to D, or H."),
            "cancel": self._cancel,
        }

    def run(self, name: str) -> None:
        app = self._app
        app.fingers.cancel_drag()
        was_reading, self._is_reading = self._is_reading, name == "read"
        if name in PILE_KEYS:
            (app.hand.read if was_reading else app.hand.press_pile)(name)
        elif app.table.watched and name in (*_STEPS, "hint"):
            app.viewer.step(_STEPS.get(name, 0))
        elif app.table.is_duel and name in ("undo", "redo", "hint"):
            app.screen.say("A duel has no Undo and no hints.")
        else:
            self._by_name[name]()

    def key(self, key: str, *, control: bool = False, shift: bool = False) -> bool:
        """Act on a key, and return whether it was one of the game's."""
        table = self._app.table
        name = command_for(
            key, control=control, shift=shift, single_keys=table.settings.single_keys
        )
        if table.watched and key in _STEPS:
            name = key
        if name is None or self._app.screen.is_covered:
            return False
        self.run(name)
        return True

    def go_back(self) -> None:
        """Close whatever is in front of the game: the dialog, or else the viewer."""
        if self._app.screen.is_covered:
            self._app.screen.close()
        else:
            self._app.stop_watching()

    def _cancel(self) -> None:
        self._app.hand.let_go()
        self._app.thinking.stop()
        self._app.stop_watching()
