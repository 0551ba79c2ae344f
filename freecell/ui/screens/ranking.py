"""The rankings."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from freecell.online.boards import Entry
from freecell.online.table import Figure, Row, Table
from freecell.player.daily import DAY
from freecell.ui.dates import date_words
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import button, icon, icon_button
from freecell.ui.words import counted, par_text


class Kind(StrEnum):
    DAY = "Day"
    WEEK = "This week"
    STREAKS = "Streaks"


class Choice(NamedTuple):
    kind: Kind
    day: date
    among_friends: bool


def choosers(choice: Choice, today: date, choose: Callable[[Choice], None]) -> Node:
    def toggle(chosen: Choice, is_on: bool, *content: Node | str) -> Node:
        return button("", partial(choose, chosen), *content, aria_pressed=str(is_on).lower())

    def turn(symbol: str, label: str, day: date) -> Node:
        go = partial(choose, choice._replace(day=day))
        return icon_button(symbol, label, go, disabled=day > today)

    kinds = (toggle(choice._replace(kind=kind), kind is choice.kind, kind) for kind in Kind)
    dates = node(
        "div.month",
        turn("chevron-left", "Day before", choice.day - DAY),
        node("h3", "Today" if choice.day == today else date_words(choice.day)),
        turn("chevron-right", "Day after", choice.day + DAY),
    )
    order = "Days won, then fewest moves" if choice.kind is Kind.WEEK else "Longest current streak"
    others = choice._replace(among_friends=not choice.among_friends)
    return node(
        "div.choosers",
        node("div.segments", *kinds),
        dates if choice.kind is Kind.DAY else node("p.quiet", order),
        toggle(others, choice.among_friends, icon("users"), "Friends"),
    )


def ranking_table(
    table: Table,
    choice: Choice,
    player: str,
    par: int | None,
    status: str,
    watch: Callable[[Entry], None],
) -> Node:
    """`status` says why the table is not simply the present one, if it is not."""

    def line(row: Row) -> Node:
        entry = row.entry
        name = entry.name + (" (you)" if entry.player == player else "")
        parts = (node("b", str(row.rank)), name, node("span", _score(entry, choice.kind)))
        return node(
            "li",
            button("", partial(watch, entry), *parts) if entry.line else node("div", *parts),
            data_rank=str(row.rank),
            data_moves=str(entry.moves),
            aria_current="true" if entry.player == player else False,
        )

    facts = (
        f"You are {_place(table.place)} of {_about(table.players)}" if table.place else "",
        f"{_about(table.players)} ranked".capitalize() if table.rows and not table.place else "",
        f"Par {par_text(par)}" if choice.kind is Kind.DAY else "",
    )
    empty = "" if table.rows or status else "This ranking is empty: nobody has an entry yet."
    has_claims = any(row.entry.is_claim for row in table.rows)
    return node(
        "div.ranking",
        node("p", " · ".join(filter(None, facts))),
        node("p.quiet", status or empty, role="status"),
        node("ol", *map(line, table.rows)),
        node("p.quiet", f"and about {table.more:,} more") if table.more else None,
        node("p.quiet", "A claim has days that could not be replayed.") if has_claims else None,
    )


def age_words(seconds: float) -> str:
    for unit, size in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= size:
            return f"{counted(int(seconds // size), unit)} ago"
    return "a moment ago"


def _score(entry: Entry, kind: Kind) -> str:
    days, moves = counted(entry.days, "day"), counted(entry.moves, "move")
    score = {Kind.DAY: moves, Kind.WEEK: f"{days} · {moves}", Kind.STREAKS: days}[kind]
    return f"claims {score}" if entry.is_claim else score


def _about(figure: Figure) -> str:
    return f"{'about ' if figure.is_estimate else ''}{figure.number:,}"


def _place(place: Figure) -> str:
    is_teen = place.number % 100 in (11, 12, 13)
    ending = "th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(place.number % 10, "th")
    return _about(place) + ending
