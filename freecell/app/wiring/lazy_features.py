"""Builds each feature that has a state of its own, when it is first wanted."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from freecell.app.input.selection import Selection
from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.services.services import Services
from freecell.app.session.recorder import ResultRecorder
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.shell import Shell
from freecell.player.profile import Profile

if TYPE_CHECKING:
    from freecell.app.features.coach.advisor import Advisor
    from freecell.app.features.coach.hints import Hints
    from freecell.app.features.coach.loss_warning import LossWarning
    from freecell.app.features.coach.review import Reviews
    from freecell.app.features.duel.invitations import Invitations
    from freecell.app.features.duel.ledger import Ledger
    from freecell.app.features.duel.lobby import Lobby
    from freecell.app.features.duel.races import Races
    from freecell.app.features.duel.searching import Searching
    from freecell.app.features.learn.controller import Learn
    from freecell.app.features.rankings.controller import RankingsPage
    from freecell.app.features.solo.fresh import FreshDeals
    from freecell.app.features.solo.numbered import NumberedDeals
    from freecell.app.features.summary.controller import WinSummary
    from freecell.app.features.transfer.backups import Backups


@dataclass
class LazyFeatures:
    session: GameSession
    games: GameSwitcher
    recorder: ResultRecorder
    shell: Shell
    selection: Selection
    services: Services
    profile: Profile
    device: Device
    go: Go
    has_raced: bool = False

    @cached_property
    def fresh(self) -> "FreshDeals":
        from freecell.app.features.solo.fresh import FreshDeals

        telling = self.shell.messages, self.shell.thinking
        return FreshDeals(
            self.session,
            self.games,
            *telling,
            self.profile,
            lambda: self.services.grader,
            self.device,
        )

    @cached_property
    def numbered(self) -> "NumberedDeals":
        from freecell.app.features.solo.numbered import NumberedDeals

        around = self.shell.dialogs, self.shell.notices, self.shell.address
        return NumberedDeals(self.session, self.games, *around, self.profile, self.go)

    @cached_property
    def summary(self) -> "WinSummary":
        from freecell.app.features.summary.controller import WinSummary

        shell, services = self.shell, self.services
        on_show = self.session, shell.board, shell.panel, shell.messages
        return WinSummary(
            *on_show, self.profile, self.device, services.opinions, services.follow_button, self.go
        )

    @cached_property
    def advisor(self) -> "Advisor":
        from freecell.app.features.coach.advisor import Advisor

        shell = self.shell
        telling = shell.messages, shell.notices, shell.thinking
        return Advisor(
            self.session, shell.board, self.selection, *telling, self.services.solver, self.go
        )

    @cached_property
    def hints(self) -> "Hints":
        from freecell.app.features.coach.hints import Hints

        coaching = self.advisor, self.shell.thinking, self.services.opinions, self.services.lock
        return Hints(self.session, self.profile.preferences, *coaching, self.device)

    @cached_property
    def reviews(self) -> "Reviews":
        from freecell.app.features.coach.review import Reviews

        services = self.services
        coaching = services.solver, services.opinions, self.profile.pars, services.viewer
        return Reviews(self.session, self.games, *coaching, self.shell.set_exercise, self.go)

    @cached_property
    def loss_warning(self) -> "LossWarning":
        from freecell.app.features.coach.loss_warning import LossWarning

        coaching = self.advisor, self.services.solver, self.services.lock
        return LossWarning(self.session, self.shell.board, self.profile.preferences, *coaching)

    @cached_property
    def learn(self) -> "Learn":
        from freecell.app.features.learn.controller import Learn

        shell, profile = self.shell, self.profile
        on_show = shell.dialogs, shell.messages, shell.board.view, shell.set_exercise
        return Learn(*on_show, profile.lessons, profile.preferences, self.device, self.go)

    @cached_property
    def backups(self) -> "Backups":
        from freecell.app.features.transfer.backups import Backups

        shell, sharing = self.shell, self.services.sharing
        return Backups(
            shell.dialogs,
            shell.notices,
            shell.board,
            self.session,
            self.profile,
            sharing,
            self.device,
            self.go,
        )

    @cached_property
    def rankings(self) -> "RankingsPage":
        from freecell.app.features.rankings.controller import RankingsPage

        services = self.services
        online = services.relays, services.publishing, services.online_store
        return RankingsPage(*online, services.opinions, self.device, self.go)

    @cached_property
    def ledger(self) -> "Ledger":
        from freecell.app.features.duel.ledger import Ledger

        around = self.shell.notices, self.services.relays, self.profile, self.device
        return Ledger(self.session, self.recorder, *around)

    @cached_property
    def races(self) -> "Races":
        from freecell.app.features.duel.endings import Endings
        from freecell.app.features.duel.races import Races

        self.has_raced = True
        shell, services = self.shell, self.services
        on_show = shell.dialogs, shell.notices, shell.board.view, shell.panel, shell.messages
        endings = Endings(self.games, *on_show, services.relays, services.follow_button, self.go)
        around = shell.board, shell.dialogs, shell.messages, shell.notices, shell.address
        ending = services.relays, endings, self.ledger
        return Races(self.session, self.games, *around, *ending, self.profile, self.device)

    @cached_property
    def searching(self) -> "Searching":
        from freecell.app.features.duel.searching import Searching

        return Searching(self.services.relays, self.races.begin, partial(self.go, Screen.DUEL))

    @cached_property
    def lobby(self) -> "Lobby":
        from freecell.app.features.duel.lobby import Lobby

        duels = self.races, self.ledger, self.searching, self.shell.dialogs
        helpers = self.services.relays, self.services.solver
        return Lobby(*duels, *helpers, self.profile, self.device, self.go)

    @cached_property
    def invitations(self) -> "Invitations":
        from freecell.app.features.duel.invitations import Invitations

        shell, services = self.shell, self.services
        duels = self.races, self.ledger, self.searching, shell.dialogs, shell.address
        helpers = services.relays, services.sharing, services.online_store
        return Invitations(*duels, *helpers, self.device, self.go)
