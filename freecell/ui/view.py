"""What the table shows, as plain data; and the picture of it that the first paint reads."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import NamedTuple

from freecell.documents import write_json
from freecell.engine.cards import CARD_CODES, KING, Card
from freecell.engine.game import Game
from freecell.engine.position import HOME, Column, Position
from freecell.engine.rules import Move, exposed_run, run_capacity
from freecell.language import _, deferred
from freecell.player.modes import HintKind
from freecell.player.save import Save
from freecell.player.settings import Settings
from freecell.ui.spots import FOUNDATIONS, Spot, piles

# The table's colours, as in theme.css.
FELTS = {
    "green": deferred("Green"),
    "blue": deferred("Blue"),
    "red": deferred("Red"),
    "grey": deferred("Grey"),
    "wood": deferred("Wood"),
}
GLIDES = {"slow": 0.32, "normal": 0.2, "fast": 0.11}  # seconds, at each speed, as in motion.css
_LEAST_SPAN = 4


class TableView(NamedTuple):
    piles: dict[Spot, Column]
    stats: dict[str, str]  # the text of each [data-stat]
    table: dict[str, str]  # data attributes of the page
    usable: tuple[str, ...]  # the toolbar's commands that would do something
    won: bool
    in_runs: frozenset[Card]  # each exposed card, and the cards of its run


class CardPlace(NamedTuple):
    """What the styles need in order to place a card. early/view.js works out the same."""

    slot: Spot
    place: int  # from the bottom of its pile
    span: int  # how many steps, from one card to the next, the pile has room for
    cover: str | None  # a covered card is in the exposed `run`, or is `stuck` beneath it


class Race(NamedTuple):
    """How a duel stands."""

    rival: str
    cards_home: int  # theirs
    clock: str
    is_open: bool  # to moves


def table_view(save: Save, race: Race | None) -> TableView:
    game, position = save.game, save.game.position
    stats = _counters(game)
    if save.rival:
        sent_home = sum(move.to == HOME for move in save.rival[: game.move_count])
        theirs = game.start.cards_home + sent_home
        stats |= {
            "home": str(position.cards_home),
            "opponent": str(theirs),
            "rival": _("Friend"),
        }
    if race:
        stats |= {"home": str(position.cards_home), "opponent": str(race.cards_home)}
        stats["rival"] = race.rival
    table = {
        "mode": save.mode.name,
        "cells": str(len(position.cells)),
        "race": str(int("rival" in stats)),
    }
    usable = {
        "menu": True,
        "new": not (race and race.is_open),
        "daily": True,
        "restart": save.mode.can_undo,
        "undo": save.mode.can_undo and game.can_undo,
        "redo": save.mode.can_undo and game.can_redo,
        "hint": save.mode.hint is not HintKind.NONE and not position.is_won,
    }
    commands = tuple(command for command, works in usable.items() if works)
    return TableView(piles(position), stats, table, commands, position.is_won, _in_runs(position))


def replay_view(game: Game, beneath: TableView) -> TableView:
    """Return the view of a game that is being stepped through, in front of the player's own."""
    position, stats = game.position, _counters(game)
    table = beneath.table | {"cells": str(len(position.cells)), "race": "0"}
    return TableView(piles(position), stats, table, beneath.usable, False, _in_runs(position))


def exercise_view(game: Game, can_undo: bool, takes_moves: bool) -> TableView:
    """Return the view of a lesson, or of a position that the coach has set."""
    position = game.position
    table = {"mode": "lesson", "cells": str(len(position.cells)), "race": "0"}
    usable = {"undo": can_undo, "redo": takes_moves and game.can_redo, "hint": takes_moves}
    commands = "menu", "new", "daily", "restart", *filter(usable.__getitem__, usable)
    stats = _counters(game)
    return TableView(piles(position), stats, table, commands, position.is_won, _in_runs(position))


def _counters(game: Game) -> dict[str, str]:
    room = min(run_capacity(game.position), KING)  # no run is longer than a suit
    return {"moves": str(game.move_count), "score": str(game.position.score), "room": str(room)}


def _in_runs(position: Position) -> frozenset[Card]:
    return frozenset(card for place in position.places for card in exposed_run(position, place))


def seats(slot: Spot, pile: Column, in_runs: frozenset[Card]) -> dict[Card, CardPlace]:
    """A column makes room for two more cards at a time, so that fewer moves shift the rest."""
    if slot in FOUNDATIONS:
        return dict.fromkeys(pile, CardPlace(slot, 0, _LEAST_SPAN, None))
    span = max(len(pile) // 2 * 2, _LEAST_SPAN)
    covers = ["run" if card in in_runs else "stuck" for card in pile[:-1]]
    return {
        card: CardPlace(slot, place, span, cover)
        for place, (card, cover) in enumerate(zip_longest(pile, covers))
    }


def look(settings: Settings) -> dict[str, str]:
    """Return the data attributes that carry the player's choice of appearance."""
    return {
        "theme": settings.theme,
        "ranks": "local" if settings.local_ranks else "plain",
        "deck": "four" if settings.four_colour else "two",
        "contrast": "high" if settings.high_contrast else "normal",
        "hand": "left" if settings.left_handed else "right",
        "clock": "shown" if settings.clock else "hidden",
        "felt": settings.felt,
        "face": settings.face,
        "speed": settings.speed,
        "print": "large" if settings.large_print else "normal",
        "guides": "on" if settings.guides else "off",
        "runs": "off" if settings.one_card else "on",
    }


def picture(settings: Settings, id: str, view: TableView | None, clock: str) -> str:
    """Return what `first-paint.js` needs: the look, and any view of the game with this `id`."""
    if view is None:
        return write_json({"look": look(settings)})
    return write_json(
        {
            "look": look(settings),
            "id": id,
            "piles": {
                slot: [CARD_CODES[card] for card in pile] for slot, pile in view.piles.items()
            },
            "inRuns": [CARD_CODES[card] for card in sorted(view.in_runs)],
            "stats": view.stats | {"clock": clock},
            "table": view.table | ({"won": ""} if view.won else {}),
            "usable": view.usable,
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
