"""A duel on the table. The duel's own record is the truth, and the table follows it."""

from functools import partial
from math import ceil

from freecell.app.features.duel.endings import Endings
from freecell.app.features.duel.ledger import Ledger
from freecell.app.features.duel.screens import countdown, opponent_progress, standing_by
from freecell.app.features.duel.seat import Seat
from freecell.app.ports import Device
from freecell.app.services.relay_access import RelayAccess, not_loaded
from freecell.app.session.events import Laid, Played
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.address import AddressBar
from freecell.app.shell.board import BoardPresenter, Change
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.messages import Messages
from freecell.app.shell.notices import Notice, Notices
from freecell.engine.game import Game
from freecell.language import _, pgettext
from freecell.online.computer import ComputerDuel
from freecell.online.duel import Duel, Phase
from freecell.online.live import LiveDuel
from freecell.online.sides import Status
from freecell.player.duels import Duels
from freecell.player.following import Following
from freecell.player.modes import DUEL, Referee
from freecell.player.results import Results
from freecell.player.save import Save
from freecell.scope import Scope
from freecell.ui.nodes import Sheet
from freecell.ui.view import Race
from freecell.ui.widgets import button
from freecell.ui.words import clock_text

_SPOKEN_EVERY = 13  # of the opponent's cards


class Races:
    def __init__(
        self,
        session: GameSession,
        games: GameSwitcher,
        board: BoardPresenter,
        dialogs: Dialogs,
        messages: Messages,
        notices: Notices,
        address: AddressBar,
        relays: RelayAccess,
        endings: Endings,
        ledger: Ledger,
        duels: Duels,
        results: Results,
        following: Following,
        device: Device,
    ) -> None:
        self._session = session
        self._games = games
        self._board = board
        self._dialogs = dialogs
        self._messages = messages
        self._notices = notices
        self._address = address
        self._relays = relays
        self._endings = endings
        self._ledger = ledger
        self._duels, self._results, self._following = duels, results, following
        self._device = device
        self._seat: Seat | None = None
        self._to_resign: Save | None = None  # once it has loaded
        # A notice would cover cards, and take taps, in the middle of a race.
        messages.watch(self._standing_by)

    def unsettled(self) -> list[Save]:
        """Return the duels that the player can go back to."""
        return [save for save in self._duels.games() if not self._results.has_ended(save)]

    def begin(self, duel: Duel) -> None:
        """Count a new duel down. Its cards are not shown until the count ends."""
        self._stand_up()
        save = self._games.new(Game.numbered(duel.save.number), DUEL)
        save.begun = True
        self._board.uncover()
        self._sit(save, duel)

    def follow(self, change: Change) -> None:
        """Keep in step with the table."""
        seat, session = self._seat, self._session
        is_ours = session.mode.referee is Referee.CONTEST
        if seat and seat.save is session.save:
            if isinstance(change, Played) and not self._is_overtaken(seat):
                seat.duel.play(session.game.actions()[-1])
            self._update()
        elif isinstance(change, Laid) and (change.is_chosen or is_ours):
            self._stand_up()
            if is_ours:
                self._resume(session.save)

    def resign(self) -> None:
        self._dialogs.close()
        if self._seat:
            self._seat.duel.resign()
        else:
            self._to_resign = self._session.save

    def tick(self) -> None:
        if self._seat:
            self._seat.duel.tick()
        if self._seat and self._is_overtaken(self._seat):
            self._update()
        self._draw()

    def _resume(self, save: Save) -> None:
        def take_up(is_loaded: bool) -> None:
            if not is_loaded:
                retry = button("", partial(self._games.switch_to, save), _("Try again"))
                self._notices.hold(Notice(not_loaded(), (retry,)), self._board.scope)
            # The duel may have gone on in another tab during the loading.
            elif (
                self._session.save is save
                and not self._seat
                and (kept := self._ledger.duels.read(save.id))
            ):
                handover = Scope(self._device)
                if kept.is_live:
                    self._sit(save, LiveDuel(self._relays.hold(handover), kept))
                else:
                    self._sit(save, ComputerDuel(self._device, kept))
                handover.close()

        if not (stored := self._ledger.duels.read(save.id)):
            self._games.leave_duel()
            self._ledger.duels.abandon(save.id)
            if self._results.has_ended(save):
                self._notices.tell(_("That duel is over."))
            else:
                self._notices.tell(_("That duel could not be opened."))
        elif stored.is_live:
            self._relays.load(Scope(self._device), take_up)
        else:
            take_up(True)

    def _sit(self, save: Save, duel: Duel) -> None:
        self._seat = seat = Seat(save, duel, self._device)
        seat.quarters_spoken = duel.theirs.cards_home // _SPOKEN_EVERY
        duel.on_change = self._update
        if isinstance(duel, LiveDuel):
            if friend := duel.pairing.friend:
                duel.opponent_name = self._following.name_of(friend)
            self._relays.hold(seat.scope, self._draw)
        if duel.phase is Phase.COUNTDOWN:
            seat.countdown = self._dialogs.open()
            self._address.point_at(f"game={save.id}")
        self._endings.attend(seat, self.begin)
        self._update()
        if save is self._to_resign:
            duel.resign()

    def _stand_up(self) -> None:
        """Leave the duel. If the player can still move, it waits under Unfinished."""
        if seat := self._seat:
            self._vacate(seat)
            self._ledger.leave(seat.save, seat.duel)

    def _vacate(self, seat: Seat) -> None:
        self._seat, seat.duel.on_change = None, lambda: None
        seat.scope.close()

    def _update(self) -> None:
        """Store the duel, unless another tab is ahead with it, and show how it stands."""
        seat, session = self._seat, self._session
        assert seat
        if seat.save is session.save and self._is_overtaken(seat):
            self._give_way(seat)
            return
        if seat.save is session.save:
            session.follow_race(seat.duel.mine.moves(), seat.duel.mine.milliseconds)
        if seat is self._seat:
            self._ledger.keep(seat.save, seat.duel)
            self._draw()

    def _is_overtaken(self, seat: Seat) -> bool:
        """Return whether the record has a move or an end of the player's that this tab lacks."""
        if not (record := self._duels.records.get(seat.save.id)):
            return not seat.duel.mine.has_ended and self._results.has_ended(seat.save)
        (line, status, _milliseconds), mine = record["mine"], seat.duel.mine
        return not mine.line.startswith(line) or status not in (Status.PLAYING, mine.status)

    def _give_way(self, seat: Seat) -> None:
        self._vacate(seat)
        stored = self._ledger.duels.read(seat.save.id)
        if stored and not seat.duel.mine.line.startswith(stored.mine.line):
            self._session.set_race(None)
            self._notices.tell(_("This duel has gone on in another tab."))
        else:
            self._resume(seat.save)

    def _draw(self) -> None:
        if not (seat := self._seat):
            return
        if seat.duel.phase is Phase.COUNTDOWN:
            self._count_down(seat)
        elif seat.countdown:
            seat.countdown = None
            self._games.switch_to(seat.save)
            if seat.duel.phase is Phase.PLAYING:
                go = self._messages.say(_("Go! The first to get every card home wins."))
                self._board.scope.own(go)
        else:
            self._show_race(seat)

    def _count_down(self, seat: Seat) -> None:
        seconds = seat.duel.countdown()
        seat.ticks.start(seconds % 1 + 0.01, self.tick)
        if seat.countdown:
            body = countdown(seat.duel.opponent_name, max(1, ceil(seconds)))
            seat.countdown.show(Sheet(_("Duel"), (body,)))

    def _show_race(self, seat: Seat) -> None:
        duel, seconds = seat.duel, seat.duel.seconds_left()
        if duel.phase in (Phase.PLAYING, Phase.WAITING):
            seat.ticks.start(seconds % 1 + 0.01 if seconds else 1, self.tick)
        rival = _("Rival") if duel.save.is_live else pgettext("progress bar", "Computer")
        clock, is_open = clock_text(ceil(seconds)), duel.phase is Phase.PLAYING
        self._session.set_race(Race(rival, duel.theirs.cards_home, clock, is_open))
        self._messages.refresh()
        self._endings.report(seat)
        if (quarters := duel.theirs.cards_home // _SPOKEN_EVERY) > seat.quarters_spoken:
            seat.quarters_spoken = quarters
            self._messages.announce(opponent_progress(duel))

    def _standing_by(self) -> str:
        if not (seat := self._seat) or self._board.exercise:
            return ""
        return standing_by(seat.duel, self._relays.trouble() if seat.duel.save.is_live else "")
