"""Joins the controllers together, and routes commands and links to them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from freecell.app.dealer import Dealer
from freecell.app.fingers import Fingers
from freecell.app.hand import Hand
from freecell.app.hints import give_simple_hint
from freecell.app.links import Link, parse_link
from freecell.app.menus import Menus
from freecell.app.ports import Device, Felt, Install, Page
from freecell.app.referee import Referee
from freecell.app.screen import Screen
from freecell.app.table import Change, Table
from freecell.engine.errors import BadInputError
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.player.storage import RawStorage, Storage
from freecell.ui.keys import PILE_KEYS, command_for
from freecell.ui.view import look
from freecell.ui.widgets import button

_NOT_SAVING = "This browser’s storage is full or turned off, so your game is not being saved."


class App:
    def __init__(self, felt: Felt, page: Page, device: Device, raw_storage: RawStorage) -> None:
        self.device = device
        self.screen = screen = Screen(page, device)
        self.storage = storage = Storage(raw_storage, partial(screen.warn, _NOT_SAVING))
        self.preferences = Preferences(storage)
        self.saves = Saves(storage, screen.warn)
        self.results = Results(storage)
        self.table = table = Table(felt, screen, device, storage, self.saves, self.preferences)
        self.hand = Hand(table, screen)
        self.fingers = Fingers(table, self.hand)
        self.dealer = Dealer(table, screen, device, self.saves, self.results)
        self.menus = Menus(self)
        table.on_change.append(self._first_times)
        self.referee = Referee(table, screen, device, self.dealer, self.results)
        self._is_reading = False  # the next pile key reads that pile
        self._commands: dict[str, Callable[[], None]] = {
            "undo": table.undo,
            "redo": table.redo,
            "hint": partial(give_simple_hint, table, screen),
            "menu": self.menus.menu,
            "find": self.menus.find_card,
            "keys": partial(self.menus.help_page, "Keyboard"),
            "read": partial(screen.say, "Read which pile? Press 1 to 8, A to D, or H."),
            "cancel": self.hand.let_go,
        }

    def start(self, fragment: str, painted_deal: int | None = None) -> None:
        """Lay the first game. `painted_deal` is the fresh one that the first paint chose."""
        self.table.felt.set_flags(look(self.preferences.settings))
        link = self._read_link(fragment)
        self.dealer.begin(link.number if link else None, painted_deal)

    def follow(self, fragment: str) -> None:
        """Act on an address that changed while the game was open."""
        if link := self._read_link(fragment):
            self.dealer.open_deal(link.number)

    def command(self, name: str) -> None:
        self.fingers.cancel_drag()
        was_reading, self._is_reading = self._is_reading, name == "read"
        if name not in PILE_KEYS:
            self._commands[name]()
        elif was_reading:
            self.hand.read(name)
        else:
            self.hand.press_pile(name)

    def key(self, key: str, *, control: bool = False, shift: bool = False) -> bool:
        """Act on a key, and return whether it was one of the game's."""
        single_keys = self.preferences.settings.single_keys
        name = command_for(key, control=control, shift=shift, single_keys=single_keys)
        if name is None or self.screen.is_covered:
            return False
        self.command(name)
        return True

    def change_settings(self, **changes: Any) -> None:
        self.preferences.change(**changes)
        self.table.felt.set_flags(look(self.preferences.settings))
        self.hand.let_go()
        self.table.redraw()

    def _read_link(self, fragment: str) -> Link | None:
        try:
            return parse_link(fragment)
        except BadInputError as error:
            self.screen.close()
            self.screen.warn(str(error))
            self.screen.page.set_link("")
            return None

    def _first_times(self, change: Change) -> None:
        """Welcome a newcomer until their first move; offer installing at their first win."""
        settings = self.preferences.settings
        if not settings.welcomed:
            if change is Change.PLAYED:
                self.preferences.change(welcomed=True)
            else:
                rules = button("plain", partial(self.menus.help_page, "Rules"), "Rules")
                self.screen.offer("Tap a card, then its place.", rules)
        has_won = change is Change.PLAYED and self.table.position.is_won
        can_install = has_won and self.device.way_to_install() is not Install.NOT_OFFERED
        if can_install and not settings.offered_install:
            self.preferences.change(offered_install=True)
            install = button("plain", self.menus.install, "Install")
            self.screen.offer("Keep it on your home screen?", install)
