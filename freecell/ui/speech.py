"""The table in words: its piles, and the moves made on it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from freecell.engine.cards import Card, label
from freecell.engine.position import CELLS, COLUMNS, HOME, Column, Place, Position
from freecell.engine.rules import Move, place_name
from freecell.language import _, deferred, ngettext, pgettext
from freecell.solver.reasons import Reason, purpose
from freecell.ui.card_names import card_name
from freecell.ui.spots import FOUNDATIONS, Spot
from freecell.ui.words import comma_list, sentences

_FOUNDATION_NAMES = (
    deferred("Home for clubs"),
    deferred("Home for diamonds"),
    deferred("Home for hearts"),
    deferred("Home for spades"),
)


def listed(cards: Iterable[Card]) -> str:
    return comma_list(map(label, cards))


def slot_name(slot: Spot) -> str:
    if slot in FOUNDATIONS:
        return _(_FOUNDATION_NAMES[FOUNDATIONS.index(slot)])
    if slot in COLUMNS:
        return _("Column {column}").format(column=slot)
    return _("Cell {cell}").format(cell=slot)


def pile_words(slot: Spot, cards: Column) -> str:
    """Name a pile and its cards. A column is read from the buried card to the exposed one."""
    if not cards:
        return _("{pile}: empty").format(pile=slot_name(slot))
    shown = cards[-1:] if slot in FOUNDATIONS else cards
    return _("{pile}: {cards}").format(
        pile=slot_name(slot), cards=comma_list(map(card_name, shown))
    )


def selection_words(position: Position, card: Card, destinations: Sequence[Place]) -> str:
    cards = listed(position.cards_from(card))
    if not destinations:
        return _("Selected {cards}. No place fits.").format(cards=cards)
    spare_cells = [place for place in destinations if place in CELLS][1:]
    places = comma_list(place_name(place) for place in destinations if place not in spare_cells)
    return _("Selected {cards}. Destinations: {places}.").format(cards=cards, places=places)


def move_words(position: Position, move: Move) -> str:
    """Name a move that is still to be made, such as `9♥ onto 10♠`."""
    card, is_run = label(position.pile(move.source)[-move.cards]), move.cards > 1
    if move.to == HOME:
        return _("{card} home").format(card=card)
    if base := position.pile(move.to):
        name = _("{card}’s run onto {base}") if is_run else _("{card} onto {base}")
        return name.format(card=card, base=label(base[-1]))
    if move.to in CELLS:
        return _("{card} to a cell").format(card=card)
    name = _("{card}’s run to an empty column") if is_run else _("{card} to an empty column")
    return name.format(card=card)


def advice_words(position: Position, move: Move, reason: Reason) -> str:
    return _("{move}: {purpose}.").format(move=move_words(position, move), purpose=purpose(reason))


def route_words(move: Move) -> str:
    """Say which piles a move is between, for someone who cannot see them lit."""
    if move.source in CELLS:
        to_home, to_cell = _("From cell {source} to home."), _("From cell {source} to cell {to}.")
        to_column = _("From cell {source} to column {to}.")
    else:
        to_home = _("From column {source} to home.")
        to_cell = _("From column {source} to cell {to}.")
        to_column = _("From column {source} to column {to}.")
    sentence = to_home if move.to == HOME else to_cell if move.to in CELLS else to_column
    return sentence.format(source=move.source, to=move.to)


def arrival_words(position: Position, cards: Sequence[Card]) -> str:
    """Say where cards that have just moved now lie."""

    def arrival(place: Place, group: Iterable[Card]) -> str:
        if place == HOME:
            return pgettext("arrived", "{cards} home.").format(cards=listed(group))
        if place in CELLS:
            return _("{cards} to cell {cell}.").format(cards=listed(group), cell=place)
        return _("{cards} to column {column}.").format(cards=listed(group), column=place)

    return sentences(*(arrival(place, group) for place, group in groupby(cards, position.place_of)))


def whereabouts(position: Position, card: Card) -> str:
    place, name = position.place_of(card), label(card)
    if place == HOME:
        return _("{card} is home.").format(card=name)
    if place in CELLS:
        return _("{card} is in cell {cell}.").format(card=name, cell=place)
    if not (depth := len(position.cards_from(card)) - 1):
        return _("{card} is the last card of column {column}.").format(card=name, column=place)
    return ngettext(
        "{card} is in column {column}, under {count} card.",
        "{card} is in column {column}, under {count} cards.",
        depth,
    ).format(card=name, column=place, count=depth)
