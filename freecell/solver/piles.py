"""Columns, cells and foundations as the search sees them.

Each is built once and then shared by every state that has it, so whatever the search needs to
know about one is worked out once. A set of cards is an integer with a bit for each.
"""

from functools import cache

from freecell.engine.cards import DECK, KING, Card, card_of, is_red, rank, suit
from freecell.engine.position import Position
from freecell.engine.rules import builds_on
from freecell.solver.costs import Costs, cell_cost, column_cost, is_blocker

# A state's key is the sum of a part for each card in play, which says what the card lies on. No
# move puts a card on one that it does not build on, so in one game "as dealt" names one card.
_IN_CELL, _ON_TABLE, _AS_DEALT, _IN_RUN = 1, 2, 3, 4  # in a run, the base's suit is added
_KEYS = 1 << 3 * len(DECK)
_ODD: int = 3**98


def _key_part(card: Card, lying: int) -> int:
    # An odd multiplier keeps keys distinct, and spreads them over a hash table.
    return (lying << 3 * card) * _ODD % _KEYS


@cache
def _takes(bakers: bool) -> list[int]:
    """Return, for each card, the set of cards that build on it."""
    game = Position((), (), (), bakers)
    return [sum(1 << card for card in DECK if builds_on(game, card, base)) for base in DECK]


class Pile:
    """A column or a cell. Made directly it is empty; `add` makes the others."""

    __slots__ = (
        *("above", "beneath", "bit", "bits", "blocks", "card", "cards", "cost", "key", "takes"),
        *("_bakers", "_costs", "_is_cell"),
    )

    def __init__(self, costs: Costs, bakers: bool, is_cell: bool) -> None:
        self._costs, self._bakers, self._is_cell = costs, bakers, is_cell
        self.above: dict[Card, Pile] = {}  # what `add` has made so far
        self.beneath = self  # without the exposed card
        self.cards: tuple[Card, ...] = ()  # exposed card first, so an index is a depth
        self.bits = 0  # `cards`, as a set
        self.takes = 0  # the set of cards that build on it
        # The rest describe the exposed card alone.
        self.card = self.bit = self.cost = self.key = 0
        self.blocks = False

    def add(self, card: Card) -> "Pile":
        """Make the pile that has one more card."""
        pile = self.above[card] = Pile(self._costs, self._bakers, self._is_cell)
        pile.beneath, pile.cards, pile.card = self, (card, *self.cards), card
        pile.bit, pile.bits = 1 << card, self.bits | 1 << card
        if self._is_cell:
            pile.cost, pile.key = cell_cost(self._costs, card), _key_part(card, _IN_CELL)
            return pile
        takes, in_run = _takes(self._bakers), bool(self.takes & pile.bit)
        buried_bases = sum(takes[other] >> card & 1 for other in self.cards[1:])
        lying = _IN_RUN + suit(self.card) if in_run else _AS_DEALT if self.cards else _ON_TABLE
        pile.takes, pile.blocks = takes[card], is_blocker(card, self.cards)
        pile.cost = column_cost(self._costs, card, self.cards, in_run, buried_bases)
        pile.key = _key_part(card, lying)
        return pile


class Homes:
    """The four foundations."""

    __slots__ = (
        *("above", "count", "needless", "next", "second", "uneven"),
        *("_bakers", "_counts", "_made"),
    )

    def __init__(
        self, counts: tuple[int, ...], bakers: bool, made: "dict[tuple[int, ...], Homes]"
    ) -> None:
        self._counts, self._bakers, self._made = counts, bakers, made
        made[counts] = self
        self.above: dict[Card, Homes] = {}  # what `add` has returned so far
        cards = [card_of(count + 1, each) for each, count in enumerate(counts) if count < KING]
        self.next = sum(1 << card for card in cards)  # the set of cards that can go home
        self.second = self.next << 4  # those that follow them
        self.needless = sum(1 << card for card in cards if bakers or _is_needless(card, counts))
        self.uneven = max(counts) - min(counts)
        self.count = sum(counts)

    def add(self, card: Card) -> "Homes":
        """Return the foundations once a card has gone home."""
        counts = tuple(count + (each == suit(card)) for each, count in enumerate(self._counts))
        self.above[card] = self._made.get(counts) or Homes(counts, self._bakers, self._made)
        return self.above[card]


def _is_needless(card: Card, counts: tuple[int, ...]) -> bool:
    """Return whether a shortest win can begin by sending this card home.

    It goes further than the player's autoplay: any card that could come to lie on this one,
    directly or not, can go home instead as soon as it is exposed.
    """
    clubs, diamonds, hearts, spades = counts
    black, red = min(clubs, spades), min(diamonds, hearts)
    own, other = (red, black) if is_red(card) else (black, red)
    return other >= rank(card) - 1 or (other >= rank(card) - 2 and own >= rank(card) - 3)
