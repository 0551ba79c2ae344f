"""What a player meets on a new day."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from freecell.app.ports import Device
from freecell.app.routes import Command, DailyGame, Go
from freecell.app.services.calendar import local_closing_time, today
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.messages import Messages
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.app.shell.panel import Panel
from freecell.language import _, ngettext
from freecell.language.conventions import DateStyle
from freecell.player.dailies import best_win, current_streaks, date_that_saves_streak
from freecell.player.daily import DAY
from freecell.player.helped import Revealed
from freecell.player.modes import DAILY
from freecell.player.results import Results
from freecell.scope import Scope
from freecell.ui.dates import date_words
from freecell.ui.nodes import Node, node
from freecell.ui.streaks import rescue_words
from freecell.ui.widgets import aside, button, buttons
from freecell.ui.words import number

_HABIT = 30 * 86_400  # seconds: someone who has played no Daily for so long is left in peace


@dataclass
class Morning:
    session: GameSession
    board: BoardPresenter
    panel: Panel
    notices: Notices
    messages: Messages
    results: Results
    revealed: Revealed
    device: Device
    go: Go
    _shown: Scope | None = None

    def greet(self, *, is_finished: bool, may_deal: bool) -> None:
        """`is_finished` says that the game on the table ended on an earlier day."""
        day = today(self.device)
        if self._shown:
            self._shown.close()
        if self.session.save.day == day and not is_finished:
            return
        if not self._is_due(day):
            if is_finished and may_deal:
                self.go(Command.NEXT_DEAL if self.session.save.by_number else Command.NEW_DEAL)
            return

        self._shown = shown = self.board.scope.child()
        # A win may arrive from another device while this is on show.
        again, soon = partial(self.greet, is_finished=is_finished, may_deal=False), shown.timer()
        shown.own(self.results.changed.listen(lambda _results: soon.start(0.5, again)))
        stake, rescue = self._stake(day)
        play = button("main", partial(self._play, day), _("Play today’s Daily"))
        if is_finished:
            self.panel.hold(self._card(day, stake, rescue, play), shown)
            self.messages.announce(stake)
        else:
            actions = (rescue, play) if rescue else (play,)
            self.notices.hold(Notice(stake, actions, Rank.STANDING), shown)

    def _is_due(self, day: date) -> bool:
        last = next(self.results.newest_first(DAILY.letter), None)
        is_habit = last is not None and self.device.now() - last.ended < _HABIT
        return is_habit and not (best_win(self.results, day) or day in self.revealed)

    def _stake(self, day: date) -> tuple[str, Node | None]:
        now = self.device.now()
        if missed := date_that_saves_streak(self.results, self.revealed, now, day):
            text = rescue_words(missed, local_closing_time(self.device, missed))
            return text, button("", partial(self._play, missed), _("Save my streak"))
        streaks = current_streaks(self.results, now)
        if streaks.last_day != day - DAY:
            return _("Win today’s Daily to start a streak."), None
        text = ngettext(
            "Win today to keep your streak of {count} day.",
            "Win today to keep your streak of {count} days.",
            streaks.current,
        )
        return text.format(count=number(streaks.current)), None

    def _play(self, day: date) -> None:
        self.go(DailyGame(day, afresh=True))

    def _card(self, day: date, stake: str, rescue: Node | None, play: Node) -> Node:
        new_deal = aside("shuffle", _("New deal"), partial(self.go, Command.NEW_DEAL))
        return node(
            "section.summary.morning",
            node("h2", date_words(day, DateStyle.DAY_OF_WEEK), id="summary-title"),
            node("p.stake", stake),
            node("div.asides", new_deal),
            buttons(rescue, play),
            aria_labelledby="summary-title",
        )
