"""Columns, cells and foundations as the search sees them.

Each is built once and then shared by every state that has it, so whatever the search needs to
know about one is worked out once.
"""

from freecell.engine.cards import DECK, Card, card_of, is_red, rank, suit
from freecell.engine.position import Position
from freecell.engine.rules import builds_on
from freecell.solver.costs import Costs, lying_cost, must_move

# A state's key has three bits for each card, saying what it lies on; 0 is home. No move puts a
# card on one that it does not build on, so there is only one such card for it in any game.
_IN_CELL, _ON_TABLE, _AS_DEALT, _IN_RUN = 1, 2, 3, 4


class Pile:
    __slots__ = (
        "above",
        "beneath",
        "bit",
        "bits",
        "card",
        "cards",
        "cell",
        "cost",
        "costs",
        "key",
        "must_move",
        "start",
        "takes",
    )

    def __init__(self, start: Position, costs: Costs, cell: bool) -> None:
        self.start, self.costs, self.cell = start, costs, cell
        self.above: dict[Card, Pile] = {}
        self.cards: tuple[Card, ...] = ()
        self.beneath = self
        self.card = self.bit = self.bits = self.must_move = self.takes = self.cost = self.key = 0

    def add(self, card: Card) -> "Pile":
        pile = self.above[card] = Pile(self.start, self.costs, self.cell)
        pile.cards, pile.beneath = (*self.cards, card), self
        pile.card, pile.bit, pile.bits = card, 1 << card, self.bits | 1 << card
        if self.cell:
            pile.key, pile.cost = _IN_CELL << 3 * card, self.costs.card + 40 + 5 * rank(card)
            return pile
        pile.must_move = must_move(card, self.cards)
        lower = DECK[max(0, card - 7) : card]
        pile.takes = sum(1 << each for each in lower if builds_on(self.start, each, card))
        in_run = bool(self.takes & pile.bit)
        pile.cost = lying_cost(self.costs, card, self.cards, in_run)
        lying = _IN_RUN + suit(self.card) if in_run else _AS_DEALT if self.cards else _ON_TABLE
        pile.key = lying << 3 * card
        return pile


def needless(counts: tuple[int, ...], bakers: bool) -> tuple[int, int]:
    clubs, diamonds, hearts, spades = counts
    black, red = min(clubs, spades), min(diamonds, hearts)
    wanted = safe = 0
    for card in (card_of(count + 1, each) for each, count in enumerate(counts)):
        own, other = (red, black) if is_red(card) else (black, red)
        wanted |= 1 << card
        if bakers or other >= rank(card) - 1 or (other >= rank(card) - 2 and own >= rank(card) - 3):
            safe |= 1 << card
    return wanted, safe
