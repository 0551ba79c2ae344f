"""What the table shows, as plain data; and the picture of it that the first paint reads."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from freecell.engine.cards import CARD_CODES, Card
from freecell.engine.position import HOME, Column, Position
from freecell.engine.rules import Move, run_capacity
from freecell.player.documents import write_document
from freecell.player.settings import Settings
from freecell.ui.spots import Spot, piles


class TableView(NamedTuple):
    piles: dict[Spot, Column]
    stats: dict[str, str]  # the text of each [data-stat]
    table: dict[str, str]  # data attributes of the page
    usable: tuple[str, ...]  # the toolbar's commands that would do something
    won: bool


def table_view(
    position: Position, moves: int, mode: str, usable: Iterable[str], *, runs: bool
) -> TableView:
    stats = {"moves": moves, "score": position.score, "room": run_capacity(position) if runs else 1}
    return TableView(
        piles(position),
        {name: str(figure) for name, figure in stats.items()},
        {"mode": mode, "cells": str(len(position.cells))},
        tuple(usable),
        position.is_won,
    )


def look(settings: Settings) -> dict[str, str]:
    """Return the data attributes that carry the player's choice of appearance."""
    return {
        "theme": settings.theme,
        "deck": "four" if settings.four_colour else "two",
        "contrast": "high" if settings.high_contrast else "normal",
        "hand": "left" if settings.left_handed else "right",
        "clock": "shown" if settings.clock else "hidden",
    }


def picture(view: TableView, settings: Settings, clock: str, deal: int | None) -> str:
    """Return what `first-paint.js` needs. `deal` names the `#deal=` link that opens this game."""
    return write_document(
        {
            "deal": deal,
            "piles": {
                slot: [CARD_CODES[card] for card in pile] for slot, pile in view.piles.items()
            },
            "stats": view.stats | {"clock": clock},
            "table": view.table | ({"won": ""} if view.won else {}),
            "usable": view.usable,
            "look": look(settings),
        }
    )


def travellers(before: Position, moves: Iterable[Move], *, backward: bool = False) -> list[Card]:
    """Return the cards that single-card moves carry, once each, in the order that they arrive.

    With `backward`, return the order in which Undo brings them back.
    """
    stacks = {place: list(before.pile(place)) for place in before.places}
    stacks[HOME] = []
    carried = []
    for move in moves:
        carried.append(stacks[move.source].pop())
        stacks[move.to].append(carried[-1])
    last_first = carried if backward else reversed(carried)
    return list(dict.fromkeys(last_first))[::-1]


def rearranged(before: Mapping[Spot, Column], after: Mapping[Spot, Column]) -> list[Card]:
    """Return the cards that lie somewhere new, or on one that does, the most buried first."""
    found = [
        (depth, card)
        for slot, pile in after.items()
        if pile != (old := before.get(slot, ()))
        for depth, card in enumerate(pile)
        if pile[: depth + 1] != old[: depth + 1]
    ]
    return [card for _, card in sorted(found, key=lambda entry: entry[0])]
