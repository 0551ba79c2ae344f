"""What the statistics page shows."""

from collections.abc import Callable, Mapping
from datetime import date
from math import ceil, floor

from freecell.language import _, ngettext, pgettext
from freecell.player.modes import Mode
from freecell.player.statistics import GradeStatistics, Statistics
from freecell.solver.grades import Grade
from freecell.ui.charts import Chart
from freecell.ui.dates import short_date
from freecell.ui.grades import grade_name
from freecell.ui.nodes import Node, Press, node
from freecell.ui.widgets import button, buttons, figures, quiet
from freecell.ui.words import clock_text, number, percentage, signed


def lead(run: int, without_undo: int, streak: int) -> Node:
    shown: dict[str, Node | str] = {
        _("Wins in a row"): _stat("in-a-row", run),
        **({_("Without Undo"): number(without_undo)} if without_undo else {}),
        _("Daily streak"): number(streak),
    }
    return node("div.lead.runs", figures(shown))


def _stat(name: str, count: int) -> Node:
    """Scripts read a named figure, so its text is the bare number."""
    return node("span", str(count), data_stat=name)


def by_grade(
    grades: Mapping[Grade, GradeStatistics], ungraded: int, count_all: Press | None
) -> Node | None:
    """`count_all` is None while the games that are left out are being worked on."""

    def line(grade: Grade, stats: GradeStatistics) -> Node:
        cells = (
            number(stats.played),
            percentage(stats.won, stats.played) if stats.played else "–",
            "–" if stats.over_par is None else signed(stats.over_par),
        )
        return node(
            "tr", node("th", grade_name(grade), scope="row"), *(node("td", each) for each in cells)
        )

    if not (ungraded or any(stats.played for stats in grades.values())):
        return None
    heads = (
        node("th", name, scope="col")
        for name in (
            _("Difficulty"),
            _("Played"),
            pgettext("number of games", "Won"),
            _("Over par"),
        )
    )
    lines = map(line, grades, grades.values())
    waiting = ngettext(
        "{count} game is not in this table yet.",
        "{count} games are not in this table yet.",
        ungraded,
    )
    return node(
        "div.grades",
        node("table", node("thead", node("tr", *heads)), node("tbody", *lines)),
        quiet(waiting.format(count=number(ungraded)) if ungraded else ""),
        buttons(button("", count_all, _("Add them now"))) if ungraded and count_all else None,
    )


def totals(
    mode: Mode, stats: Statistics, date_of: Callable[[int], date], *, is_led_with: bool
) -> Node | None:
    """`is_led_with` is for the kind of game whose run of wins heads the page."""

    def stat(name: str, count: int) -> Node | str:
        return _stat(name, count) if is_led_with else number(count)

    if not stats.played:
        none = {_("Played"): stat("played", 0), pgettext("number of games", "Won"): stat("won", 0)}
        return node("div.statistics", figures(none))
    moves, seconds = stats.moves, stats.seconds
    counts: dict[str, Node | str] = {
        _("Played"): stat("played", stats.played),
        _("Won ({share})").format(share=percentage(stats.won, stats.played)): stat(
            "won", stats.won
        ),
        **({pgettext("number of games", "Drawn"): number(stats.drawn)} if stats.drawn else {}),
        **({} if is_led_with else {_("In a row now"): number(stats.current_run)}),
        _("Most in a row"): number(stats.best_run),
    }
    bests = {
        _("Fewest moves"): number(moves.best) if moves else "–",
        _("Average moves"): number(moves.average) if moves else "–",
        _("Best time"): clock_text(seconds.best) if seconds else "–",
        _("Average time"): clock_text(floor(seconds.average + 0.5)) if seconds else "–",
    }
    assisted = ngettext(
        "{count} win with help counts as won, but sets no record.",
        "{count} wins with help count as won, but set no record.",
        stats.assisted,
    )
    custom = _("Custom boards set no record.")
    return node(
        "div.statistics",
        figures(counts),
        figures(bests) if mode.sets_records else None,
        quiet(assisted.format(count=number(stats.assisted)) if stats.assisted else ""),
        quiet(custom if stats.custom else ""),
        _over_par(stats, date_of) if len(stats.over_par) > 1 else None,
    )


def _over_par(stats: Statistics, date_of: Callable[[int], date]) -> Node:
    values = [point.over_par for point in stats.over_par]
    low, high = min(0, floor(min(values))), max(4, ceil(max(values)))
    chart, size = Chart(len(values), low, high), stats.wins_in_a_point
    trend = _("Moves over par went from {first} to {last}")
    drawn = chart.drawn(
        trend.format(first=number(values[0]), last=number(values[-1])),
        (f"+{high}", str(low or _("par"))),
        chart.level(0),
        chart.line(values),
        chart.dots(enumerate(values), "small"),
    )
    ends = (node("span", short_date(date_of(stats.over_par[end].ended))) for end in (0, -1))
    in_means = ngettext(
        "Moves over par, averaged over {count} win",
        "Moves over par, averaged over {count} wins",
        size,
    )
    title = in_means.format(count=number(size)) if size > 1 else _("Moves over par")
    return node("div", node("h3", title), drawn, node("p.ends", *ends))
