"""Counts each duel, and goes on settling those that the player has left."""

from collections.abc import Set

from freecell.app.ports import Device
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.app.session.session import GameSession
from freecell.app.shell.notices import Notices
from freecell.engine.outcomes import Outcome
from freecell.language import _
from freecell.online.duel import Duel
from freecell.online.identity import name_of
from freecell.online.live import LiveDuel
from freecell.player.duel_results import DuelResults, PastDuel
from freecell.player.following import Following
from freecell.player.modes import DUEL
from freecell.player.results import Results
from freecell.player.save import Save
from freecell.scope import Scope


class Ledger:
    def __init__(
        self,
        session: GameSession,
        duels: DuelResults,
        notices: Notices,
        relays: RelayAccess,
        results: Results,
        following: Following,
        device: Device,
    ) -> None:
        self.duels = duels
        self._session = session
        self._notices = notices
        self._relays = relays
        self._following = following
        self._results = results
        self._device = device
        self._seated = ""  # the id of the duel that this tab is in
        self._left = ""  # of one that may still lie on the table, behind the next one's countdown
        self._settling = Scope(device)
        self.duels.counted.listen(self._tell)

    def name_in(self, past: PastDuel) -> str:
        if not past.opponent:
            return _("Computer")
        return self._following.name_of(past.friend) if past.friend else name_of(past.opponent)

    def count_in_doubt(self) -> int:
        """Return how many duels have a result that is not final, or are left and have none yet."""
        unknown = [each for each in self.duels.unsettled() if not each.duel.outcome]
        return sum(result.is_in_doubt for result in self._results.of_mode(DUEL)) + len(unknown)

    def keep(self, save: Save, duel: Duel) -> None:
        self._seated = save.id
        self.duels.keep(save, duel.save, is_settled=_is_settled(duel))

    def leave(self, save: Save, duel: Duel) -> None:
        self._seated, self._left = "", save.id
        self.duels.leave(save, duel.save, is_settled=_is_settled(duel))
        self.settle()

    def settle(self) -> None:
        """Take over duels that have run out, and listen for the ends that are still to come."""
        self._settling.close()
        on_table = ({self._session.save.id} - {self._left}) | {self._seated}
        is_online = self._relays.has(Agreement.DUELS)
        self.duels.tidy(on_table, is_online=is_online)
        if is_online and any(each.save.id not in on_table for each in self.duels.unsettled()):
            self._settling = Scope(self._device)
            self._relays.load(self._settling, lambda is_loaded: self._listen(is_loaded, on_table))

    def _listen(self, is_loaded: bool, on_table: Set[str]) -> None:
        if is_loaded:
            self.duels.settle(self._relays.hold(self._settling), self._settling, on_table)

    def _tell(self, past: PastDuel) -> None:
        if past.id == self._seated or not past.ending:
            return
        text = {
            Outcome.WON: _("Your earlier duel with {name} counts as a win."),
            Outcome.LOST: _("Your earlier duel with {name} counts as a loss."),
            Outcome.DRAW: _("Your earlier duel with {name} counts as a draw."),
        }[past.ending.outcome]
        # A notice would cover cards in the middle of a race. The history has it in any case.
        if not self._session.runs_on:
            self._notices.tell(text.format(name=self.name_in(past)))


def _is_settled(duel: Duel) -> bool:
    return isinstance(duel, LiveDuel) and duel.is_settled
