"""Builds each part of the coach when it is first wanted."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from freecell.app.input.selection import Selection
from freecell.app.ports import Device
from freecell.app.routes import Go
from freecell.app.services.services import Services
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.shell import Shell
from freecell.player.profile import Profile

if TYPE_CHECKING:
    from freecell.app.features.coach.advisor import Advisor
    from freecell.app.features.coach.hints import Hints
    from freecell.app.features.coach.loss_warning import LossWarning
    from freecell.app.features.coach.review import Reviews


@dataclass
class CoachFeatures:
    session: GameSession
    games: GameSwitcher
    shell: Shell
    selection: Selection
    services: Services
    profile: Profile
    device: Device
    go: Go

    @cached_property
    def advisor(self) -> "Advisor":
        from freecell.app.features.coach.advisor import Advisor

        shell = self.shell
        return Advisor(
            self.session,
            shell.board,
            self.selection,
            shell.messages,
            shell.notices,
            shell.thinking,
            self.services.solver,
            self.go,
        )

    @cached_property
    def hints(self) -> "Hints":
        from freecell.app.features.coach.hints import Hints

        services = self.services
        return Hints(
            self.session,
            self.profile.preferences,
            self.advisor,
            self.shell.thinking,
            services.opinions,
            services.lock,
            self.profile.helped,
            self.device,
            self.go,
        )

    @cached_property
    def reviews(self) -> "Reviews":
        from freecell.app.features.coach.review import Reviews

        services = self.services
        return Reviews(
            self.session,
            self.games,
            services.solver,
            services.opinions,
            self.profile.pars,
            self.profile.studies,
            self.profile.helped,
            services.lock,
            services.viewer,
            self.shell.set_exercise,
            self.go,
        )

    @cached_property
    def loss_warning(self) -> "LossWarning":
        from freecell.app.features.coach.loss_warning import LossWarning

        services = self.services
        return LossWarning(
            self.session,
            self.shell.board,
            self.profile.preferences,
            self.advisor,
            services.solver,
            services.lock,
        )

    def show_answer(self) -> None:
        from freecell.app.features.coach.solution import Solution

        services = self.services
        Solution(
            self.session,
            self.games,
            self.advisor,
            self.shell.thinking,
            services.solver,
            services.opinions,
            services.lock,
            services.viewer,
        ).show()
