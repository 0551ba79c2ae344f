"""The end of a duel: its result, a rematch, and the opponent's game."""

from typing import TYPE_CHECKING

from freecell.engine.game import Game
from freecell.online.duel import Duel, Phase, Result
from freecell.online.live import LiveDuel
from freecell.online.search import Search, SearchState, rematch
from freecell.online.sides import Outcome
from freecell.player.results import DRAWN, LOST, WON, result_of
from freecell.player.save import Mode, Save
from freecell.ui.nodes import Node
from freecell.ui.screens.duel import called_off, duel_summary, result_words
from freecell.ui.widgets import button

if TYPE_CHECKING:
    from freecell.app.app import App
    from freecell.app.online.hub import Online

_OUTCOMES = {Outcome.WON: WON, Outcome.LOST: LOST, Outcome.DRAW: DRAWN}


class Ending:
    def __init__(self, app: "App", online: "Online", save: Save, duel: Duel) -> None:
        self._app = app
        self._online = online
        self._save = save
        self._duel = duel
        self._rematch: Search | None = None
        self._told: Result | None = None
        self._told_of_rematch = False
        self._was_over = duel.phase is Phase.OVER

    def show(self) -> None:
        app, duel, page = self._app, self._duel, self._app.screen.page
        leave = button("", app.dealer.leave_duel, "Leave")
        if duel.phase is Phase.CALLED_OFF:
            page.show_panel(called_off(leave, button("main", self._online.lobby.show, "Duel")))
        if not (result := duel.result):
            return
        if result.is_final:
            self._record(result)
        friend = duel.pairing.friend if isinstance(duel, LiveDuel) else ""
        summary = duel_summary(
            duel,
            result,
            button("", self._watch, "Their game") if duel.theirs.move_count else None,
            leave,
            self._next_duel_button(),
            aside=self._online.follow_button(friend, self.show),
            is_unanswered=self._is_unanswered,
        )
        page.show_panel(summary)
        if result != self._told:
            app.screen.announce(result_words(duel, result))
            if not (self._told or self._was_over) and duel.mine.position.is_won:
                app.table.felt.celebrate()
            self._told = result
        if duel.opponent_wants_rematch and not (self._rematch or self._told_of_rematch):
            # The summary is out of sight while their game is being watched.
            app.screen.say(f"{duel.opponent_name} asks for a rematch.")
            self._told_of_rematch = True

    def leave(self) -> None:
        """A result that still waits for the opponent's last word is recorded as it stands."""
        if self._rematch:
            self._rematch.close()
            self._online.gateway.let_go(self)
        if result := self._duel.result:
            self._record(result)

    @property
    def _is_unanswered(self) -> bool:
        return self._rematch is not None and self._rematch.state is SearchState.LONELY

    def _next_duel_button(self) -> Node:
        if self._is_unanswered:
            return button("main", self._online.lobby.show, "New duel")
        offer = "Accept rematch" if self._duel.opponent_wants_rematch else "Rematch"
        return button("main", self._ask_again, "Rematch asked…" if self._rematch else offer)

    def _record(self, result: Result) -> None:
        app, save, duel = self._app, self._save, self._duel
        if not app.profile.results.of_save(save):
            ended = result_of(
                save, _OUTCOMES[result.outcome], duel.mine.move_count, int(app.device.now())
            )
            mode = Mode.DUEL if duel.save.is_live else Mode.COMPUTER
            app.profile.record(ended._replace(mode=mode, assisted=False), save.game)

    def _watch(self) -> None:
        mine = self._save.game
        theirs = Game.of_line(mine.start, mine.number, self._duel.theirs.moves())
        self._app.viewer.replay("Their game", theirs)

    def _ask_again(self) -> None:
        if not isinstance(self._duel, LiveDuel):
            self._online.lobby.race_computer()
        elif not self._rematch:
            self._rematch = search = rematch(
                self._online.gateway.hold(self, lambda: None), self._duel
            )

            def answered() -> None:
                if search.duel:
                    self._online.duels.begin(search.duel)
                else:
                    self.show()

            search.on_change = answered
            self.show()
