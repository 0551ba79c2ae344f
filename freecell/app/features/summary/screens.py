"""What the summary shows."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.language import _, ngettext
from freecell.player.result import Result
from freecell.player.save import Save
from freecell.ui.nodes import Child, Node, node
from freecell.ui.widgets import buttons, error_line, figures
from freecell.ui.words import clock_text, facts, par_text, save_name, wins_in_a_row


class Standing(NamedTuple):
    """What is learnt about a win after it is made. None is not known yet."""

    par: int | None  # 0 if the solver found none
    streak: int | None = None
    run: int = 0  # of wins
    best: int | None = None  # of the player's other wins of this deal
    is_fewest_ever: bool = False
    rescue: str = ""  # how to save the streak, if it hangs on a missed day
    is_saved: bool = True


def win_summary(
    save: Save,
    result: Result,
    standing: Standing,
    *actions: Child,
    asides: Sequence[Child],
    timed: bool,
) -> Node:
    shown = {_("Your moves") if save.rival else _("Moves"): str(result.moves)}
    if save.rival:
        shown[_("Their moves")] = str(len(save.rival))
    shown[_("Par")] = par_text(standing.par)
    shown[_("Score")] = str(save.game.position.score)
    if timed:
        shown[_("Time")] = clock_text(result.seconds)
    if save.day:
        shown[_("Streak")] = "…" if standing.streak is None else str(standing.streak)
    has_better = standing.best is not None and standing.best < result.moves
    notes = facts(
        save_name(save),
        _("assisted") if result.assisted else "",
        _("they had help") if save.rival_assisted else "",
        wins_in_a_row(standing.run),
        _("after it closed") if result.is_late else "",
        _("your best is {moves}").format(moves=standing.best) if has_better else "",
    )
    return node(
        "section.summary",
        node("h2", _headline(result.moves, standing.par, len(save.rival)), id="summary-title"),
        node("p", notes),
        node("p.news", news) if (news := _news(result, standing)) else None,
        node("p.rescue", standing.rescue) if standing.rescue else None,
        error_line("" if standing.is_saved else _("This win is not saved yet.")),
        figures(shown),
        _against_par(result.moves, standing.par),
        node("div.asides", *asides),
        buttons(*actions),
        data_outcome="won",
        aria_labelledby="summary-title",
    )


def _headline(moves: int, par: int | None, rival: int) -> str:
    if rival:
        return _against_rival(rival - moves)
    if par and moves < par:
        text = ngettext(
            "You beat par by {count} move", "You beat par by {count} moves", par - moves
        )
        return text.format(count=par - moves)
    return _("You won in par") if moves == par else _("You won")


def _against_rival(lead: int) -> str:
    if lead > 0:
        text = ngettext("You won by {count} move", "You won by {count} moves", lead)
    elif lead < 0:
        text = ngettext("They won by {count} move", "They won by {count} moves", -lead)
    else:
        return _("You both took as many moves")
    return text.format(count=abs(lead))


def _against_par(moves: int, par: int | None) -> Node:
    over = moves - par if par else 0
    if over > 0:
        verdict = ngettext("{count} over par.", "{count} over par.", over)
    else:
        verdict = ngettext("{count} under par.", "{count} under par.", -over)
    lead = node("strong", verdict.format(count=abs(over)), " ") if over else None
    return node("p.against-par", lead, _("Par is the shortest win that the computer found."))


def _news(result: Result, standing: Standing) -> str:
    if standing.is_fewest_ever:
        return _("A new best: your fewest moves ever")
    if standing.best and result.moves < standing.best and not result.assisted:
        return _("A new best for this deal; it was {moves}").format(moves=standing.best)
    return ""
