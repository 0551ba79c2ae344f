"""Columns and foundations as the search sees them.

Each is built once and then shared by every state that has it, so whatever the search needs to
know about one is worked out once. Looking up a card gives the pile with that card added.
"""

from freecell.engine.cards import DECK, Card, card_of, is_red, rank, suit
from freecell.solver.costs import Costs, lying_cost, must_move
from freecell.solver.plans import EMPTY_COLUMN

# A state's key has three bits for each card, saying what it lies on; 0 is home. No move puts a
# card on one that it does not build on, so there is only one such card for it in any game.
IN_CELL, ON_TABLE, AS_DEALT, IN_RUN = 1, 2, 3, 4


def key_part(card: Card, lying: int) -> int:
    return lying << 3 * card


def kind_of(card: Card, bakers: bool) -> int:
    """Return a number shared by cards that build alike. The kind that builds on it is `takes`."""
    return card if bakers else 2 * rank(card) + is_red(card)


def takes(card: Card, bakers: bool) -> int:
    return card - 4 if bakers else 2 * (rank(card) - 1) + (not is_red(card))


class Pile(dict[Card, "Pile"]):
    """A column. Made directly it is empty; `pile[card]` is the column with a card on top."""

    __slots__ = (
        *("bakers", "beneath", "bits", "cards", "cost", "costs", "exposed", "exposed_bit"),
        *("key", "kind", "must_move", "takes"),
    )

    def __init__(self, costs: Costs, bakers: bool) -> None:
        self.costs, self.bakers = costs, bakers
        self.cards: tuple[Card, ...] = ()
        self.bits = 0  # one for each of `cards`
        self.must_move = 0  # how many of `cards` cannot go straight home
        self.beneath = self
        self.exposed, self.exposed_bit = EMPTY_COLUMN, 0
        self.kind = self.takes = -len(DECK)
        self.cost = self.key = 0  # the exposed card's share

    def __missing__(self, card: Card) -> "Pile":
        pile = self[card] = Pile(self.costs, self.bakers)
        pile.cards, pile.beneath = (*self.cards, card), self
        pile.exposed, pile.exposed_bit = card, 1 << card
        pile.bits = self.bits | 1 << card
        pile.must_move = self.must_move + must_move(card, self.cards)
        pile.kind, pile.takes = kind_of(card, self.bakers), takes(card, self.bakers)
        in_run = pile.kind == self.takes
        pile.cost = lying_cost(self.costs, card, self.cards, in_run)
        lying = IN_RUN + suit(self.exposed) if in_run else AS_DEALT if self.cards else ON_TABLE
        pile.key = key_part(card, lying)
        return pile


class Homes(dict[Card, "Homes"]):
    """The foundations. `homes[card]` is the foundations once that card has gone home."""

    __slots__ = ("bakers", "counts", "known", "safe", "wanted")

    def __init__(
        self, counts: tuple[int, ...], bakers: bool, known: "dict[tuple[int, ...], Homes]"
    ) -> None:
        self.counts, self.bakers, self.known = counts, bakers, known
        known[counts] = self
        next_up = [card_of(count + 1, each) for each, count in enumerate(counts) if count < 13]
        self.wanted = sum(1 << card for card in next_up)
        self.safe = sum(1 << card for card in next_up if bakers or _is_needless(card, counts))

    def __missing__(self, card: Card) -> "Homes":
        counts = tuple(count + (each == suit(card)) for each, count in enumerate(self.counts))
        if counts not in self.known:
            Homes(counts, self.bakers, self.known)
        self[card] = self.known[counts]
        return self[card]


def _is_needless(card: Card, counts: tuple[int, ...]) -> bool:
    """Return whether a shortest win can begin by sending this card home.

    It goes further than the player's autoplay: any card that could come to lie on this one,
    directly or not, can go home instead as soon as it is exposed.
    """
    clubs, diamonds, hearts, spades = counts
    black, red = min(clubs, spades), min(diamonds, hearts)
    own, other = (red, black) if is_red(card) else (black, red)
    return other >= rank(card) - 1 or (other >= rank(card) - 2 and own >= rank(card) - 3)
