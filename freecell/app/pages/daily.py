"""The daily page, and putting a date's deal on the table."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from freecell.app.calendar import seconds_to_midnight, today
from freecell.app.coach.par import find_par
from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.player.dailies import DailyWin, best_wins, streaks_of
from freecell.player.daily import DAY, closes_at, deal_for
from freecell.player.save import Mode
from freecell.timer import Cancel, Timer
from freecell.ui.dates import date_words
from freecell.ui.nodes import Sheet, node
from freecell.ui.screens.daily import calendar, today_card
from freecell.ui.widgets import button, icon

if TYPE_CHECKING:
    from freecell.app.app import App

_TITLE = "Daily"


class DailyPage:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._ticks = Timer(app.device)
        self._stop_par: Cancel = lambda: None
        self._today = self._month = today(app.device)
        self._wins: dict[date, DailyWin] = {}
        self._par: int | None = None
        self._is_begun = False

    def show(self) -> None:
        app = self._app
        self._leave()
        self._today = self._month = day = today(app.device)
        self._wins, self._par = best_wins(app.profile.results), None
        self._is_begun = any(
            save.date == str(day) and save.begun and not save.game.position.is_won
            for save in app.profile.saves.all()
        )
        self._tick()
        self._stop_par = find_par(app, deal(deal_for(day)), self._learn_par)

    def play(self, day: date, link: str = "") -> None:
        """Go to a date's game. A link shows a won game as it stands; a button deals it again."""
        app, dealer = self._app, self._app.dealer
        if day - today(app.device) > DAY:
            raise BadInputError(f"The Daily for {date_words(day, year=True)} is not out yet.")
        dealer.open(dealer.save_for(Game.numbered(deal_for(day)), Mode.DAILY, str(day)), link)
        if app.table.position.is_won and not link:
            dealer.restart()
        if not app.table.save.begun:
            is_closed = app.device.now() >= closes_at(day)
            aim = "it has closed, so a win will not add to a streak" if is_closed else ""
            app.screen.say(f"Daily for {date_words(day)}: {aim or 'aim for the fewest moves'}.")

    def _tick(self) -> None:
        """Keep the countdown true, and turn the page at midnight."""
        if today(self._app.device) != self._today:
            self.show()
            return
        self._draw()
        self._ticks.start(seconds_to_midnight(self._app.device) % 60 + 0.05, self._tick)

    def _learn_par(self, par: int) -> None:
        self._par = par
        self._draw()

    def _turn_to(self, month: date) -> None:
        self._month = month
        self._draw()

    def _draw(self) -> None:
        app, day, win = self._app, self._today, self._wins.get(self._today)
        action = "Continue" if self._is_begun else "Play again" if win else "Play"
        result = win and win.result._replace(par=win.result.par or self._par or 0)
        card = today_card(
            day,
            win,
            self._par,
            streaks_of(self._wins, app.device.now()),
            seconds_to_midnight(app.device),
            button("main", partial(self.play, day), action),
            button("", lambda: app.online.rankings.show(), "Rankings"),
            result and button("", partial(app.sharing.daily, result), icon("share-2"), "Share"),
        )
        month = calendar(self._month, day, self._wins, self.play, self._turn_to)
        body = node("div.halves", card, month)
        app.screen.open(Sheet(_TITLE, (body,), app.menus.menu), on_leave=self._leave)

    def _leave(self) -> None:
        self._ticks.stop()
        self._stop_par()
