"""The end of a duel: its result, a rematch, and the opponent's game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from freecell.app.features.duel.screens import called_off, duel_summary, outcome_words
from freecell.app.features.duel.seat import Seat
from freecell.app.ports import BoardView
from freecell.app.routes import Command, Go, Screen, Watch
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.messages import Messages
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.app.shell.panel import Panel
from freecell.engine.game import Game
from freecell.language import _
from freecell.online.duel import Duel, Phase
from freecell.online.live import LiveDuel
from freecell.online.search import SearchState, rematch
from freecell.online.settlement import play_out
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import button, buttons, help_button

_Begin = Callable[[Duel], None]


@dataclass
class Endings:
    games: GameSwitcher
    dialogs: Dialogs
    notices: Notices
    view: BoardView
    panel: Panel
    messages: Messages
    relays: RelayAccess
    follow_button: Callable[[str], Node | None]
    go: Go

    def attend(self, seat: Seat, begin: _Begin) -> None:
        self.panel.watch(partial(self._summary, seat, begin), seat.scope)
        self.notices.watch(partial(self._way_out, seat), seat.scope)

    def report(self, seat: Seat) -> None:
        duel, outcome = seat.duel, seat.duel.result
        self.notices.refresh()
        self.panel.refresh()
        if outcome and outcome != seat.outcome_spoken:
            self.messages.announce(outcome_words(duel, outcome))
            if seat.may_celebrate and duel.mine.position.is_won:
                self.view.celebrate()
            seat.outcome_spoken, seat.may_celebrate = outcome, False
        if outcome and duel.opponent_wants_rematch and not (seat.rematch or seat.is_rematch_spoken):
            # The summary is out of sight while their game is being watched.
            self.messages.say(_("{name} asks for a rematch.").format(name=duel.opponent_name))
            seat.is_rematch_spoken = True

    def _way_out(self, seat: Seat) -> Notice | None:
        if seat.duel.phase is not Phase.WAITING:
            return None
        if not seat.duel.save.is_live:
            skip = button("", partial(_skip_to_end, seat.duel), _("See the result"))
            return Notice(_("You need not wait for the result."), (skip,), Rank.STANDING)
        text = _("You need not wait for the result.")
        return Notice(text, (button("", self.games.leave_duel, _("Leave")),), Rank.STANDING)

    def _summary(self, seat: Seat, begin: _Begin) -> Node | None:
        duel, leave = seat.duel, button("", self.games.leave_duel, _("Leave"))
        if duel.phase is Phase.CALLED_OFF:
            return called_off(leave, button("main", partial(self.go, Screen.DUEL), _("Duel")))
        if not duel.result:
            return None
        trouble = self.relays.trouble() if seat.rematch else ""
        is_unanswered = seat.rematch and seat.rematch.state is SearchState.LONELY and not trouble
        if is_unanswered:
            trouble = _("Your rival has not answered, and may have left.")
            next_duel = button("main", partial(self.go, Screen.DUEL), _("New duel"))
        else:
            offer = _("Accept rematch") if duel.opponent_wants_rematch else _("Rematch")
            title = _("Rematch asked…") if seat.rematch and not trouble else offer
            next_duel = button("main", partial(self._ask_again, seat, begin), title)
        watch = help_button("", partial(self._watch, seat), _("Their game"))
        follow = self.follow_button(duel.pairing.friend) if isinstance(duel, LiveDuel) else None
        return duel_summary(
            duel.opponent_name,
            duel.result,
            duel.mine.figures,
            duel.theirs.figures,
            node("p", trouble, role="status") if trouble else None,
            node("div.asides", follow),
            buttons(watch if duel.theirs.move_count else None, leave, next_duel),
        )

    def _watch(self, seat: Seat) -> None:
        mine = seat.save.game
        theirs = Game.of_line(mine.start, mine.number, seat.duel.theirs.moves())
        self.go(Watch(_("Their game"), theirs, is_own=False))

    def _ask_again(self, seat: Seat, begin: _Begin) -> None:
        if not isinstance(seat.duel, LiveDuel):
            self.go(Command.RACE_COMPUTER)
        elif not self.relays.has(Agreement.DUELS):
            self.relays.ask(
                Agreement.DUELS,
                _("Rematch"),
                None,
                lambda _dialog: self._ask_once_online(seat, begin),
            )
        elif not seat.rematch:
            asking = seat.scope.child()

            def withdraw_if_offline() -> None:
                if not self.relays.has(Agreement.DUELS):
                    asking.close()
                    seat.rematch = None
                self.panel.refresh()

            seat.rematch = search = rematch(
                self.relays.hold(asking, withdraw_if_offline), seat.duel
            )
            asking.own(search.close)
            search.on_change = lambda: begin(search.duel) if search.duel else self.panel.refresh()
            self.panel.refresh()

    def _ask_once_online(self, seat: Seat, begin: _Begin) -> None:
        self.dialogs.close()
        self._ask_again(seat, begin)


def _skip_to_end(duel: Duel) -> None:
    play_out(duel.save)
    duel.tick()
