"""Builds each feature that has a state of its own, when it is first wanted."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from freecell.app.input.selection import Selection
from freecell.app.ports import Device
from freecell.app.routes import Go
from freecell.app.services.services import Services
from freecell.app.session.recorder import ResultRecorder
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.shell import Shell
from freecell.app.wiring.coach_features import CoachFeatures
from freecell.app.wiring.duel_features import DuelFeatures
from freecell.player.profile import Profile

if TYPE_CHECKING:
    from freecell.app.features.daily.playing import DailyGames
    from freecell.app.features.daily.won_day import WonDay
    from freecell.app.features.learn.controller import Learn
    from freecell.app.features.morning import Morning
    from freecell.app.features.practice.controller import Practising
    from freecell.app.features.rankings.controller import RankingsPage
    from freecell.app.features.solo.fresh import FreshDeals
    from freecell.app.features.solo.numbered import NumberedDeals
    from freecell.app.features.summary.controller import WinSummary
    from freecell.app.features.sync.controller import SyncPage
    from freecell.app.features.sync.running import RunningSync
    from freecell.app.features.transfer.backups import Backups
    from freecell.app.features.transfer.importing import Importing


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
    is_mid_move: Callable[[], bool]
    has_synced: bool = False

    def __post_init__(self) -> None:
        session, games, shell, services = self.session, self.games, self.shell, self.services
        profile, device, go = self.profile, self.device, self.go
        self.coach = CoachFeatures(
            session, games, shell, self.selection, services, profile, device, go
        )
        self.duels = DuelFeatures(
            session, games, self.recorder, shell, services, profile, device, go
        )

    @cached_property
    def fresh(self) -> "FreshDeals":
        from freecell.app.features.solo.fresh import FreshDeals

        shell, profile = self.shell, self.profile
        return FreshDeals(
            self.session,
            self.games,
            shell.messages,
            shell.thinking,
            profile.preferences,
            profile.results,
            profile.saves,
            profile.grades,
            lambda: self.services.grader,
            self.device,
        )

    @cached_property
    def numbered(self) -> "NumberedDeals":
        from freecell.app.features.solo.numbered import NumberedDeals

        shell, profile = self.shell, self.profile
        return NumberedDeals(
            self.session,
            self.games,
            shell.dialogs,
            shell.notices,
            shell.address,
            profile.preferences,
            profile.results,
            shell.thinking,
            lambda: self.services.solver,
            self.device,
            self.go,
        )

    @cached_property
    def summary(self) -> "WinSummary":
        from freecell.app.features.summary.controller import WinSummary

        shell, services, profile = self.shell, self.services, self.profile
        return WinSummary(
            self.session,
            shell.board,
            shell.panel,
            shell.messages,
            profile.results,
            profile.pars,
            profile.revealed,
            profile.to_beat,
            self.device,
            services.opinions,
            services.follow_button,
            self.go,
        )

    @cached_property
    def morning(self) -> "Morning":
        from freecell.app.features.morning import Morning

        shell, profile = self.shell, self.profile
        return Morning(
            self.session,
            shell.board,
            shell.panel,
            shell.notices,
            shell.messages,
            profile.results,
            profile.revealed,
            self.device,
            self.go,
        )

    @cached_property
    def dailies(self) -> "DailyGames":
        from freecell.app.features.daily.playing import DailyGames

        services, profile = self.services, self.profile
        return DailyGames(
            self.session,
            self.games,
            self.shell.board,
            self.shell.messages,
            self.shell.notices,
            profile.preferences,
            profile.results,
            profile.to_beat,
            self.device,
            services.is_own_key,
            services.follow_button,
        )

    @cached_property
    def won_day(self) -> "WonDay":
        from freecell.app.features.daily.won_day import WonDay

        profile = self.profile
        return WonDay(
            self.shell.dialogs,
            profile.results,
            profile.archive,
            profile.to_beat,
            self.services.opinions,
            self.go,
        )

    def show_daily_page(self, month: date | None = None) -> None:
        from freecell.app.features.daily.controller import DailyPage

        services, profile, device, friends = self.services, self.profile, self.device, None
        if profile.following.players():
            from freecell.app.features.rankings.friends_today import FriendsToday

            friends = FriendsToday(services.relays, services.online_store, device, self.go).watch
        DailyPage(
            self.shell.dialogs.open(),
            profile.results,
            profile.saves,
            profile.revealed,
            device,
            services.opinions,
            self.go,
            month,
        ).show(friends)

    @cached_property
    def learn(self) -> "Learn":
        from freecell.app.features.learn.controller import Learn

        shell, profile = self.shell, self.profile
        return Learn(
            shell.dialogs,
            shell.messages,
            shell.board.view,
            shell.set_exercise,
            profile.lessons,
            profile.preferences,
            self.device,
            self.go,
        )

    @cached_property
    def practising(self) -> "Practising":
        from freecell.app.features.practice.controller import Practising

        shell, profile = self.shell, self.profile
        return Practising(
            self.session,
            self.services.solver,
            shell.set_exercise,
            profile.studies,
            profile.practised,
            profile.results,
            profile.helped,
            self.device,
            self.go,
        )

    @cached_property
    def importing(self) -> "Importing":
        from freecell.app.features.transfer.importing import Importing

        shell, profile = self.shell, self.profile
        return Importing(
            shell.dialogs,
            shell.notices,
            shell.board,
            self.session,
            profile.store,
            profile.preferences,
            profile.results,
            profile.saves,
        )

    @cached_property
    def backups(self) -> "Backups":
        from freecell.app.features.transfer.backups import Backups

        return Backups(
            self.shell.dialogs,
            self.session,
            self.profile.store,
            self.importing,
            self.services.sharing,
            self.device,
            self.go,
        )

    @cached_property
    def sync(self) -> "RunningSync":
        from freecell.app.features.sync.arrivals import Arrivals
        from freecell.app.features.sync.running import RunningSync
        from freecell.player.sync_settings import SyncSettings, about_record

        self.has_synced = True
        shell, services, profile, device = self.shell, self.services, self.profile, self.device
        sync = RunningSync(
            SyncSettings(profile.online, device.now),
            profile.store,
            profile.cache,
            services.relays,
            shell.board.view,
            shell.notices,
            device,
            lambda: about_record(profile.results, device.now()),
        )
        Arrivals(
            sync,
            self.session,
            shell.messages,
            services.online_store,
            device,
            self.is_mid_move,
            lambda: services.publishing.collect(),
        )
        profile.preferences.changed.listen(lambda _settings: sync.follow())
        return sync

    @cached_property
    def sync_page(self) -> "SyncPage":
        from freecell.app.features.sync.controller import SyncPage

        services = self.services
        return SyncPage(
            self.sync, self.shell.dialogs, services.relays, services.sharing, self.device, self.go
        )

    @cached_property
    def rankings(self) -> "RankingsPage":
        from freecell.app.features.rankings.controller import RankingsPage

        services = self.services
        return RankingsPage(
            services.relays,
            services.publishing,
            services.online_store,
            self.profile.results,
            services.opinions,
            self.device,
            self.go,
        )
