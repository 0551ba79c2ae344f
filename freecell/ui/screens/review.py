"""What a review shows: its chart, and its remarks on the moves that cost most."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from freecell.engine.game import Action
from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move, replay
from freecell.ui.charts import Chart
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import button
from freecell.ui.words import counted, move_words

STILL_STUDYING = " Still studying…"


class Remark(NamedTuple):
    action: int  # 1-based
    wasted: int | None  # None for the move that lost the game
    better: Move
    purpose: str


class Findings(NamedTuple):
    played: tuple[int, ...]  # moves made, at the start and after each action
    needed: tuple[int | None, ...]  # the shortest win found from there
    first_lost: int | None
    remarks: tuple[Remark, ...]  # the gravest first


def review_chart(findings: Findings, at: int, *, is_thinking: bool) -> Node:
    """Plot moves played plus moves still needed: it is level for as long as play is perfect."""
    totals = [
        None if needed is None else played + needed
        for played, needed in zip(findings.played, findings.needed, strict=True)
    ]
    known = [total for total in totals if total is not None]
    low = min(known, default=0)
    high = max([low + 4, *known])
    chart, lost = Chart(len(totals), low, high), findings.first_lost

    def dots(style: str, *, losing: bool) -> Node:
        places = (each.action - 1 for each in findings.remarks if (each.wasted is None) == losing)
        return chart.dots(((place, totals[place] or low) for place in places), style)

    trend = f"from {known[0]} to {known[-1]}" if known else "not known"
    drawn = chart.drawn(
        f"Moves played plus moves still needed: {trend}",
        (str(high), str(low)) if known else ("", ""),
        chart.shade_from(max(0, lost - 1)) if lost is not None else None,
        chart.upright(at),
        chart.thumb(at),
        chart.line(totals, "trace.rough" if is_thinking else "trace"),
        dots("wasteful", losing=False),
        dots("losing", losing=True),
    )
    legend = node("p.legend", "Moves played plus moves still needed", aria_hidden="true")
    return node("div.plot", drawn, legend)


def remark_buttons(findings: Findings, at: int, go_to: Callable[[int], None]) -> Node:
    def chip(remark: Remark) -> Node:
        is_loss = remark.wasted is None
        return button(
            "chip.losing" if is_loss else "chip",
            partial(go_to, remark.action - 1),
            shown := "Lost" if is_loss else f"+{remark.wasted}",
            aria_label=f"{shown}: move {findings.played[remark.action - 1] + 1}",
            aria_current="step" if remark.action == at + 1 else False,
        )

    return node("div.chips", *map(chip, sorted(findings.remarks, key=lambda each: each.action)))


def remark_words(findings: Findings, remark: Remark, before: Position, action: Action) -> str:
    cost = "lost the game" if remark.wasted is None else f"cost {counted(remark.wasted, 'move')}"
    return (
        f"Move {findings.played[remark.action - 1] + 1}, "
        f"{move_words(before, _players_move(before, action))}, {cost}.\n"
        f"Better: {move_words(before, remark.better)}, which {remark.purpose}."
    )


def standing_words(findings: Findings, at: int, *, is_thinking: bool) -> str:
    played, needed = findings.played[at], findings.needed[at]
    if findings.first_lost is not None and at >= findings.first_lost:
        return "From here the game cannot be won." if at else "This deal cannot be won."
    if needed is None:
        return "Studying the game…" if is_thinking else "The solver could not settle this position."
    if needed == 0:
        return f"Won in {counted(played, 'move')}."
    note = STILL_STUDYING if is_thinking else "" if findings.remarks else " No move cost much."
    if not played:
        return f"From the start, {counted(needed, 'move')} would win.{note}"
    return f"{counted(played, 'move')} played, and {needed} more would win.{note}"


def _players_move(before: Position, action: Action) -> Move:
    """Return the move, perhaps of a run, that an action's single-card moves stand for."""
    first = action[0]
    steps = [move for move in action if move.to != HOME]
    if first.to == HOME or len(steps) == 1:
        return first
    left = replay(before, steps).pile(first.source)
    return Move(first.source, steps[-1].to, len(before.pile(first.source)) - len(left))
