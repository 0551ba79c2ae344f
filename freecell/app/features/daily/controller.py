"""The daily page, and putting a date's deal on the table."""

from datetime import date
from functools import partial

from freecell.app.features.daily.screens import Today, calendar, today_card
from freecell.app.ports import Device
from freecell.app.routes import DailyGame, Go, Rankings, Screen, ShareDaily
from freecell.app.services.calendar import local_closing_time, seconds_to_midnight, today
from freecell.app.services.opinions import Opinions
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.dialogs import Dialog
from freecell.app.shell.messages import Messages
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.language import _
from freecell.player.dailies import daily_wins, date_that_saves_streak, streaks_of
from freecell.player.daily import DAY, closes_at, deal_for
from freecell.player.helped import Revealed
from freecell.player.modes import DAILY
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.ui.dates import date_words, full_date
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.streaks import rescue_words
from freecell.ui.widgets import button, buttons, icon


def play_daily(
    route: DailyGame, session: GameSession, games: GameSwitcher, messages: Messages, device: Device
) -> None:
    day = route.day
    if day - today(device) > DAY:
        raise BadInputError(_("The Daily for {date} is not out yet.").format(date=full_date(day)))
    games.open(games.new(Game.numbered(deal_for(day)), DAILY, day), afresh=route.afresh)
    if session.save.begun:
        return
    if device.now() >= closes_at(day):
        aim = _("Daily for {date}: it has closed, so a win will not add to a streak.")
    else:
        aim = _("Daily for {date}: aim for the fewest moves.")
    messages.say(aim.format(date=date_words(day)))


class DailyPage:
    def __init__(
        self,
        dialog: Dialog,
        results: Results,
        saves: Saves,
        revealed: Revealed,
        device: Device,
        opinions: Opinions,
        go: Go,
    ) -> None:
        self._dialog = dialog
        self._revealed = revealed
        self._device = device
        self._opinions = opinions
        self._go = go
        self._ticks = dialog.timer()
        self._today = self._month = today(device)
        self._wins = daily_wins(results)
        self._par: int | None = None
        self._is_begun = any(save.is_unfinished for save in saves.of_day(self._today))

    def show(self) -> None:
        self._tick()
        self._opinions.find_par(self._dialog, Game.numbered(deal_for(self._today)), self._learn_par)

    def _tick(self) -> None:
        """Keep the countdown true, and turn the page at midnight."""
        if today(self._device) != self._today:
            self._go(Screen.DAILY)
            return
        self._draw()
        self._ticks.start(seconds_to_midnight(self._device) % 60 + 0.05, self._tick)

    def _learn_par(self, par: int) -> None:
        self._par = par
        self._draw()

    def _turn_to(self, month: date) -> None:
        self._month = month
        self._draw()

    def _play(self, day: date) -> None:
        self._go(DailyGame(day, afresh=True))

    def _draw(self) -> None:
        day, go, win = self._today, self._go, self._wins.get(self._today)
        action = _("Continue") if self._is_begun else _("Play again") if win else _("Play")
        best = win and win.best._replace(par=win.best.par or self._par or 0)
        streaks = streaks_of(self._wins, self._device.now())
        card = today_card(
            Today(day, best, self._par, streaks, day in self._revealed),
            seconds_to_midnight(self._device),
            self._rescue(),
            button("main", partial(self._play, day), action),
            button("", partial(go, Rankings()), _("Rankings")),
            best and button("", partial(go, ShareDaily(best)), icon("share-2"), _("Share")),
        )
        month = calendar(self._month, day, self._wins, self._play, self._turn_to)
        body = (node("div.halves", card, month),)
        self._dialog.show(Sheet(_("Daily"), body, partial(go, Screen.MENU)))

    def _rescue(self) -> Node | None:
        device = self._device
        missed = date_that_saves_streak(self._wins, self._revealed, device.now(), self._today)
        if not missed:
            return None
        text = rescue_words(missed, local_closing_time(device, missed))
        play = button("", partial(self._play, missed), _("Save my streak"))
        return node("div.rescue", node("p", text), buttons(play))
