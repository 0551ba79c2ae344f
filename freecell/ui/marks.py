"""What the table lights up. Each mark becomes one attribute on a card or a slot."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from freecell.engine.cards import CARD_CODES, KING, Card, card_of
from freecell.engine.position import Place, Position
from freecell.engine.rules import Move
from freecell.ui.spots import FOUNDATIONS, Spot, slot_for, top_of


class Mark(NamedTuple):
    spot: Spot
    attribute: str
    value: str = ""


Marks: TypeAlias = frozenset[Mark]

NO_MARKS: Marks = frozenset()


def held_marks(position: Position, card: Card, destinations: Iterable[Place], how: str) -> Marks:
    """Mark the cards that are `selected` or `dragged`, and where they may go."""
    pile = position.pile(position.place_of(card))
    beneath = pile[: pile.index(card)][-1:] if how == "dragged" else ()
    return frozenset(
        [
            *(Mark(CARD_CODES[each], "data-uncovered") for each in beneath),
            *(Mark(CARD_CODES[each], f"data-{how}") for each in position.cards_from(card)),
            *(Mark(_landing(position, card, to), "data-target") for to in destinations),
            Mark(position.place_of(card), "aria-pressed", "true"),
        ]
    )


def hover_marks(position: Position, card: Card, to: Place) -> Marks:
    return frozenset([Mark(_landing(position, card, to), "data-over")])


def hint_marks(position: Position, move: Move) -> Marks:
    card, *carried = position.pile(move.source)[-move.cards :]
    return frozenset(
        [
            Mark(CARD_CODES[card], "data-hint", "from"),
            Mark(_landing(position, card, move.to), "data-hint", "to"),
            *(Mark(CARD_CODES[each], "data-lit", "later") for each in carried),
        ]
    )


def lit_marks(cards: Sequence[Card]) -> Marks:
    """Light cards, the first of them brightest."""
    return frozenset(
        Mark(CARD_CODES[card], "data-lit", "later" if index else "first")
        for index, card in enumerate(cards)
    )


def needed_cards(position: Position, foundation: Spot) -> list[Card]:
    """Return the next three cards that a foundation needs."""
    suit = FOUNDATIONS.index(foundation)
    return [card_of(rank, suit) for rank in range(position.foundations[suit] + 1, KING + 1)][:3]


def _landing(position: Position, card: Card, to: Place) -> Spot:
    return top_of(position, slot_for(card, to))
