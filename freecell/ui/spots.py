"""Names for the things on the table that can be touched or lit."""

from typing import TypeAlias

from freecell.engine.cards import CARD_CODES, SUITS, Card, parse_card, suit
from freecell.engine.position import HOME, Column, Place, Position

# A card (`TD`), a column or cell (`3`, `a`), one foundation (`hD`), or the felt.
Spot: TypeAlias = str

FELT = ""
FOUNDATIONS = tuple(HOME + letter for letter in SUITS)


def card_at(spot: Spot) -> Card | None:
    return parse_card(spot) if spot in CARD_CODES else None


def slot_at(position: Position, spot: Spot) -> Spot:
    """Return the slot under a spot."""
    card = card_at(spot)
    return spot if card is None else slot_for(card, position.place_of(card))


def place_at(position: Position, spot: Spot) -> Place:
    return slot_at(position, spot)[:1]


def slot_for(card: Card, place: Place) -> Spot:
    """Return the slot that a card lies on, or would lie on, in a place."""
    return FOUNDATIONS[suit(card)] if place == HOME else place


def piles(position: Position) -> dict[Spot, Column]:
    """Return the cards on every slot."""
    homes = {slot: position.foundation(each) for each, slot in enumerate(FOUNDATIONS)}
    return {place: position.pile(place) for place in position.places} | homes


def top_of(position: Position, slot: Spot) -> Spot:
    """Return the exposed card on a slot, or the slot itself if it is empty."""
    is_home = slot in FOUNDATIONS
    pile = position.foundation(FOUNDATIONS.index(slot)) if is_home else position.pile(slot)
    return CARD_CODES[pile[-1]] if pile else slot
