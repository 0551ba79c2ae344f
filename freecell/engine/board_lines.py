"""What one line of a written board says: which cards, how far along, and under what label."""

import re
from typing import NamedTuple

from freecell.engine.cards import CARD_CODES, RANKS, SUITS, Card, card_of
from freecell.engine.errors import BadInputError, quoted

_RANKS = {letter: rank for rank, letter in enumerate(RANKS, 1)} | {"1": 1, "10": 10}
_SUITS = {mark: suit for marks in (SUITS, "♣♦♥♠", "♧♢♡♤") for suit, mark in enumerate(marks)}
_CARDS = {
    number + mark: card_of(rank, suit)
    for number, rank in _RANKS.items()
    for mark, suit in _SUITS.items()
}
_FOUNDATIONS = {
    f"{mark}-{number}": (suit, rank)
    for number, rank in (_RANKS | {"0": 0}).items()
    for mark, suit in _SUITS.items()
}
_LABEL = re.compile(
    r" *(?:(?P<home>FOUND(?:ATION)?S?|HOME)\b *:?"
    r"|(?P<cells>(?:FREE ?)?CELLS?|FC)\b *:"
    r"|(?P<column>(?:(?:COL(?:UMN)?|CASCADE|PILE) *)?[1-8] *[:.)]|:))"
)
_DECORATION = str.maketrans("\"'`[]|>", "       ")


class Mark(NamedTuple):
    """A card, or a dash that stands for none."""

    card: Card | None
    end: int  # how far along the line; `10♦` and `9♦` line up at their ends


class BoardLine(NamedTuple):
    number: int
    label: str | None  # "home", "cells" or "column"
    marks: tuple[Mark, ...]
    foundations: tuple[tuple[int, int], ...]  # suit and rank, from words such as `H-4`
    other_words: tuple[str, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(mark.card for mark in self.marks if mark.card is not None)

    @property
    def is_prose(self) -> bool:
        """Whether it is a title or a remark, not a line of cards with a slip in it."""
        return len(self.other_words) > len(self.cards) + len(self.foundations)

    def fault(self, what: str) -> BadInputError:
        return BadInputError(f"Line {self.number}: {what}.")

    def check_words(self) -> None:
        if self.other_words:
            raise self.fault(f"expected a card such as 'TD', got {quoted(self.other_words[0])}")


def read_line(number: int, text: str) -> BoardLine:
    # Setting fields at one width makes an empty field look like a gap in aligned text.
    fields = re.split("[,;\t]", text.upper().translate(_DECORATION))
    text = " ".join(field.strip().rjust(3) for field in fields) if fields[1:] else fields[0]
    label = _LABEL.match(text)
    marks, foundations, other_words = [], [], []
    for found in re.compile(r"\S+").finditer(text, label.end() if label else 0):
        word = found[0]
        if word in _CARDS or not word.strip("-_.*"):
            marks.append(Mark(_CARDS.get(word), found.end()))
        elif word in _FOUNDATIONS:
            foundations.append(_FOUNDATIONS[word])
        else:
            other_words.append(word)
    kind = label.lastgroup if label else None
    return BoardLine(number, kind, tuple(marks), tuple(foundations), tuple(other_words))


def codes(cards: tuple[Card, ...]) -> str:
    return " ".join(CARD_CODES[card] for card in cards)
