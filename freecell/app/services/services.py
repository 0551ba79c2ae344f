"""Builds each service when it is first wanted, so that a game starts without loading any."""

from functools import cached_property
from typing import TYPE_CHECKING

from freecell.app.ports import Device, Page
from freecell.app.shell.shell import Shell
from freecell.player.profile import Profile
from freecell.ui.nodes import Node

if TYPE_CHECKING:
    from freecell.app.services.daily_lock import DailyLock
    from freecell.app.services.grader import Grader
    from freecell.app.services.opinions import Opinions
    from freecell.app.services.publishing import Publishing
    from freecell.app.services.relay_access import RelayAccess
    from freecell.app.services.sharing import Sharing
    from freecell.app.services.solver_client import SolverClient
    from freecell.app.services.viewer import Viewer
    from freecell.online.identity import Key
    from freecell.player.online_store import OnlineStore


class Services:
    """Only `main.py` and `wiring` hold this. A feature is handed the services that it uses."""

    def __init__(self, shell: Shell, page: Page, device: Device, profile: Profile) -> None:
        self.has_used_relays = False
        self._shell = shell
        self._page = page
        self._device = device
        self._profile = profile

    def set_visible(self, is_visible: bool) -> None:
        if "solver" in vars(self):
            self.solver.set_visible(is_visible)

    @cached_property
    def solver(self) -> "SolverClient":
        from freecell.app.services.solver_client import SolverClient

        return SolverClient(self._device)

    @cached_property
    def opinions(self) -> "Opinions":
        from freecell.app.services.opinions import Opinions
        from freecell.player.known_lines import KnownLines

        profile = self._profile
        known = KnownLines(profile.cache)
        return Opinions(self.solver, known, profile.pars, profile.results, profile.hints)

    @cached_property
    def grader(self) -> "Grader":
        from freecell.app.services.grader import Grader

        return Grader(self._profile.grades, self.solver)

    @cached_property
    def lock(self) -> "DailyLock":
        from freecell.app.services.daily_lock import DailyLock

        profile = self._profile
        return DailyLock(
            self._shell.dialogs,
            self._device,
            profile.revealed,
            profile.results,
            profile.archive,
            profile.saves,
        )

    @cached_property
    def viewer(self) -> "Viewer":
        from freecell.app.services.viewer import Viewer

        shell = self._shell
        return Viewer(shell.board, self._page, shell.dialogs, shell.messages, self._device)

    @cached_property
    def sharing(self) -> "Sharing":
        from freecell.app.services.sharing import Sharing

        return Sharing(self._device, self._shell.dialogs, self._shell.messages)

    @cached_property
    def online_store(self) -> "OnlineStore":
        from freecell.player.online_store import OnlineStore

        return OnlineStore(self._profile.store, self._profile.cache, self._device.now)

    @cached_property
    def relays(self) -> "RelayAccess":
        from freecell.app.services.relay_access import RelayAccess

        self.has_used_relays = True
        return RelayAccess(
            self._device,
            self._profile.preferences,
            self.online_store,
            self._shell.dialogs,
            on_new_relays=lambda: self.publishing.collect(),
        )

    @cached_property
    def publishing(self) -> "Publishing":
        from freecell.app.services.publishing import Publishing

        return Publishing(
            self._device,
            self._profile.results,
            self._profile.archive,
            self.online_store,
            self.relays,
        )

    def follow_button(self, player: str) -> Node | None:
        from freecell.app.services.friends import follow_button

        def redraw() -> None:
            self._shell.panel.refresh()
            self._shell.notices.refresh()

        return follow_button(self.online_store, self._shell.messages, redraw, player)

    def ranked_key(self) -> "Key | None":
        """A link names the player only if they are in the rankings."""
        is_ranked = self._profile.preferences.settings.rankings and self.relays.is_ranked
        return self.online_store.key() if is_ranked else None

    def is_own_key(self, player: str) -> bool:
        key = self.online_store.key()
        return key is not None and key.public == player
