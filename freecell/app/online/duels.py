"""A duel on the table. The duel's own record is the truth, and the table follows it."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from freecell.app.online.endings import Ending
from freecell.app.table import Change
from freecell.engine.game import Game
from freecell.online.computer import ComputerDuel
from freecell.online.duel import Duel, Phase
from freecell.online.live import LiveDuel
from freecell.player.save import Mode, Save
from freecell.timer import Timer
from freecell.ui.nodes import Sheet
from freecell.ui.screens.duel import countdown, standing_by
from freecell.ui.view import Race
from freecell.ui.words import clock_text

if TYPE_CHECKING:
    from freecell.app.app import App
    from freecell.app.online.hub import Online

_LAST_WORD_SECONDS = 5  # to get a resignation out after the player has moved on
_SPOKEN_EVERY = 13  # of the opponent's cards


class Duels:
    def __init__(self, app: "App", online: "Online") -> None:
        self._app = app
        self._online = online
        self._store = online.store
        self._ticks = Timer(app.device)
        self._seat: tuple[Save, Duel, Ending] | None = None
        self._notice = ""
        self._is_counting = False  # the countdown's sheet is still to be closed
        self._quarters_spoken = 0

    def unfinished(self) -> list[Save]:
        saves = self._app.profile.saves.all()
        duels = (save for save in saves if save.mode is Mode.DUEL)
        return [save for save in duels if not self._app.profile.results.of_save(save)]

    def begin(self, duel: Duel) -> None:
        """Count a new duel down. Its cards are not shown until the count ends."""
        app = self._app
        self._stand_up()
        save = app.dealer.save_for(Game.numbered(duel.save.number), Mode.DUEL)
        save.begun = True
        app.profile.saves.store(save)
        app.stop_watching()
        app.screen.page.set_link(f"game={save.id}")
        self._sit(save, duel)

    def notice(self, change: Change) -> None:
        """Keep in step with the table."""
        table = self._app.table
        if self._seat and self._seat[0] is table.save:
            self._notice = ""
            if change is Change.PLAYED and not self._seat[1].play(table.game.actions()[-1]):
                self._rebuild(*self._seat[:2])
            self._update()
        elif change is Change.LAID:
            self._stand_up()
            if table.save.mode is Mode.DUEL:
                self._resume(table.save)

    def resign(self) -> None:
        self._app.screen.close()
        if self._seat:
            self._seat[1].resign()

    def tick(self) -> None:
        if self._seat:
            self._seat[1].tick()
            self._draw()

    def _resume(self, save: Save) -> None:
        app, gateway, stored = self._app, self._online.gateway, self._store.duel(save.id)

        def take_up() -> None:
            # The duel may have gone on in another tab while the kit was loading.
            if app.table.save is save and not self._seat and (kept := self._store.duel(save.id)):
                duel: Duel
                if kept.is_live:
                    duel = LiveDuel(gateway.hold(save, lambda: None), kept)
                else:
                    duel = ComputerDuel(app.device, kept)
                self._sit(save, duel)
                gateway.let_go(save)

        if stored is None:
            app.screen.warn("That duel’s record cannot be read, so it cannot go on.")
            app.device.later(0, partial(self._abandon, save))
        elif stored.is_live:
            gateway.load(take_up)
        else:
            take_up()

    def _abandon(self, save: Save) -> None:
        if self._app.table.save is save:
            self._app.dealer.leave_duel()
        self._app.profile.saves.discard(save)

    def _sit(self, save: Save, duel: Duel) -> None:
        self._seat = save, duel, Ending(self._app, self._online, save, duel)
        self._notice, self._quarters_spoken = "", duel.theirs.cards_home // _SPOKEN_EVERY
        duel.on_change = self._update
        if duel.save.is_live:
            self._online.gateway.hold(duel, self._draw)
        if self._app.table.save is save:
            self._rebuild(save, duel)
        self._update()

    def _stand_up(self) -> None:
        """Leave the duel. If it is not over, it waits under Unfinished while its clock runs on."""
        if not self._seat:
            return
        (save, duel, ending), self._seat = self._seat, None
        app, gateway = self._app, self._online.gateway
        self._ticks.stop()
        self._is_counting = False
        duel.on_change = lambda: None
        ending.leave()
        if duel.phase in (Phase.OVER, Phase.CALLED_OFF):
            app.profile.saves.discard(save)
            self._store.discard_duel(save.id)

        def hang_up() -> None:
            duel.close()
            gateway.let_go(duel)

        if isinstance(duel, LiveDuel) and duel.result and not duel.is_delivered:
            app.device.later(_LAST_WORD_SECONDS, hang_up)
        else:
            hang_up()

    def _rebuild(self, save: Save, duel: Duel) -> None:
        if tuple(save.game.moves()) != (moves := duel.mine.moves()):
            save.game = Game.numbered(duel.save.number)
            if moves:
                save.game.record(moves)
            self._app.table.redraw()

    def _update(self) -> None:
        """Store the duel, unless another tab is ahead with it, and show how it stands."""
        assert self._seat
        (save, duel, ending), table = self._seat, self._app.table
        if table.save is save:
            save.milliseconds = duel.mine.milliseconds
            table.keep()
            if table.is_stale:
                self._seat = None
                duel.close()
                self._online.gateway.let_go(duel)
                table.set_race(None)
                self._app.screen.warn("This duel is being played in another tab.")
                return
        self._store.keep_duel(save.id, duel.save)
        self._draw()
        if table.save is save:
            ending.show()

    def _draw(self) -> None:
        if not self._seat:
            return
        (save, duel, _), app = self._seat, self._app
        if duel.phase is Phase.COUNTDOWN:
            self._ticks.start(duel.countdown() % 1 + 0.01, self.tick)
            body = countdown(duel.opponent_name, max(1, ceil(duel.countdown())))
            app.screen.open(Sheet("Duel", (body,)))
            self._is_counting = True
            return
        if self._is_counting:
            self._is_counting = False
            app.screen.close()
        if app.table.save is not save:
            app.dealer.switch_to(save, f"game={save.id}")
            app.screen.say("Go! The first to bring 52 home wins.")
            return
        if duel.phase in (Phase.PLAYING, Phase.WAITING):
            self._ticks.start(
                duel.seconds_left() % 1 + 0.01 if duel.seconds_left() else 1, self.tick
            )
        app.table.set_race(
            Race(
                rival="Rival" if duel.save.is_live else "Computer",
                cards_home=duel.theirs.cards_home,
                clock=clock_text(ceil(duel.seconds_left())),
                is_open=duel.phase is Phase.PLAYING,
            )
        )
        self._comment(duel)

    def _comment(self, duel: Duel) -> None:
        screen = self._app.screen
        trouble = self._online.gateway.trouble() if duel.save.is_live else ""
        if (notice := standing_by(duel, trouble)) != self._notice:
            self._notice = notice
            # A notice would cover cards, and take taps, in the middle of a race.
            if notice:
                screen.say(notice, lasting=True)
            else:
                screen.hush()
        if (quarters := duel.theirs.cards_home // _SPOKEN_EVERY) > self._quarters_spoken:
            self._quarters_spoken = quarters
            screen.announce(f"{duel.opponent_name} has {duel.theirs.cards_home} home.")
