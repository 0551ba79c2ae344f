"""How one date was won."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from freecell.app.routes import DailyGame, Go, Rankings, Review, Screen, ShareDaily
from freecell.app.services.opinions import Opinions
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.game import Game
from freecell.language import _
from freecell.player.archive import Archive
from freecell.player.counts_to_beat import CountsToBeat
from freecell.player.dailies import best_win
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.stars import stars_of
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.stars import next_star_words, stars_picture
from freecell.ui.widgets import action_row, figures, quiet, row, rows
from freecell.ui.words import against_rival, daily_name, par_text


@dataclass
class WonDay:
    dialogs: Dialogs
    results: Results
    archive: Archive
    to_beat: CountsToBeat
    opinions: Opinions
    go: Go

    def show(self, day: date, back: Callable[[], None] | None) -> None:
        def hear(games: dict[str, Game]) -> None:
            def draw(result: Result, *, is_rated: bool = True) -> None:
                body = self._lead(result, is_rated), self._actions(day, result, games.get(won.id))
                dialog.show(Sheet(daily_name(day), body, back))

            draw(won, is_rated=False)
            self.opinions.rate(dialog, Game.numbered(won.deal), won, draw)

        if not (best := best_win(self.results, day)):
            self.go(Screen.DAILY)
            return
        won, dialog = best, self.dialogs.open(Sheet(daily_name(day), (), back))
        self.archive.fetch([won], hear)

    def _lead(self, result: Result, is_rated: bool) -> Node:
        theirs = self.to_beat.of(result.day)
        shown = {
            _("Moves"): str(result.moves),
            **({_("Their moves"): str(theirs.moves)} if theirs else {}),
            _("Par"): par_text(result.par or (0 if is_rated else None)),
        }
        return node(
            "div.lead",
            stars_picture(stars_of(result)),
            quiet(next_star_words(result)),
            node("h3", against_rival(result.moves, theirs.moves)) if theirs else None,
            figures(shown),
        )

    def _actions(self, day: date, result: Result, game: Game | None) -> Node:
        go = self.go
        return rows(
            row("graduation-cap", _("Review"), partial(go, Review(game))) if game else None,
            action_row("share-2", _("Share"), partial(go, ShareDaily(day, result))),
            row("rotate-ccw", _("Play again"), partial(go, DailyGame(day, afresh=True))),
            row("trophy", _("Rankings"), partial(go, Rankings(day))),
        )
