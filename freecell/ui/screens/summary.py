"""The summary of a won game."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.player.results import Result
from freecell.player.save import Save
from freecell.ui.nodes import Child, Node, node
from freecell.ui.widgets import buttons, figures
from freecell.ui.words import clock_text, counted, par_text, save_name


class Standing(NamedTuple):
    """What is learnt about a win after it is made. None is not known yet."""

    par: int | None  # 0 if the solver found none
    streak: int | None = None
    best: int | None = None  # of this date's Daily
    is_late: bool = False


def win_summary(
    save: Save,
    result: Result,
    standing: Standing,
    *actions: Child,
    asides: Sequence[Child],
    timed: bool,
) -> Node:
    shown = {"Your moves" if save.rival else "Moves": str(result.moves)}
    if save.rival:
        shown["Their moves"] = str(len(save.rival))
    shown["Par"] = par_text(standing.par)
    if timed:
        shown["Time"] = clock_text(result.seconds)
    if save.date:
        shown["Streak"] = "…" if standing.streak is None else str(standing.streak)
    notes = (
        save_name(save),
        "assisted" if result.assisted else "",
        "after it closed" if standing.is_late else "",
        f"your best is {standing.best}" if standing.best not in (None, result.moves) else "",
    )
    return node(
        "section.summary",
        node("h2", _headline(result.moves, standing.par, len(save.rival)), id="summary-title"),
        node("p", " · ".join(filter(None, notes))),
        figures(shown),
        node("div.asides", *asides),
        buttons(*actions),
        data_outcome="won",
        aria_labelledby="summary-title",
    )


def _headline(moves: int, par: int | None, rival: int) -> str:
    if par and moves < par:
        return f"You beat par by {counted(par - moves, 'move')}"
    if rival and moves <= rival:
        return f"You beat the ghost by {rival - moves}" if moves < rival else "Level with the ghost"
    return "You won in par" if moves == par else "You won"
