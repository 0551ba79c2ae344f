"""Statistics, the history of games, and one past game."""

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from freecell.app.calendar import local_date
from freecell.app.coach.par import find_par
from freecell.app.pages.progress import show_backup
from freecell.engine.game import Game
from freecell.engine.position import STANDARD, Rules
from freecell.player.archive import RECENT_GAMES
from freecell.player.daily import parse_date
from freecell.player.results import WON, Result
from freecell.player.save import Mode
from freecell.player.statistics import statistics
from freecell.timer import Cancel
from freecell.ui.nodes import Sheet, node
from freecell.ui.screens.records import (
    kind_name,
    result_figures,
    result_name,
    result_row,
    statistics_body,
)
from freecell.ui.widgets import button, buttons, choice, deed, row, rows

if TYPE_CHECKING:
    from freecell.app.app import App

_GAMES_ON_A_PAGE = 25
_GONE = (
    f"This game’s moves are gone. They are kept for the last {RECENT_GAMES} games, "
    "and for each Daily’s best."
)


class Records:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._results = app.profile.results
        self._date_of = partial(local_date, app.device)
        played, on_table = self._results.kinds(), (app.table.save.mode, app.table.game.start.rules)
        # The kind on the table may have nothing to show yet, while the last game's has.
        last = None if on_table in played else next(self._results.newest_first(), None)
        self._kind: tuple[Mode, Rules] = (last.mode, last.rules) if last else on_table
        kinds = {(Mode.SOLO, STANDARD), on_table, *played}
        in_order = sorted(
            kinds, key=lambda kind: (kind[1] != STANDARD, list(Mode).index(kind[0]), kind[1])
        )
        self._kinds = {kind_name(*kind): kind for kind in in_order}

    def statistics(self, name: str = "") -> None:
        self._kind = self._kinds.get(name, self._kind)
        names = {name: name for name in self._kinds}
        figures = statistics(self._results.scores(*self._kind))
        more = rows(
            row("history", "History", self.history),
            row("archive", "Backup", partial(show_backup, self._app, self.statistics)),
        )
        body = (
            rows(choice("Games", names, kind_name(*self._kind), self.statistics)),
            statistics_body(self._kind[0], figures, self._date_of),
            more,
        )
        self._app.screen.open(Sheet("Statistics", body, self._app.menus.menu))

    def history(self, page: int = 0) -> None:
        first = page * _GAMES_ON_A_PAGE
        found = list(islice(self._results.newest_first(), first, first + _GAMES_ON_A_PAGE + 1))
        games = [
            result_row(result, self._date_of(result.ended), partial(self._game, result, page))
            for result in found[:_GAMES_ON_A_PAGE]
        ]
        turns = buttons(
            button("", partial(self.history, page - 1), "Newer") if page else None,
            button("", partial(self.history, page + 1), "Older") if found[len(games) :] else None,
        )
        body = (rows(*games), turns) if games else (node("p.quiet", "No game has ended yet."),)
        title = f"History, page {page + 1}" if page else "History"
        self._app.screen.open(Sheet(title, body, self.statistics))

    def _game(self, result: Result, page: int) -> None:
        app, game = self._app, self._app.profile.archive.game_of(result)
        actions = [row("rotate-ccw", "Play it again", partial(self._again, result, game))]
        if not (game or result.deal):
            actions = []
        if game and game.can_undo:
            actions.append(row("play", "Watch", partial(app.viewer.replay, "Your game", game)))
            actions.append(row("graduation-cap", "Review", partial(app.review, game)))
        if game and game.position.is_won and result.outcome == WON:
            actions.append(
                deed("share-2", "Share as a challenge", partial(app.sharing.challenge, game))
            )
        stops: list[Cancel] = []

        def draw(par: int | None) -> None:
            figures = result_figures(result, par, self._date_of(result.ended))
            body = figures, rows(*actions), None if game else node("p.quiet", _GONE)
            app.screen.open(Sheet(result_name(result), body, partial(self.history, page)), leave)

        def learn(par: int) -> None:
            self._results.add([result._replace(par=par)])
            draw(par)

        def leave() -> None:
            for stop in stops:
                stop()

        # A game that was lost, or whose tab was closed at once, has none yet.
        if game and not result.par:
            draw(None)
            stops.append(find_par(app, game.start, learn))
        else:
            draw(result.par)

    def _again(self, result: Result, game: Game | None) -> None:
        app = self._app
        if result.date:
            app.daily.play(parse_date(result.date))
            return
        again = Game(game.start, game.number) if game else Game.numbered(result.deal, result.rules)
        app.dealer.switch_to(app.dealer.save_for(again))
