"""The statistics page."""

from dataclasses import dataclass
from functools import partial

from freecell.app.features.records.grading import Grading
from freecell.app.features.records.improving import habits_section, too_early, trend_section
from freecell.app.features.records.statistics_screens import by_grade, lead, totals
from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.services.calendar import local_date
from freecell.app.services.following_results import follow_results
from freecell.app.services.grader import Grader
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.engine.position import STANDARD, Rules
from freecell.language import _
from freecell.player.dailies import current_streak
from freecell.player.known_grades import KnownGrades
from freecell.player.modes import MODES, SOLO, Mode
from freecell.player.results import Results
from freecell.player.save import Save
from freecell.player.scores import Scores, scores
from freecell.player.statistics import current_run, grade_statistics, run_without_undo, statistics
from freecell.player.studies import Studies
from freecell.player.trend import trend_of
from freecell.ui.dates import full_date
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import action_row, choice, confirmation, quiet, row, rows
from freecell.ui.words import facts, rules_words

_Kind = tuple[Mode, Rules]


@dataclass
class StatisticsPage:
    dialogs: Dialogs
    results: Results
    studies: Studies
    grades: KnownGrades
    grader: Grader
    device: Device
    go: Go

    def show(self, on_table: Save | None) -> None:
        """Begin with the kind of game that is on the table, or else with solo games."""
        results = self.results
        present = (on_table.mode, on_table.game.start.rules) if on_table else (SOLO, STANDARD)
        played = results.kinds()
        # The kind on the table may have nothing to show yet, while the last game's has.
        last = None if present in played or not on_table else next(results.newest_first(), None)
        kinds = sorted(
            {(SOLO, STANDARD), present, *played},
            key=lambda kind: (kind[1] != STANDARD, MODES.index(kind[0]), kind[1]),
        )
        first = kinds.index((last.mode, last.rules) if last else present)
        dialog = self.dialogs.open()
        self._show_kind(dialog, Grading(dialog, self.grader), kinds, first)

    def _show_kind(self, dialog: Dialog, grading: Grading, kinds: list[_Kind], chosen: int) -> None:
        scope, (mode, rules) = dialog.child(), kinds[chosen]
        since, date_of = self.results.counted_from(), partial(local_date, self.device)
        games = scores(self.results, mode, rules, after=since)
        has_grades = rules == STANDARD and mode.sets_records
        grades = self.grades.all() if has_grades else {}
        names = {
            str(at): facts(kind[0].label(), *rules_words(kind[1])) for at, kind in enumerate(kinds)
        }
        afresh = _("You started these afresh on {date}.").format(date=full_date(date_of(since)))

        def choose(value: str) -> None:
            scope.close()
            self._show_kind(dialog, grading, kinds, int(value))

        draw_again = partial(choose, str(chosen))
        follow_results(scope, self.results, draw_again)
        results = self.results
        heading = lead(
            current_run(results, SOLO, STANDARD),
            run_without_undo(results, SOLO, STANDARD),
            current_streak(results, self.device.now()),
        )
        trend = trend_of(games) if mode.sets_records else None
        above = (
            trend_section(trend) if trend else None,
            heading,
            too_early() if mode.sets_records and not trend else None,
            habits_section(self.studies.habits(), self.go) if mode.sets_records else None,
        )
        figures = totals(mode, statistics(games), date_of, is_led_with=chosen == 0)

        table, ungraded = grade_statistics(games, grades) if has_grades else ({}, 0)
        is_grading = bool(ungraded) and grading.grade_next(games.deals, grades, draw_again)

        def count_all() -> None:
            grading.go_on()
            draw_again()

        chooser = rows(choice(_("Games"), names, str(chosen), choose))
        details = (
            chooser,
            figures,
            by_grade(table, ungraded, None if is_grading else count_all),
            quiet(afresh if since else ""),
        )
        spread = node(
            "div.spread.record",
            node("div", *above),
            node("div", *details),
            self._more(games, since),
        )
        dialog.show(Sheet(_("Statistics"), (spread,), partial(self.go, Screen.MENU)))

    def _more(self, games: Scores, since: int) -> Node:
        return rows(
            row("history", _("History"), partial(self.go, Screen.HISTORY)),
            row("grid-3x3", _("Map of deals"), partial(self.go, Screen.MAP)),
            row("refresh-cw", _("Sync"), partial(self.go, Screen.SYNC)),
            row("archive", _("Backup"), partial(self.go, Screen.BACKUP)),
            row("rotate-ccw", _("Start afresh"), self._ask_to_start_afresh)
            if games.deals
            else None,
            action_row("undo-2", _("Count all games again"), partial(self._count_from, 0))
            if since
            else None,
        )

    def _count_from(self, seconds: int) -> None:
        self.results.count_from(seconds)
        self.go(Screen.STATISTICS)

    def _ask_to_start_afresh(self) -> None:
        def agree() -> None:
            self._count_from(int(self.device.now()))

        text = _("The statistics will count from now. Your history and Daily streak stay.")
        title, keep, back = _("Start the statistics afresh?"), _("Keep them"), self.dialogs.go_back
        self.dialogs.open_over(confirmation(title, text, keep, _("Start afresh"), agree, back))
