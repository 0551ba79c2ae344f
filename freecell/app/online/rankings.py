"""The rankings page: a date's, the week's or the streaks, among everyone or among friends."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from freecell.app.calendar import today
from freecell.app.coach.par import find_par
from freecell.app.online.options import Options
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.online.boards import Board, Entry, daily_board, streak_board, week_board
from freecell.online.publisher import own_entry
from freecell.online.ranking import Ranking, RankingState
from freecell.online.table import Table
from freecell.player import daily
from freecell.timer import Cancel, Timer
from freecell.ui.nodes import Sheet, node
from freecell.ui.screens.ranking import Choice, Kind, age_words, choosers, ranking_table
from freecell.ui.widgets import button, buttons, row, rows

if TYPE_CHECKING:
    from freecell.app.app import App
    from freecell.app.online.hub import Online

_TITLE = "Rankings"
_ROWS_AT_ONCE = 13
_PROOF = "Replaying a line proves that it is legal, not that a person found it."
_NO_FRIENDS = "Follow someone after a duel by invitation, or after winning their challenge."


class Rankings:
    def __init__(self, app: "App", online: "Online") -> None:
        self._app = app
        self._online = online
        self._gateway = online.gateway
        self._store = online.store
        self._choice = Choice(Kind.DAY, today(app.device), among_friends=False)
        self._ranking: Ranking | None = None
        self._name = ""
        self._kept: Table | None = None  # as it was last fetched
        self._rows_drawn = 0
        self._wants_par = False
        self._more_rows = Timer(app.device)
        self._par: int | None = None
        self._stop_par: Cancel = lambda: None

    def show(self, day: date | None = None) -> None:
        choice = self._choice._replace(kind=Kind.DAY, day=day or today(self._app.device))
        self._gateway.ask(_TITLE, partial(self._fetch, choice), back=self._app.daily.show)

    def _fetch(self, choice: Choice) -> None:
        app, gateway, store = self._app, self._gateway, self._store
        app.screen.leave()
        self._choice, self._par, board = choice, None, self._board(choice)
        self._name = board.name + ".friends" * choice.among_friends
        self._wants_par = choice.kind is Kind.DAY
        self._kept, self._rows_drawn = store.ranking(self._name), 0
        pool, key = gateway.hold(self, lambda: None), gateway.key()
        own = own_entry(pool, key, store.outbox(), board)
        friends = store.friends() if choice.among_friends else None
        self._ranking = Ranking(pool, board, key.public, own, friends)
        self._ranking.on_change = self._draw
        self._online.publishing.send()
        self._draw()

    def _board(self, choice: Choice) -> Board:
        now = int(self._app.device.now())
        if choice.kind is Kind.DAY:
            return daily_board(choice.day, daily)
        if choice.kind is Kind.WEEK:
            return week_board(today(self._app.device), daily, now)
        return streak_board(daily, now)

    def _learn_par(self, par: int) -> None:
        self._par = par
        self._draw()

    def _draw(self) -> None:
        assert self._ranking
        app, choice, state = self._app, self._choice, self._ranking.state
        table, status = self._ranking.table(), "Fetching…" * (state is RankingState.LOADING)
        if state is RankingState.DONE:
            if table != self._kept:
                self._kept = table
                self._store.keep_ranking(self._name, table)
        elif (kept := self._kept) and (
            state is RankingState.FAILED or len(kept.rows) > len(table.rows)
        ):
            table = kept
            status += f" As it stood {age_words(app.device.now() - kept.fetched_at)}."
        elif state is RankingState.FAILED:
            table = table._replace(rows=(), place=None)
        table = self._drawable(table)
        has_failed = state is RankingState.FAILED
        if has_failed:
            status = (self._gateway.trouble() or "The relays did not answer.") + status
        options = Options(app, self._online, back=partial(self._fetch, choice))
        is_friendless = choice.among_friends and not self._store.friends()
        player = self._gateway.key().public
        body = (
            choosers(choice, today(app.device), self._fetch),
            ranking_table(table, choice, player, self._par, status.strip(), self._watch),
            buttons(button("", partial(self._fetch, choice), "Try again") if has_failed else None),
            node("p.quiet", _NO_FRIENDS if is_friendless else _PROOF),
            rows(row("radio-tower", "Online settings", options.show)),
        )
        app.screen.open(Sheet(_TITLE, body, app.daily.show), on_leave=self._leave)
        # Only now, so that the solver does not slow the checking of entries.
        if self._wants_par and state is not RankingState.LOADING:
            self._wants_par = False
            self._stop_par = find_par(app, deal(daily.deal_for(choice.day)), self._learn_par)

    def _drawable(self, table: Table) -> Table:
        """Add a few rows at a time: making all fifty at once would be a long task."""
        self._rows_drawn = min(self._rows_drawn + _ROWS_AT_ONCE, len(table.rows))
        if self._rows_drawn < len(table.rows):
            self._more_rows.start(0, self._draw)
        return table._replace(rows=table.rows[: self._rows_drawn])

    def _watch(self, entry: Entry) -> None:
        app, number = self._app, daily.deal_for(self._choice.day)
        game = Game.of_line(deal(number), number, entry.win())
        replay = partial(app.viewer.replay, entry.name, game)
        if entry.player == self._gateway.key().public:
            replay()
        else:
            app.reveal.then(game.start, replay)

    def _leave(self) -> None:
        self._stop_par()
        self._more_rows.stop()
        self._gateway.let_go(self)
        if self._ranking:
            self._ranking.close()
