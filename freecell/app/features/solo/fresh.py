"""A new deal: by chance, of a grade, or under other rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from freecell.app.ports import Device
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.messages import Messages
from freecell.app.shell.thinking import Thinking
from freecell.engine.deals import WINNABLE_DEALS, fresh_deal
from freecell.engine.game import Game
from freecell.engine.position import STANDARD
from freecell.language import _
from freecell.player.deal_records import played_deals
from freecell.player.known_grades import KnownGrades
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.scope import Scope
from freecell.solver.grades import Grade
from freecell.solver.winnable_deals import winnable_deals

if TYPE_CHECKING:
    from freecell.app.services.grader import Grader

_Lay = Callable[[Game], None]


@dataclass
class FreshDeals:
    session: GameSession
    games: GameSwitcher
    messages: Messages
    thinking: Thinking
    preferences: Preferences
    results: Results
    saves: Saves
    grades: KnownGrades
    grader: Callable[[], "Grader"]  # loaded only if every known deal of a grade has been played
    device: Device

    def replace_game(self) -> None:
        """Carry out New deal."""
        self.session.require_leaving()
        self._draw(self.preferences.settings.grade, self.games.new_deal)

    def open_by_link(self, grade: Grade | None) -> None:
        """A link loses no game: the one on the table waits."""

        def lay(game: Game) -> None:
            self.games.switch_to(self.games.new(game))

        if grade:
            self._draw_graded(grade, lay)
        else:
            self._draw(self.preferences.settings.grade, lay)

    def _draw(self, grade: Grade | None, lay: _Lay) -> None:
        rules, random_below = self.preferences.settings.rules, self.device.random_below
        if rules != STANDARD:
            deals = winnable_deals(rules)
            lay(Game.numbered(deals[random_below(len(deals))], rules))
        elif grade:
            self._draw_graded(grade, lay)
        else:
            lay(Game.numbered(fresh_deal(random_below)))

    def _draw_graded(self, grade: Grade, lay: _Lay) -> None:
        grades, random_below, save = self.grades, self.device.random_below, self.session.save
        at_hand = {each.game.number or 0 for each in (save, save.replaced) if each}
        played = played_deals(self.results) | self.saves.deals() | at_hand

        def found(deal: int | None) -> None:
            self.thinking.stop()
            if not deal:
                self.messages.say(_("That did not work. Try again."))
            elif deal in played:
                self._draw_graded(grade, lay)
            else:
                lay(Game.numbered(deal))
                if not grades.unplayed(grade, played | {deal}, random_below):
                    # So that the next one needs no wait.
                    self._search(Scope(self.device), grade, lambda _deal: None, urgent=False)

        if deal := grades.unplayed(grade, played, random_below):
            found(deal)
        else:
            self.games.switch_to(self.session.save)  # to wait in front of the table
            self._search(self.thinking.start(_("Finding a deal…")), grade, found, urgent=True)

    def _search(
        self, scope: Scope, grade: Grade, then: Callable[[int | None], None], *, urgent: bool
    ) -> None:
        self.grader().find(
            scope, grade, self.device.random_below(WINNABLE_DEALS), then, urgent=urgent
        )
