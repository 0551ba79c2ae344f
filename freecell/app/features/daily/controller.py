"""The daily page."""

from collections.abc import Callable
from datetime import date
from functools import partial

from freecell.app.features.daily.screens import Today, calendar, today_card
from freecell.app.ports import Device
from freecell.app.routes import DailyGame, DailyResult, Go, Rankings, Screen, ShareDaily
from freecell.app.services.calendar import local_closing_time, seconds_to_midnight, today
from freecell.app.services.following_results import follow_results
from freecell.app.services.opinions import Opinions
from freecell.app.shell.dialogs import Dialog
from freecell.engine.game import Game
from freecell.language import _
from freecell.player.dailies import daily_wins, date_that_saves_streak, streaks_of
from freecell.player.daily import deal_for
from freecell.player.helped import Revealed
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.scope import Scope
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.streaks import rescue_words
from freecell.ui.widgets import button, buttons, icon

WatchFriends = Callable[[Scope, date, Callable[[Node], None]], None]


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
        month: date | None = None,
    ) -> None:
        self._results = results
        self._dialog = dialog
        self._revealed = revealed
        self._device = device
        self._opinions = opinions
        self._go = go
        self._ticks = dialog.timer()
        self._today = today(device)
        self._month = month or self._today
        self._friends: Node | None = None
        self._rating = dialog.child()
        self._wins = daily_wins(results)
        self._par: int | None = None
        self._is_begun = any(save.is_unfinished for save in saves.of_day(self._today))

    def show(self, watch_friends: WatchFriends | None) -> None:
        self._tick()
        follow_results(self._dialog, self._results, self._read_again)
        if watch_friends:
            watch_friends(self._dialog, self._today, self._show_friends)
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
        self._turn_to(self._month)

    def _read_again(self) -> None:
        self._wins = daily_wins(self._results)
        self._draw()

    def _show_friends(self, friends: Node) -> None:
        self._friends = friends
        self._draw()

    def _turn_to(self, month: date) -> None:
        self._month = month
        self._draw()
        self._rating.close()
        self._rating = self._dialog.child()
        self._rate([day for day in self._wins if day.replace(day=1) == month.replace(day=1)])

    def _rate(self, days: list[date]) -> None:
        """A win whose tab was closed at once has no par yet, and so only its first star."""

        def learn(result: Result) -> None:
            self._wins[day] = self._wins[day]._replace(best=result)
            self._draw()
            self._rate(rest)

        if unrated := [day for day in days if not self._wins[day].best.par]:
            day, *rest = unrated
            best = self._wins[day].best
            self._opinions.rate(self._rating, Game.numbered(best.deal), best, learn)

    def _open(self, day: date) -> None:
        self._go(DailyResult(day) if day in self._wins else DailyGame(day, afresh=True))

    def _play(self, day: date) -> None:
        self._go(DailyGame(day, afresh=True))

    def _draw(self) -> None:
        day, go, win = self._today, self._go, self._wins.get(self._today)
        play = _("Play again") if win else _("Play today’s Daily")
        action, best = _("Continue") if self._is_begun else play, win and win.best
        streaks = streaks_of(self._wins, self._device.now())
        card = today_card(
            Today(day, best, self._par, streaks, day in self._revealed),
            seconds_to_midnight(self._device),
            (self._rescue(), self._friends),
            button("main", partial(self._play, day), action),
            button("", partial(go, Rankings()), _("Rankings")),
            best and button("", partial(go, ShareDaily(day, best)), icon("share-2"), _("Share")),
        )
        month = calendar(self._month, day, self._wins, self._open, self._turn_to)
        body = (node("div.halves.spread", card, month),)
        self._dialog.show(Sheet(_("Daily"), body, partial(go, Screen.MENU)))

    def _rescue(self) -> Node | None:
        device = self._device
        missed = date_that_saves_streak(self._results, self._revealed, device.now(), self._today)
        if not missed:
            return None
        text = rescue_words(missed, local_closing_time(device, missed))
        play = button("", partial(self._play, missed), _("Save my streak"))
        return node("div.rescue", node("p", text), buttons(play))
