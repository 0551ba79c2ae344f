"""Joins the controllers together.

Whatever a game can be played without is imported when it is first used.
"""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from freecell.app.coach.thinking import Thinking
from freecell.app.commands import Commands
from freecell.app.dealer import Dealer
from freecell.app.fingers import Fingers
from freecell.app.hand import Hand
from freecell.app.menus import Menus
from freecell.app.newcomer import look_after_newcomer
from freecell.app.ports import Device, Felt, Page
from freecell.app.referee import Referee
from freecell.app.router import Router
from freecell.app.screen import Screen
from freecell.app.table import Change, Table
from freecell.engine.deals import fresh_deal
from freecell.engine.game import Game
from freecell.engine.position import STANDARD
from freecell.player.profile import Profile
from freecell.player.storage import ENTRIES_WAIT, INVITING, RawStorage, Storage
from freecell.ui.view import look

if TYPE_CHECKING:
    from freecell.app.coach.hints import Hints
    from freecell.app.coach.reveal import Reveal
    from freecell.app.coach.solver import Solver
    from freecell.app.online.hub import Online
    from freecell.app.pages.daily import DailyPage
    from freecell.app.sharing import Sharing
    from freecell.app.viewer import Viewer

_NOT_SAVING = "This browser’s storage is full or turned off, so your game is not being saved."
_AFTER_START_UP = 2  # seconds


class App:
    def __init__(self, felt: Felt, page: Page, device: Device, raw_storage: RawStorage) -> None:
        self.device = device
        self.screen = screen = Screen(page, device)
        self.profile = Profile(Storage(raw_storage, partial(screen.warn, _NOT_SAVING)), screen.warn)
        self.table = table = Table(felt, screen, device, self.profile)
        self.hand = Hand(table, screen)
        self.fingers = Fingers(table, self.hand)
        self.dealer = Dealer(table, screen, device, self.profile)
        self.thinking = Thinking(table, screen)
        self.router = Router(self)
        self.menus = Menus(self)
        table.on_change += [partial(look_after_newcomer, self), self._check_for_loss]
        self.referee = Referee(self)
        table.on_change.append(self._check_for_duel)
        self.commands = Commands(self)

    @cached_property
    def solver(self) -> "Solver":
        from freecell.app.coach.solver import Solver

        return Solver(self.device)

    @cached_property
    def hints(self) -> "Hints":
        from freecell.app.coach.hints import Hints

        return Hints(self)

    @cached_property
    def reveal(self) -> "Reveal":
        from freecell.app.coach.reveal import Reveal

        return Reveal(self.screen, self.device, self.profile.revealed)

    @cached_property
    def viewer(self) -> "Viewer":
        from freecell.app.viewer import Viewer

        return Viewer(self.table, self.screen, self.device)

    @cached_property
    def sharing(self) -> "Sharing":
        from freecell.app.sharing import Sharing

        return Sharing(self.screen, self.device, self.profile)

    @cached_property
    def daily(self) -> "DailyPage":
        from freecell.app.pages.daily import DailyPage

        return DailyPage(self)

    @cached_property
    def online(self) -> "Online":
        from freecell.app.online.hub import Online

        return Online(self)

    def start(self, fragment: str, painted_deal: int | None = None) -> None:
        """Lay the first game. `painted_deal` is the fresh one that the first paint chose."""
        self.table.felt.set_flags(look(self.table.settings))
        self.dealer.begin(painted_deal)
        self.router.follow(fragment)
        storage, is_online = self.profile.storage, self.table.settings.online
        if is_online and storage.get(INVITING) and fragment.lstrip("#") in ("", "duel"):
            self.online.lobby.invite()
        if storage.get(ENTRIES_WAIT):
            self.device.later(_AFTER_START_UP, lambda: self.online.publishing.send())

    def set_visible(self, visible: bool) -> None:
        self.table.set_visible(visible)
        if visible:
            self.wake()

    def wake(self) -> None:
        """The page is seen again, or the network is back."""
        if self._has_been_online:
            self.online.wake()

    def publish_wins(self) -> None:
        if self.table.settings.online:
            self.online.publishing.collect()

    def stop_watching(self) -> None:
        if self.table.watched:
            self.viewer.close()

    def new_deal(self) -> None:
        if self.table.settings.deal_rules == STANDARD:
            self.dealer.give_up_for(Game.numbered(fresh_deal(self.device.random_below)))
        else:
            from freecell.app.pages.practice import deal_for_practice

            deal_for_practice(self)

    def review(self, game: Game) -> None:
        from freecell.app.coach.review import Review

        self.thinking.stop()
        self.reveal.then(game.start, Review(self, game).open)

    def show_solution(self) -> None:
        from freecell.app.coach.solution import show_solution

        self.stop_watching()
        self.reveal.then(self.table.game.start, partial(show_solution, self))

    def change_settings(self, **changes: Any) -> None:
        self.profile.preferences.change(**changes)
        self.table.felt.set_flags(look(self.table.settings))
        self.hand.let_go()
        self.table.redraw()

    @property
    def _has_been_online(self) -> bool:
        return "online" in vars(self)

    def _check_for_duel(self, change: Change) -> None:
        if self.table.is_duel or self._has_been_online:
            self.online.duels.notice(change)

    def _check_for_loss(self, change: Change) -> None:
        if self.table.settings.warn_lost:
            self.hints.check(change)
