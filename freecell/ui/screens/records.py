"""Statistics and past games."""

from collections.abc import Callable
from datetime import date
from math import ceil, floor

from freecell.engine.position import Rules
from freecell.player.daily import parse_date
from freecell.player.results import DRAWN, LOST, WON, Result
from freecell.player.save import Mode
from freecell.player.statistics import Statistics
from freecell.ui.charts import Chart
from freecell.ui.dates import date_words, short_date
from freecell.ui.nodes import Node, Press, node
from freecell.ui.widgets import figures, row
from freecell.ui.words import clock_text, counted, par_text, rules_words

_OUTCOMES = {WON: ("trophy", "Won"), LOST: ("flag", "Lost"), DRAWN: ("equal", "Drawn")}
_MODES = {Mode.SOLO: "Solo", Mode.DAILY: "Daily", Mode.DUEL: "Duel", Mode.COMPUTER: "Computer race"}
_RACES = (Mode.DUEL, Mode.COMPUTER)


def kind_name(mode: Mode, rules: Rules) -> str:
    return " · ".join([_MODES[mode], *rules_words(rules)])


def statistics_body(mode: Mode, stats: Statistics, date_of: Callable[[int], date]) -> Node:
    if not stats.played:
        return node("p.quiet", "No game of this kind has ended yet.")
    moves, seconds = stats.moves, stats.seconds
    counts = {
        "Played": f"{stats.played:,}",
        f"Won ({100 * stats.won // stats.played}%)": f"{stats.won:,}",
        **({"Drawn": f"{stats.drawn:,}"} if stats.drawn else {}),
        "Wins in a row": f"{stats.current_run:,}",
        "Most in a row": f"{stats.best_run:,}",
    }
    bests = {
        "Best moves": str(moves.best) if moves else "–",
        "Average moves": f"{moves.average:.0f}" if moves else "–",
        "Best time": clock_text(seconds.best) if seconds else "–",
        "Average time": clock_text(round(seconds.average)) if seconds else "–",
    }
    assisted = (
        f"{counted(stats.assisted, 'win')} had the coach’s help. "
        "Assisted wins are left out of wins in a row, moves and times."
    )
    return node(
        "div.statistics",
        figures(counts),
        # A duel can be won without finishing, so its moves and times set no record.
        None if mode in _RACES else figures(bests),
        node("p.quiet", assisted) if stats.assisted else None,
        _over_par(stats, date_of) if len(stats.over_par) > 1 else None,
    )


def _over_par(stats: Statistics, date_of: Callable[[int], date]) -> Node:
    values = [point.over_par for point in stats.over_par]
    low, high = min(0, floor(min(values))), max(4, ceil(max(values)))
    chart, size = Chart(len(values), low, high), stats.wins_in_a_point
    drawn = chart.drawn(
        f"Moves over par went from {values[0]:.0f} to {values[-1]:.0f}",
        (f"+{high}", str(low or "par")),
        chart.level(0),
        chart.line(values),
        chart.dots(enumerate(values), "small"),
    )
    ends = (node("span", short_date(date_of(stats.over_par[end].ended))) for end in (0, -1))
    title = "Moves over par" + (f", in means of {size:,} wins" if size > 1 else "")
    return node("div", node("h3", title), drawn, node("p.ends", *ends))


def result_name(result: Result) -> str:
    if result.date:
        return f"Daily, {date_words(parse_date(result.date))}"
    name = f"Deal {result.deal}" if result.deal else "Custom board"
    return " · ".join(
        [_MODES[result.mode]] * (result.mode in _RACES) + [name, *rules_words(result.rules)]
    )


def _outcome(result: Result) -> str:
    return _OUTCOMES[result.outcome][1] + (", assisted" if result.assisted else "")


def result_row(result: Result, day: date, press: Press) -> Node:
    detail = f"{_outcome(result)} · {counted(result.moves, 'move')} · {short_date(day)}"
    return row(_OUTCOMES[result.outcome][0], result_name(result), press, detail)


def result_figures(result: Result, par: int | None, day: date) -> Node:
    shown = {
        "Moves": str(result.moves),
        "Par": par_text(par),
        "Time": clock_text(result.seconds),
    }
    return node(
        "div.lead", node("p.quiet", f"{_outcome(result)} · {short_date(day)}"), figures(shown)
    )
