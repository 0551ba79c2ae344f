"""A deal written as its 52 cards in one list."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import gcd

from freecell.engine.cards import DECK, Card
from freecell.engine.position import Column
from freecell.engine.reading.board_text import BoardText
from freecell.engine.reading.layout import DEALT, Form, Layout
from freecell.engine.reading.lines import WORD

_LOW_BITS = 2**18


def deck_layouts(text: BoardText) -> Iterator[Layout]:
    """The list may go row by row or column by column. Only a numbered deal proves which."""
    cards = tuple(card for line in text.body for card in line.cards)
    is_one_line = len(text.body) == 1 and len(cards) > 8 and _is_ungrouped(text.body[0].text)
    if not is_one_line and not len(text.body) == len(cards) == 52:
        return
    rest = iter(cards)
    both = (
        Layout(Form.DECK_BY_ROWS, tuple(cards[start::8] for start in range(8))),
        Layout(Form.DECK_BY_COLUMNS, tuple(tuple(islice(rest, count)) for count in DEALT)),
    )
    is_open = text.direction is None and sorted(cards) == list(DECK)
    numbered = next((each for each in both if is_open and _is_numbered_deal(each.columns)), None)
    yield from [numbered] if numbered else both


def _is_ungrouped(text: str) -> bool:
    """Whether the same thing parts every two cards, but for a space that pads a card to `10D`."""
    text = text.rpartition(":")[2]
    between = set(WORD.split(text)[1:-1])
    ends = [word.end() for word in WORD.finditer(text)]
    return len(between) == 1 or len({right - left for left, right in pairwise(ends)}) == 1


def _is_numbered_deal(columns: Sequence[Column]) -> bool:
    """Whether Microsoft's shuffle could have dealt these, to within one chance in millions.

    The last two bits of each draw depend only on the low 18 bits of the generator, which are few
    enough to try. They show in the card drawn whenever an even number of cards is left.
    """
    picks = _picks([columns[at % 8][at // 8] for at in DECK])

    def draws_them(state: int) -> bool:
        for left, pick in picks:
            if ((state >> 16) - pick) % gcd(left, 4):
                return False
            state = (state * 214013 + 2531011) % _LOW_BITS
        return True

    first = picks[0][1] % 4 << 16
    return any(map(draws_them, range(first, first + 2**16)))


def _picks(dealt: Sequence[Card]) -> list[tuple[int, int]]:
    """Return, for each card, how many were left and which of them it was."""
    deck, picks = list(DECK), []
    for card in dealt:
        picks.append((len(deck), index := deck.index(card)))
        deck[index] = deck[-1]
        deck.pop()
    return picks
