"""The quiet line that names the game on the table."""

from freecell.app.ports import Device, Page
from freecell.app.session.events import Event, Laid, News
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.engine.position import STANDARD
from freecell.language import _, pgettext
from freecell.player.counts_to_beat import CountsToBeat
from freecell.player.dailies import current_streak
from freecell.player.daily import closes_at
from freecell.player.known_grades import KnownGrades
from freecell.player.modes import Leaving
from freecell.player.pars import Pars
from freecell.player.results import Results
from freecell.player.statistics import current_run
from freecell.timer import Timer
from freecell.ui.grades import grade_name
from freecell.ui.nodes import node
from freecell.ui.widgets import rich
from freecell.ui.words import facts, rules_words, save_name, streak_words, wins_in_a_row

_AFTER_THE_CARDS = 0.4  # seconds: reading ten years of results must not hold up a deal


class GameLine:
    def __init__(
        self,
        session: GameSession,
        board: BoardPresenter,
        page: Page,
        results: Results,
        pars: Pars,
        grades: KnownGrades,
        to_beat: CountsToBeat,
        device: Device,
    ) -> None:
        self._session = session
        self._board = board
        self._page = page
        self._results, self._pars, self._grades = results, pars, grades
        self._to_beat, self._count = to_beat, 0
        self._device = device
        self._stake_soon = Timer(device)
        self._grade = self._par = ""
        self._stakes: dict[object, str] = {}  # kept from deal to deal, so that the line holds still
        self._shown: object = None
        session.events.listen(self._follow)
        pars.changed.listen(lambda _none: self._look_up())
        grades.changed.listen(lambda _none: self._look_up())
        board.changes.listen(lambda _change: self._draw())
        results.changed.listen(lambda _results: self._find_stake_soon())

    def write_again(self) -> None:
        self._shown = None
        self._look_up()
        self._find_stake_soon()

    def _follow(self, event: Event) -> None:
        if isinstance(event, Laid):
            self._look_up()
            self._find_stake_soon()
        elif event is News.STORED:
            self._draw()

    def _look_up(self) -> None:
        game = self._session.game
        is_graded = game.number and game.start.rules == STANDARD
        grade = self._grades.get(game.number or 0) if is_graded else None
        par = self._pars.get(game.start)
        theirs = self._to_beat.of(self._session.save.day)
        self._count = theirs.moves if theirs else 0
        self._grade = grade_name(grade) if grade else ""
        self._par = _("Par {par}").format(par=par) if par else ""
        self._draw()

    def _find_stake_soon(self) -> None:
        def find() -> None:
            self._stakes = {self._kind(): self._stake_now()}
            self._look_up()  # a result may have brought its par

        self._stake_soon.start(_AFTER_THE_CARDS, find)

    def _kind(self) -> object:
        save = self._session.save
        return save.mode, save.day, save.game.start.rules, bool(save.game.number)

    def _stake_now(self) -> str:
        save, results, now = self._session.save, self._results, self._device.now()
        if save.day:
            return streak_words(current_streak(results, now) if now < closes_at(save.day) else 0)
        if save.mode.leaving is Leaving.LOSES and save.game.number:
            return wins_in_a_row(current_run(results, save.mode, save.game.start.rules))
        return ""

    def _draw(self) -> None:
        save, win = self._session.save, self._session.win
        is_assisted = win.result.assisted if win else save.assisted
        stake = self._stakes.get(self._kind(), "")
        cover = self._board.cover
        state = cover or (save.subject, self._grade, self._par, self._count, is_assisted, stake)
        if state == self._shown:
            return
        self._shown, game = state, save.game
        if cover or not save.mode.shows_deal:
            self._page.show_game_line([cover.title if cover else save_name(save)])
            return
        help_mark = pgettext("of the game on the table", "With help") if is_assisted else ""
        about = facts(self._grade, self._par, help_mark, stake)
        if self._count:
            line = facts(save_name(save), _("Beat {moves}"), help_mark, stake)
            count = node("span", str(self._count), data_stat="to-beat")
            self._page.show_game_line(rich(line, moves=count))
            return
        if save.day or not game.number:
            self._page.show_game_line([facts(save_name(save), about)])
            return
        challenge = _("Challenge") if save.rival else ""
        line = facts(challenge, _("Deal {number}"), *rules_words(game.start.rules), about)
        self._page.show_game_line(
            rich(line, number=node("span", str(game.number), data_stat="deal"))
        )
