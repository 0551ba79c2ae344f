"""What the rankings page shows."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from freecell.app.routes import Period
from freecell.language import _, ngettext
from freecell.online.contests import Entry
from freecell.online.leaderboard import Leaderboard, Row
from freecell.online.outbox import Progress
from freecell.online.refusals import Refusal
from freecell.player.daily import DAY
from freecell.player.following import Following
from freecell.player.stars import star_marks
from freecell.ui.dates import date_words
from freecell.ui.nodes import Node, node
from freecell.ui.online_words import cause_words
from freecell.ui.widgets import button, icon, icon_button, quiet
from freecell.ui.words import facts, moves_text, number, ordinal, par_text, sentences

_FEW_PLAYERS = 10


class Choice(NamedTuple):
    period: Period
    day: date
    among_friends: bool


def choosers(choice: Choice, today: date, choose: Callable[[Choice], None]) -> Node:
    def toggle(chosen: Choice, is_on: bool, *content: Node | str) -> Node:
        return button("", partial(choose, chosen), *content, aria_pressed=str(is_on).lower())

    def turn(symbol: str, label: str, day: date) -> Node:
        go = partial(choose, choice._replace(day=day))
        return icon_button(symbol, label, go, disabled=day > today)

    names = {Period.DAY: _("Day"), Period.WEEK: _("This week"), Period.STREAKS: _("Streaks")}
    periods = (
        toggle(choice._replace(period=period), period is choice.period, name)
        for period, name in names.items()
    )
    heading = {
        Period.DAY: node(
            "div.month",
            turn("chevron-left", _("Day before"), choice.day - DAY),
            node("h3", _("Today") if choice.day == today else date_words(choice.day)),
            turn("chevron-right", _("Day after"), choice.day + DAY),
        ),
        Period.WEEK: quiet(_("Days won, then fewest moves")),
        Period.STREAKS: quiet(_("Longest current streak")),
    }[choice.period]
    others = choice._replace(among_friends=not choice.among_friends)
    friends = toggle(others, choice.among_friends, icon("users"), _("Friends"))
    return node("div.choosers", node("div.segments", *periods), heading, friends)


def ranking_table(
    leaderboard: Leaderboard,
    choice: Choice,
    player: str,
    pars: Sequence[int] | None,
    status: str,
    following: Following,
    watch: Callable[[Entry], None],
    toggle: Callable[[str], None],
) -> Node:
    """`status` says why the table is not simply the present one, if it is not."""
    nicknames, friends = following.nicknames(), following.players()

    def follow(entry: Entry) -> Node:
        is_friend = entry.player in friends
        label = _("Follow {name}").format(name=nicknames.get(entry.player, entry.name))
        symbol, pressed = icon("users" if is_friend else "user-plus"), str(is_friend).lower()
        press = partial(toggle, entry.player)
        return button("plain.follow", press, symbol, aria_label=label, aria_pressed=pressed)

    def line(row: Row) -> Node:
        entry, is_own = row.entry, row.entry.player == player
        name = (
            _("{name} (you)").format(name=entry.name)
            if is_own
            else nicknames.get(entry.player, entry.name)
        )
        parts = (
            node("b", str(row.rank)),
            node("bdi", name),
            node("span", _score(entry, choice.period)),
        )
        return node(
            "li",
            button("", partial(watch, entry), *parts) if entry.line else node("div", *parts),
            node("div.follow") if is_own else follow(entry),
            data_rank=str(row.rank),
            data_moves=str(entry.moves),
            aria_current="true" if is_own else False,
        )

    rows, more = leaderboard.rows, leaderboard.more
    lines = [(row.entry.moves, line(row)) for row in rows]
    par_words = ""
    if pars and is_sparse(leaderboard, choice):
        lines = sorted([*lines, *_marks(pars)], key=lambda each: each[0])
    elif choice.period is Period.DAY:
        par = None if pars is None else min(pars, default=0)
        par_words = _("Par {par}").format(par=par_text(par))
    own = _own_entry_words(leaderboard)
    empty = "" if rows or own else _("Nobody is on this list yet.")
    others = ngettext("and about {count} more", "and about {count} more", more)
    watching = _("Watching a game counts as help.")
    has_claims = any(row.entry.is_claim for row in rows)
    return node(
        "div.ranking",
        node("p", facts(_standing(leaderboard), par_words)),
        node("p.quiet", sentences(status or empty, own), role="status"),
        node("ol", *(each for _moves, each in lines)),
        quiet(watching if any(r.entry.line and r.entry.player != player for r in rows) else ""),
        quiet(others.format(count=number(more)) if more else ""),
        quiet(_("Only the last day of each streak is checked.") if has_claims else ""),
    )


def is_sparse(leaderboard: Leaderboard, choice: Choice) -> bool:
    players = max(leaderboard.players.number, len(leaderboard.rows))
    return choice.period is Period.DAY and players < _FEW_PLAYERS


def _marks(pars: Sequence[int]) -> list[tuple[int, Node]]:
    """Each comes after the rows that reach it."""
    marks = star_marks(max(pars))
    named = {
        _("Par"): min(pars),
        _("Three stars"): marks[3],
        _("Two stars"): marks[2],
    }

    def line(name: str, moves: int) -> Node:
        parts = node("b"), name, node("span", moves_text(moves))
        return node("li.mark", node("div", *parts), node("div.follow"))

    return [(moves, line(name, moves)) for name, moves in named.items()]


def age_words(seconds: float) -> str:
    if count := int(seconds // 86_400):
        text = ngettext("As it stood {count} day ago.", "As it stood {count} days ago.", count)
    elif count := int(seconds // 3600):
        text = ngettext("As it stood {count} hour ago.", "As it stood {count} hours ago.", count)
    elif count := int(seconds // 60):
        text = ngettext(
            "As it stood {count} minute ago.", "As it stood {count} minutes ago.", count
        )
    if count <= 0:
        return _("As it stood a moment ago.")
    return text.format(count=number(count))


def _own_entry_words(leaderboard: Leaderboard) -> str:
    if isinstance(own := leaderboard.own, Refusal):
        return sentences(_("Your latest win was refused."), cause_words(own))
    return _("Your latest win is waiting to be sent.") if own is Progress.WAITING else ""


def _standing(leaderboard: Leaderboard) -> str:
    players, place = leaderboard.players, leaderboard.place
    if place:
        if place.is_estimate:
            text = _("You are about {place} of about {players}")
        elif players.is_estimate:
            text = _("You are {place} of about {players}")
        else:
            text = _("You are {place} of {players}")
        return text.format(place=ordinal(place.number), players=number(players.number))
    if players.is_estimate:
        ranked = ngettext("About {count} ranked", "About {count} ranked", players.number)
    else:
        ranked = ngettext("{count} ranked", "{count} ranked", players.number)
    return ranked.format(count=number(players.number)) if leaderboard.rows else ""


def _score(entry: Entry, period: Period) -> str:
    days = ngettext("{count} day", "{count} days", entry.days).format(count=number(entry.days))
    moves = moves_text(entry.moves)
    return {Period.DAY: moves, Period.WEEK: facts(days, moves), Period.STREAKS: days}[period]
