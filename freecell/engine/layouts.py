"""Positions that did not come from a deal number: checking them, and a one-line form."""

from collections import Counter
from collections.abc import Iterable

from freecell.engine.cards import CARD_CODES, DECK, Card, parse_card, suit
from freecell.engine.errors import BadInputError
from freecell.engine.position import Position, Rules


def checked(position: Position) -> Position:
    """Return the position if it holds each card once; otherwise name the cards at fault."""
    copies = Counter(card for place in position.places for card in position.pile(place))
    copies.update(card for each in range(4) for card in position.foundation(each))
    faults = [
        f"{fault}: {' '.join(CARD_CODES[card] for card in cards)}"
        for fault, cards in (
            ("doubled", [card for card in DECK if copies[card] > 1]),
            ("missing", [card for card in DECK if not copies[card]]),
        )
        if cards
    ]
    if faults:
        raise BadInputError(f"The board is not 52 different cards ({'; '.join(faults)}).")
    return position


def format_layout(position: Position) -> str:
    """Return the columns, then the cells, joined by `/`. A card in neither is home."""
    return "/".join(_codes(position.pile(place)) for place in position.places)


def parse_layout(text: str, rules: Rules) -> Position:
    """Read what `format_layout` wrote."""
    parts = text.split("/")
    if len(parts) != 8 + rules.cells or any(len(cell) > 2 for cell in parts[8:]):
        raise BadInputError(f"A layout has 8 columns and {rules.cells} cells of one card.")
    piles = [
        tuple(parse_card(part[at : at + 2]) for at in range(0, len(part), 2)) for part in parts
    ]
    in_play = Counter(suit(card) for card in {card for pile in piles for card in pile})
    foundations = tuple(13 - in_play[each] for each in range(4))
    cells = tuple(pile[0] if pile else None for pile in piles[8:])
    return checked(Position(tuple(piles[:8]), cells, foundations, rules.bakers))


def _codes(cards: Iterable[Card]) -> str:
    return "".join(CARD_CODES[card] for card in cards)
