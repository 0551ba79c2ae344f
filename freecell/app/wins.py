"""A win: recording it, and its summary."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.coach.par import find_par
from freecell.engine.autoplay import safe_moves
from freecell.engine.game import Game
from freecell.player.dailies import best_wins, streaks_of
from freecell.player.daily import parse_date
from freecell.player.results import WON, Result, is_late, result_of
from freecell.player.save import Save
from freecell.ui.nodes import Child
from freecell.ui.screens.summary import Standing, win_summary
from freecell.ui.widgets import aside, button
from freecell.ui.words import counted

if TYPE_CHECKING:
    from freecell.app.app import App

_AFTER_THE_CASCADE = 0.3  # seconds: the slow parts wait until the winning move is on screen


def _final_count(save: Save) -> int:
    return save.game.move_count + 52 - save.game.position.cards_home


class Win:
    """The win of the game on the table, from the moment that only foundation moves are left."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._save = save = app.table.save
        self._game = game = save.game.copy()
        if not game.position.is_won:
            game.record(safe_moves(game.position))
        if save.date and parse_date(save.date) in app.profile.revealed:
            save.assisted = True
        self._result = result_of(save, WON, game.move_count, int(app.device.now()))
        if save.begun:
            kept = app.profile.record(self._result, game)
            # A review after the win, or a reload days later, does not change how it was won.
            self._result = kept if kept.moves == game.move_count else self._result
            app.device.ask_to_keep_storage()
        self._standing = Standing(self._result.par or None)
        app.device.later(_AFTER_THE_CASCADE, self._place)

    def is_on_table(self) -> bool:
        save = self._app.table.save
        return save is self._save and _final_count(save) == self._game.move_count

    def sum_up(self) -> None:
        self._app.screen.announce(f"You won in {counted(self._game.move_count, 'move')}.")
        self._show()

    def _place(self) -> None:
        """Find how the win stands against par, and among the player's Dailies."""
        app, result = self._app, self._result
        if result.date:
            wins = best_wins(app.profile.results)
            best = wins.get(parse_date(result.date))
            self._standing = self._standing._replace(
                streak=streaks_of(wins, app.device.now()).current,
                best=best.result.moves if best else None,
                is_late=is_late(result),
            )
            self._show()
            app.publish_wins()
        if not result.par:
            find_par(app, self._game.start, self._learn_par)

    def _learn_par(self, par: int) -> None:
        self._standing = self._standing._replace(par=par)
        self._result = self._result._replace(par=par)
        if par and self._save.begun:
            self._app.profile.results.add([self._result])
        if self._show() and par:
            self._app.screen.announce(f"Par is {par}.")

    def _show(self) -> bool:
        app, save = self._app, self._save
        if not (self.is_on_table() and save.game.position.is_won):
            return False
        asides: list[Child] = []
        if save.date:
            asides.append(aside("trophy", "Ranking", partial(self._show_ranking, save.date)))
            asides.append(aside("rotate-ccw", "Play again", app.dealer.restart))
        if save.rival:
            asides.append(aside("play", "Their line", self._watch_rival))
        if save.rival_key:
            asides.append(app.online.follow_button(save.rival_key, self._show))
        summary = win_summary(
            save,
            self._result,
            self._standing,
            button("", partial(app.review, save.game), "Review"),
            button("", partial(self._share, self._result), "Share"),
            button("main", app.new_deal, "New deal"),
            asides=asides,
            timed=app.table.settings.clock,
        )
        app.screen.page.show_panel(summary)
        return True

    def _share(self, result: Result) -> None:
        if result.date:
            self._app.sharing.daily(result)
        else:
            self._app.sharing.challenge(self._game)

    def _show_ranking(self, day: str) -> None:
        self._app.online.rankings.show(parse_date(day))

    def _watch_rival(self) -> None:
        app, theirs = self._app, Game.of_line(self._game.start, self._game.number, self._save.rival)
        app.reveal.then(theirs.start, partial(app.viewer.replay, "Their line", theirs))
