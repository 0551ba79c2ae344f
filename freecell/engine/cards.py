"""Cards, and their names."""

from typing import TypeAlias

from freecell.engine.errors import BadInputError, quoted
from freecell.language import _, in_order, rank_letters

__all__ = ["label"]

Card: TypeAlias = int  # 0..51, in the order AC AD AH AS 2C … KS

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
KING = 13
DECK = range(52)
CARD_CODES = tuple(rank + suit for rank in RANKS for suit in SUITS)

_CARDS = {code: card for card, code in enumerate(CARD_CODES)}


def rank(card: Card) -> int:
    """Return 1 for an ace, up to 13 for a king."""
    return card // 4 + 1


def suit(card: Card) -> int:
    """Return the card's index in `SUITS`."""
    return card % 4


def card_of(rank: int, suit: int) -> Card:
    return (rank - 1) * 4 + suit


def is_red(card: Card) -> bool:
    return card % 4 in (1, 2)


def rank_label(rank: int) -> str:
    """Return a rank as it is printed on a card."""
    return str(rank) if 1 < rank <= 10 else rank_letters()[(rank - 11) % KING]


def label(card: Card) -> str:
    """Return a card as a player would write it, such as `10♦`."""
    return in_order(rank_label(rank(card)) + SUIT_SYMBOLS[suit(card)])


def parse_card(code: str) -> Card:
    """Read a card in the strict notation, such as `TD`."""
    if code not in _CARDS:
        raise BadInputError(
            _("Expected a card such as 'TD', got {text}.").format(text=quoted(code))
        )
    return _CARDS[code]
