"""Sums a win up, and finds how it stands against par and among the player's Dailies."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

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
from freecell.language import _, ngettext, pgettext
from freecell.player.counts_to_beat import CountsToBeat
from freecell.player.dailies import current_streak, date_that_saves_streak
from freecell.player.deal_records import best_before
from freecell.player.helped import Revealed
from freecell.player.moments import moment_of
from freecell.player.pars import Pars
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.scores import scores
from freecell.player.stars import moves_from_next_star, stars_of
from freecell.player.statistics import current_run, is_fewest_ever
from freecell.scope import Scope
from freecell.ui.nodes import Node
from freecell.ui.stars import stars_words
from freecell.ui.streaks import rescue_words
from freecell.ui.widgets import aside, button, help_button
from freecell.ui.words import sentences

_WINS_THAT_EXPLAIN_PAR = 3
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
        to_beat: CountsToBeat,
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
        self._to_beat = to_beat
        self._device = device
        self._opinions = opinions
        self._follow_button = follow_button
        self._go = go
        self._win: Win | None = None
        self._standing = Standing()
        self._pars_found: Sequence[int] = ()
        panel.watch(self._summary)

    def follow(self, change: Change) -> None:
        if not (win := self._session.win):
            return
        if win is not self._win:
            self._win, self._standing, self._pars_found = win, Standing(), ()
            self._device.later(_AFTER_THE_CASCADE, partial(self._place, win))
        # A review may have shortened par since the summary was last on show.
        self._pars_found = self._pars.both(win.game.start) or self._pars_found
        if self._pars_found or win.result.par:
            self._standing = self._standing._replace(is_rated=True)
        if self._session.game.position.is_won and isinstance(change, Laid | Played):
            moves = win.game.move_count
            text = ngettext("You won in {count} move.", "You won in {count} moves.", moves)
            self._messages.announce(text.format(count=moves))
            if isinstance(change, Played):
                self._board.view.celebrate()

    def _place(self, win: Win) -> None:
        def learn_pars(pars: Sequence[int]) -> None:
            if pars and win.is_recorded:
                self._results.add([win.result.with_pars(*pars)])
            if win is self._win:
                self._pars_found = pars
                self._standing = self._standing._replace(is_rated=True)
                self._place_among_all(win)
                if pars and self._is_shown():
                    par = _("Par is {par}.").format(par=min(pars))
                    stars = stars_words(stars_of(self._result(win)))
                    self._messages.announce(sentences(par, stars))

        if win is self._win:
            if win.result.day:
                self._place_among_dailies(win)
            elif win.result.deal:
                self._place_among_wins(win.result)
            self._place_among_all(win)
        if not win.result.par:
            # The result wants its par even if the player has moved on, so this scope never closes.
            self._opinions.find_pars(Scope(self._device), win.game, learn_pars)

    def _result(self, win: Win) -> Result:
        return win.result.with_pars(*self._pars_found)

    def _place_among_all(self, win: Win) -> None:
        others = (each for each in self._results if each.is_won and each.id != win.result.id)
        self._standing = self._standing._replace(
            moment=moment_of(self._results, self._result(win)) if win.is_recorded else None,
            explains_par=not any(islice(others, _WINS_THAT_EXPLAIN_PAR - 1, None)),
        )
        self._panel.refresh()

    def _place_among_dailies(self, win: Win) -> None:
        device, results = self._device, self._results
        missed = date_that_saves_streak(results, self._revealed, device.now(), today(device))
        self._standing = self._standing._replace(
            streak=current_streak(results, device.now()),
            best=best_before(results, win.result),
            helped_best=best_before(results, win.result, assisted=True),
            rescue=rescue_words(missed, local_closing_time(device, missed)) if missed else "",
        )

    def _place_among_wins(self, result: Result) -> None:
        results = self._results
        games = scores(results, result.mode, result.rules)
        self._standing = self._standing._replace(
            run=0 if result.assisted else current_run(results, result.mode, result.rules),
            best=best_before(results, result),
            helped_best=best_before(results, result, assisted=True),
            is_fewest_ever=not result.assisted and is_fewest_ever(games, result.moves),
        )

    def _is_shown(self) -> bool:
        return self._session.win is self._win and self._session.game.position.is_won

    def _watch_rival(self) -> None:
        game = self._session.game
        theirs = Game.of_line(game.start, game.number, self._session.save.rival)
        self._go(Watch(_("Their game"), theirs, is_own=False))

    def _summary(self) -> Node | None:
        if not (self._win and self._is_shown()):
            return None
        save, result = self._session.save, self._result(self._win)
        friend = self._to_beat.of(save.day)

        def to(route: Route) -> Callable[[], None]:
            return partial(self._go, route)

        sender = friend.player if friend else save.rival_key
        asides = (
            aside("trophy", _("Rankings"), to(Rankings(save.day))) if save.day else None,
            aside("shuffle", _("New deal"), to(Command.NEW_DEAL)) if save.by_number else None,
            help_button("plain", self._watch_rival, _("Their game"), "play")
            if save.rival
            else None,
            self._follow_button(sender) if sender else None,
        )
        if save.day:
            second = button("", to(Command.NEW_DEAL), _("New deal"))
            main = button("main", to(ShareDaily(save.day, result)), _("Share"))
        else:
            second = button("", to(ShareWin(self._win.game, result.assisted)), _("Share"))
            main = (
                button("main", to(Command.NEXT_DEAL), _("Next deal"))
                if save.by_number
                else button("main", to(Command.NEW_DEAL), _("New deal"))
            )
        again = (
            pgettext("the same game", "Try again")
            if moves_from_next_star(result)
            else _("Play again")
        )
        return win_summary(
            save,
            result,
            self._standing._replace(is_saved=self._results.is_safe(result)),
            button("", to(Review(save.game)), _("Review")),
            second,
            main,
            theirs=friend.moves if friend else len(save.rival),
            again=aside("rotate-ccw", again, to(Command.RESTART)),
            asides=asides,
        )
