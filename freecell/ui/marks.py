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


def hint_marks(position: Position, move: Move, *, finger: bool = False) -> Marks:
    """Show a move with an arrow and, if asked, with a finger that acts it out."""
    card, *carried = position.pile(move.source)[-move.cards :]
    return _ends(position, move, "data-hint").union(
        _each(carried, "data-lit", "later"), _each([card] if finger else [], "data-finger")
    )


def fault_marks(position: Position, move: Move) -> Marks:
    """Show a bad move of the player's, from the position in which it was made."""
    return _ends(position, move, "data-fault")


def gain_marks(cards: Iterable[Card]) -> Marks:
    """Star the cards that a hint is for."""
    return _each(cards, "data-gain")


def locked_marks(cards: Iterable[Card]) -> Marks:
    """Padlock the cards that can never be freed."""
    return _each(cards, "data-locked")


def lit_marks(cards: Sequence[Card]) -> Marks:
    """Light cards, the first of them brightest."""
    return frozenset(
        Mark(CARD_CODES[card], "data-lit", "later" if index else "first")
        for index, card in enumerate(cards)
    )


def peek_marks(position: Position, card: Card | None) -> Marks:
    """Show the whole of a card that others lie on."""
    buried = [each for column in position.columns for each in column[:-1] if each == card]
    return _each(buried, "data-peeked") | _each(buried, "data-uncovered")


def needed_cards(position: Position, foundation: Spot) -> list[Card]:
    """Return the next three cards that a foundation needs."""
    suit = FOUNDATIONS.index(foundation)
    return [card_of(rank, suit) for rank in range(position.foundations[suit] + 1, KING + 1)][:3]


def _landing(position: Position, card: Card, to: Place) -> Spot:
    return top_of(position, slot_for(card, to))


def _ends(position: Position, move: Move, attribute: str) -> Marks:
    card = position.pile(move.source)[-move.cards]
    landing = _landing(position, card, move.to)
    return frozenset([Mark(CARD_CODES[card], attribute, "from"), Mark(landing, attribute, "to")])


def _each(cards: Iterable[Card], attribute: str, value: str = "") -> Marks:
    return frozenset(Mark(CARD_CODES[card], attribute, value) for card in cards)
