"""What the summary shows."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.language import _, ngettext
from freecell.player.moments import Moment
from freecell.player.result import Result
from freecell.player.save import Save
from freecell.player.stars import stars_of
from freecell.ui.nodes import Child, Node, node
from freecell.ui.stars import next_star_words, stars_picture
from freecell.ui.widgets import buttons, error_line, figures
from freecell.ui.words import (
    against_rival,
    facts,
    number,
    par_text,
    wins_in_a_row,
)


class Standing(NamedTuple):
    """What is learnt about a win after it is made. None is not known yet."""

    is_rated: bool = False  # its par is known, or the solver has found none
    streak: int | None = None
    run: int = 0  # of wins
    best: int | None = None  # of the player's other wins of this deal
    helped_best: int | None = None
    is_fewest_ever: bool = False
    moment: Moment | int | None = None
    explains_par: bool = False
    rescue: str = ""  # how to save the streak, if it hangs on a missed day
    is_saved: bool = True


def win_summary(
    save: Save,
    result: Result,
    standing: Standing,
    *actions: Child,
    theirs: int,
    again: Node,
    asides: Sequence[Child],
) -> Node:
    """`theirs` is the count that a friend has asked the player to beat, or 0."""
    shown = {_("Your moves") if theirs else _("Moves"): str(result.moves)}
    if theirs:
        shown[_("Their moves")] = str(theirs)
    shown[_("Par")] = par_text(result.par if standing.is_rated else None)
    if save.day:
        shown[_("Streak")] = "…" if standing.streak is None else str(standing.streak)
    has_better = standing.best is not None and (standing.best < result.moves or result.assisted)
    helped = standing.helped_best
    notes = facts(
        _("they had help") if save.rival_assisted else "",
        wins_in_a_row(standing.run),
        _("too late for the streak") if result.is_late else "",
        _("your best on this deal is {moves}").format(moves=standing.best) if has_better else "",
        _("{moves} with help").format(moves=helped) if helped and helped < result.moves else "",
    )
    title = node("h2", _headline(result, theirs), id="summary-title")
    stars, step = stars_of(result), next_star_words(result)
    about_par = _("Par is the shortest win that the computer found.")
    return node(
        "section.summary.won",
        node("header", title, stars_picture(stars) if stars else None),
        node("p.news", news) if (news := _news(result, standing)) else None,
        node("div.asides.next-step", node("p", step), again) if step else None,
        node("p.rescue", standing.rescue) if standing.rescue else None,
        error_line("" if standing.is_saved else _("This win is not saved yet.")),
        figures(shown),
        node("p.about-par", about_par) if standing.explains_par else None,
        node("p.notes", notes) if notes else None,
        node("div.asides", None if step else again, *asides),
        buttons(*actions),
        data_outcome="won",
        data_stars=(standing.is_rated or result.assisted) and str(stars),
        data_helped=result.assisted,
        aria_labelledby="summary-title",
    )


def _headline(result: Result, theirs: int) -> str:
    if theirs:
        return against_rival(result.moves, theirs)
    if (lead := result.par - result.moves) > 0:
        text = ngettext("You beat par by {count} move", "You beat par by {count} moves", lead)
        return text.format(count=lead)
    return _("You won in par") if result.moves == result.par else _("You won")


def _news(result: Result, standing: Standing) -> str:
    if isinstance(days := standing.moment, int):
        text = ngettext("A streak of {count} day!", "A streak of {count} days!", days)
        return text.format(count=number(days))
    if isinstance(standing.moment, Moment):
        return {
            Moment.FIRST_WIN: _("Your first win!"),
            Moment.FIRST_THREE_STARS: _("Your first three stars!"),
            Moment.FULL_MONTH: _("You have won every day of the month!"),
        }[standing.moment]
    if standing.is_fewest_ever:
        return _("A new best: your fewest moves ever")
    if standing.best and result.moves < standing.best and not result.assisted:
        return _("A new best for this deal; it was {moves}").format(moves=standing.best)
    return ""
