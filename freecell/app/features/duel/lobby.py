"""The duel page, and finding an opponent among strangers or in the computer."""

from dataclasses import dataclass
from functools import partial

from freecell.app.features.duel.ledger import Ledger
from freecell.app.features.duel.matchmaking import Matchmaking
from freecell.app.features.duel.races import Races
from freecell.app.features.duel.screens import duel_record
from freecell.app.ports import Device
from freecell.app.routes import Command, Go, OnlineSettings, Screen, StoredGame
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.app.services.solver_client import SolverClient
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.deals import deal, fresh_deal
from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD
from freecell.language import _
from freecell.online.computer import ComputerDuel, Level, plan_race
from freecell.player.modes import DUEL, SOLO
from freecell.player.online_store import OnlineStore
from freecell.player.results import Results
from freecell.player.scores import scores
from freecell.player.settings import Preferences
from freecell.solver.verdicts import Verdict, Winnable
from freecell.ui.nodes import Node, Sheet
from freecell.ui.widgets import (
    action_row,
    button,
    buttons,
    choice,
    error_line,
    icon,
    quiet,
    row,
    rows,
    waiting,
)
from freecell.ui.words import duel_rules


@dataclass
class Lobby:
    races: Races
    ledger: Ledger
    matchmaking: Matchmaking
    dialogs: Dialogs
    relays: RelayAccess
    solver: SolverClient
    store: OnlineStore
    results: Results
    preferences: Preferences
    device: Device
    go: Go

    def show(self, error: str = "") -> None:
        self.ledger.settle()
        go_back, results = None, self.results
        if unsettled := self.races.unsettled():
            resume = partial(self.go, StoredGame(unsettled[0].id))
            go_back = button("main", resume, _("Back to your duel"))
        style = "" if go_back else "main"
        record = scores(results, DUEL, STANDARD, after=results.counted_from())
        settings = partial(self.go, OnlineSettings(back=Screen.DUEL))
        body = (
            quiet(duel_rules()),
            buttons(go_back, button(style, self.play_online, icon("globe"), _("Play online"))),
            rows(self._friend_row(), self._withdraw_row(), self._computer_row(), self._level_row()),
            error_line(error),
            duel_record(record.outcomes, self.ledger.count_in_doubt()),
            rows(row("radio-tower", _("Online settings"), settings)),
        )
        dialog = self.dialogs.open(Sheet(_("Duel"), body, partial(self.go, Screen.MENU)))
        redraw = partial(dialog.timer().start, 0, self.show)
        dialog.own(self.ledger.duels.counted.listen(lambda _past: redraw()))

    def play_online(self) -> None:
        others = (rows(self._friend_row(), self._computer_row()),)
        watch = partial(self.matchmaking.watch, back=self.show, other_ways=others)
        self.relays.ask(Agreement.DUELS, _("Play online"), self.show, watch)

    def race_computer(self) -> None:
        number = fresh_deal(self.device.random_below)

        def solved(verdict: Verdict) -> None:
            if not isinstance(verdict, Winnable):
                self.show(_("That did not work. Try again."))
                return
            plan = plan_race(self.device, number, verdict.line, self._winning_times(), self._level)
            self.races.begin(ComputerDuel(self.device, plan))

        body = (waiting(_("The computer is getting ready…")),)
        dialog = self.dialogs.open(Sheet(_("Play the computer"), body, self.show))
        self.solver.verdict(dialog, deal(number), solved, patience=45, polish=0.1)

    @property
    def _level(self) -> Level:
        chosen = self.preferences.settings.computer
        return next((level for level in Level if level == chosen), Level.MY_PACE)

    def _winning_times(self) -> list[int]:
        solo = scores(self.results, SOLO, STANDARD)
        games = zip(solo.deals, solo.outcomes, solo.assisted, solo.seconds, strict=True)
        return [
            time for deal, end, helped, time in games if deal and end is Outcome.WON and not helped
        ]

    def _friend_row(self) -> Node:
        state = _("Your invitation is open") if self._has_invitation() else ""
        return row("users", _("Play with a friend"), partial(self.go, Command.INVITE), state)

    def _withdraw_row(self) -> Node | None:
        withdraw = partial(self.go, Command.WITHDRAW_INVITATION)
        is_open = self._has_invitation()
        return action_row("x", _("Withdraw the invitation"), withdraw) if is_open else None

    def _has_invitation(self) -> bool:
        hosting = self.store.hosting()
        return hosting is not None and not hosting.has_lapsed(self.device.now())

    def _computer_row(self) -> Node:
        return row("bot", _("Play the computer"), self.race_computer)

    def _level_row(self) -> Node:
        names: dict[str, str] = {
            Level.MY_PACE: _("My pace"),
            Level.GENTLE: _("Gentle"),
            Level.STEADY: _("Steady"),
            Level.QUICK: _("Quick"),
        }
        change = self.preferences.change
        return choice(_("Its speed"), names, self._level, lambda level: change(computer=level))
