"""Builds each part of the duels when it is first wanted."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.services.services import Services
from freecell.app.session.recorder import ResultRecorder
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.shell import Shell
from freecell.player.profile import Profile

if TYPE_CHECKING:
    from freecell.app.features.duel.invitations import Invitations
    from freecell.app.features.duel.ledger import Ledger
    from freecell.app.features.duel.lobby import Lobby
    from freecell.app.features.duel.matchmaking import Matchmaking
    from freecell.app.features.duel.races import Races
    from freecell.app.features.duel.searching import Searching
    from freecell.online.duel import Duel


@dataclass
class DuelFeatures:
    session: GameSession
    games: GameSwitcher
    recorder: ResultRecorder
    shell: Shell
    services: Services
    profile: Profile
    device: Device
    go: Go
    has_raced: bool = False

    @cached_property
    def ledger(self) -> "Ledger":
        from freecell.app.features.duel.ledger import Ledger
        from freecell.player.duel_results import DuelResults

        profile = self.profile
        duels = DuelResults(profile.duels, profile.results, self.device.now, self.recorder.record)
        return Ledger(
            self.session,
            duels,
            self.shell.notices,
            self.services.relays,
            profile.results,
            profile.following,
            self.device,
        )

    @cached_property
    def races(self) -> "Races":
        from freecell.app.features.duel.endings import Endings
        from freecell.app.features.duel.races import Races

        self.has_raced = True
        shell, services, profile = self.shell, self.services, self.profile
        endings = Endings(
            self.games,
            shell.dialogs,
            shell.notices,
            shell.board.view,
            shell.panel,
            shell.messages,
            services.relays,
            services.follow_button,
            self.go,
        )
        return Races(
            self.session,
            self.games,
            shell.board,
            shell.dialogs,
            shell.messages,
            shell.notices,
            shell.address,
            services.relays,
            endings,
            self.ledger,
            profile.duels,
            profile.results,
            profile.following,
            self.device,
        )

    @cached_property
    def searching(self) -> "Searching":
        from freecell.app.features.duel.searching import Searching

        self.has_raced = True
        return Searching(self.services.relays, self._begin_duel, partial(self.go, Screen.DUEL))

    @cached_property
    def matchmaking(self) -> "Matchmaking":
        from freecell.app.features.duel.matchmaking import Matchmaking

        shell = self.shell
        return Matchmaking(
            self.session,
            shell.board,
            shell.dialogs,
            shell.notices,
            self.services.relays,
            self.device,
            self.races.begin,
        )

    def _begin_duel(self, duel: "Duel") -> None:
        self.matchmaking.stop()
        self.races.begin(duel)

    @cached_property
    def lobby(self) -> "Lobby":
        from freecell.app.features.duel.lobby import Lobby

        services, profile = self.services, self.profile
        return Lobby(
            self.races,
            self.ledger,
            self.matchmaking,
            self.shell.dialogs,
            services.relays,
            services.solver,
            services.online_store,
            profile.results,
            profile.preferences,
            self.device,
            self.go,
        )

    @cached_property
    def invitations(self) -> "Invitations":
        from freecell.app.features.duel.invitations import Invitations

        shell, services = self.shell, self.services
        return Invitations(
            self.races,
            self.ledger,
            self.searching,
            shell.dialogs,
            shell.address,
            services.relays,
            services.sharing,
            services.online_store,
            self.device,
            self.go,
        )
