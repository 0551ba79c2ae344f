"""Sums a win up, and finds how it stands against par and among the player's Dailies."""

from collections.abc import Callable
from functools import partial

from freecell.app.features.summary.screens import Standing, win_summary
from freecell.app.ports import Device
from freecell.app.routes import Command, Go, Rankings, Review, Route, ShareDaily, ShareWin, Watch
from freecell.app.services.calendar import local_closing_time, today
from freecell.app.services.opinions import Opinions
from freecell.app.session.events import Laid, Played
from freecell.app.session.recorder import Win
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter, Change
from freecell.app.shell.messages import Messages
from freecell.app.shell.panel import Panel
from freecell.engine.game import Game
from freecell.language import _, ngettext
from freecell.player.dailies import daily_wins, date_that_saves_streak, streaks_of
from freecell.player.deal_records import best_before
from freecell.player.helped import Revealed
from freecell.player.pars import Pars
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.scores import scores
from freecell.player.settings import Preferences
from freecell.player.statistics import current_run, is_fewest_ever
from freecell.scope import Scope
from freecell.ui.nodes import Node
from freecell.ui.streaks import rescue_words
from freecell.ui.widgets import aside, button

_AFTER_THE_CASCADE = 0.3  # seconds: the slow parts wait until the winning move is on screen


class WinSummary:
    def __init__(
        self,
        session: GameSession,
        board: BoardPresenter,
        panel: Panel,
        messages: Messages,
        results: Results,
        pars: Pars,
        revealed: Revealed,
        preferences: Preferences,
        device: Device,
        opinions: Opinions,
        follow_button: Callable[[str], Node | None],
        go: Go,
    ) -> None:
        self._session = session
        self._board = board
        self._panel = panel
        self._messages = messages
        self._results, self._pars, self._revealed = results, pars, revealed
        self._preferences = preferences
        self._device = device
        self._opinions = opinions
        self._follow_button = follow_button
        self._go = go
        self._win: Win | None = None
        self._standing = Standing(None)
        panel.watch(self._summary)

    def follow(self, change: Change) -> None:
        if not (win := self._session.win):
            return
        if win is not self._win:
            self._win, self._standing = win, Standing(None)
            self._device.later(_AFTER_THE_CASCADE, partial(self._place, win))
        # A review may have shortened par since the summary was last on show.
        if pars := [*filter(None, (win.result.par, self._pars.get(win.game.start)))]:
            self._standing = self._standing._replace(par=min(pars))
        if self._session.game.position.is_won and isinstance(change, Laid | Played):
            moves = win.game.move_count
            text = ngettext("You won in {count} move.", "You won in {count} moves.", moves)
            self._messages.announce(text.format(count=moves))
            if isinstance(change, Played):
                self._board.view.celebrate()

    def _place(self, win: Win) -> None:
        def learn_par(par: int) -> None:
            if par and win.is_recorded:
                self._results.add([win.result._replace(par=par)])
            if win is self._win:
                self._standing = self._standing._replace(par=par)
                self._panel.refresh()
                if par and self._is_shown():
                    self._messages.announce(_("Par is {par}.").format(par=par))

        if win is self._win and win.result.day:
            self._place_among_dailies(win)
        elif win is self._win and win.result.deal and not win.result.assisted:
            self._place_among_wins(win.result)
        if not win.result.par:
            # The result wants its par even if the player has moved on, so this scope never closes.
            self._opinions.find_par(Scope(self._device), win.game, learn_par)

    def _place_among_dailies(self, win: Win) -> None:
        device, wins = self._device, daily_wins(self._results)
        missed = date_that_saves_streak(wins, self._revealed, device.now(), today(device))
        self._standing = self._standing._replace(
            streak=streaks_of(wins, device.now()).current,
            best=best_before(self._results, win.result),
            rescue=rescue_words(missed, local_closing_time(device, missed)) if missed else "",
        )
        self._panel.refresh()

    def _place_among_wins(self, result: Result) -> None:
        results = self._results
        games = scores(results, result.mode, result.rules)
        self._standing = self._standing._replace(
            run=current_run(results, result.mode, result.rules),
            best=best_before(results, result),
            is_fewest_ever=is_fewest_ever(games, result.moves),
        )
        self._panel.refresh()

    def _is_shown(self) -> bool:
        return self._session.win is self._win and self._session.game.position.is_won

    def _watch_rival(self) -> None:
        game = self._session.game
        theirs = Game.of_line(game.start, game.number, self._session.save.rival)
        self._go(Watch(_("Their game"), theirs, is_own=False))

    def _summary(self) -> Node | None:
        if not (self._win and self._is_shown()):
            return None
        save, result = self._session.save, self._win.result._replace(par=self._standing.par or 0)

        def to(route: Route) -> Callable[[], None]:
            return partial(self._go, route)

        share = ShareDaily(result) if result.day else ShareWin(self._win.game, result.assisted)
        asides = (
            aside("trophy", _("Ranking"), to(Rankings(save.day))) if save.day else None,
            aside("rotate-ccw", _("Play again"), to(Command.RESTART)),
            aside("shuffle", _("New deal"), to(Command.NEW_DEAL)) if save.by_number else None,
            aside("play", _("Their game"), self._watch_rival) if save.rival else None,
            self._follow_button(save.rival_key) if save.rival_key else None,
        )
        return win_summary(
            save,
            result,
            self._standing._replace(is_saved=self._results.is_safe(result)),
            button("", to(Review(save.game)), _("Review")),
            button("", to(share), _("Share")),
            button("main", to(Command.NEXT_DEAL), _("Next deal"))
            if save.by_number
            else button("main", to(Command.NEW_DEAL), _("New deal")),
            asides=asides,
            timed=self._preferences.settings.clock,
        )
