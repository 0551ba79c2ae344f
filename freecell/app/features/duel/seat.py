"""What this tab holds for as long as it is in one duel."""

from freecell.app.shell.dialogs import Dialog
from freecell.online.duel import Duel, Phase
from freecell.online.duel_save import DuelOutcome
from freecell.online.search import Search
from freecell.player.save import Save
from freecell.scope import Scope
from freecell.timer import Scheduler


class Seat:
    def __init__(self, save: Save, duel: Duel, scheduler: Scheduler) -> None:
        self.save = save
        self.duel = duel
        self.scope = Scope(scheduler)  # until the player leaves
        self.scope.own(duel.close)
        self.ticks = self.scope.timer()
        self.countdown: Dialog | None = None  # until the count ends
        self.rematch: Search | None = None
        # So that each thing is said once.
        self.quarters_spoken = 0
        self.outcome_spoken: DuelOutcome | None = None
        self.is_rematch_spoken = False
        self.may_celebrate = duel.phase is not Phase.OVER
