"""The ways in which people and programs write a card. Every key is in upper case."""

from collections.abc import Mapping
from typing import TypeAlias

from freecell.engine.cards import DECK, RANKS, SUITS, Card, card_of, rank, suit

Spelling: TypeAlias = Mapping[str, Card]

# German, French and Russian. Not Dutch, whose queen is the French jack and whose king is a suit.
_LOCAL_RANKS = ("BDKA", "VDRA", "ВДКТ")
_RANKS = {name: rank for rank, letter in enumerate(RANKS, 1) for name in (letter, str(rank))} | {
    # No letter means two ranks: the Russian ace is a Cyrillic letter, and only looks like T.
    letter: rank
    for letters in _LOCAL_RANKS
    for letter, rank in zip(letters, (11, 12, 13, 1), strict=True)
}
_SUITS = {sign: suit for signs in (SUITS, "♣♦♥♠", "♧♢♡♤") for suit, sign in enumerate(signs)}


def _glyph(card: Card) -> str:
    # Unicode has a knight between the jack and the queen.
    return chr(ord("🃑🃁🂱🂡"[suit(card)]) + rank(card) - 1 + (rank(card) > 11))


def _spelling(order: str) -> Spelling:
    return {_glyph(card): card for card in DECK} | {
        order.format(rank=name, suit=sign): card_of(rank, suit)
        for name, rank in _RANKS.items()
        for sign, suit in _SUITS.items()
    }


RANK_FIRST = _spelling("{rank}{suit}")
SUIT_FIRST = _spelling("{suit}{rank}")

SUIT_SIGNS = frozenset(_SUITS)
CELL_LETTERS = frozenset("ABCD")
# What stands for an empty place, besides dashes. A cell may show its letter, a foundation its suit.
_PLACEHOLDERS = {"X", "XX", "EMPTY", "(EMPTY)"} | SUIT_SIGNS | CELL_LETTERS

# fc-solve's `H-4`: a suit, and how many of its cards are home.
FOUNDATIONS = {
    f"{sign}-{name}": (suit, rank)
    for name, rank in (_RANKS | {"0": 0}).items()
    for sign, suit in _SUITS.items()
}


def is_placeholder(word: str) -> bool:
    return word in _PLACEHOLDERS or not word.strip("-_.*")
