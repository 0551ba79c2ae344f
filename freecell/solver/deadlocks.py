"""Moves that a win must spend because cards of two suits are in each other's way.

If the 9♠ lies above the 3♥ and the 8♥ above the 2♠, neither can go straight home before the
other, so one of them must step aside.
"""

from collections.abc import Iterable
from itertools import combinations

from freecell.engine.cards import Card
from freecell.engine.position import Column
from freecell.solver.costs import is_blocker


class Deadlocks(dict[int, int]):
    """For a set of cards that have not yet moved, the fewest of them that must step aside.

    That is a least vertex cover of the deadlocked pairs. Blockers are left out, so the two
    counts can be added.
    """

    def __init__(self, columns: Iterable[Column]) -> None:
        super().__init__({0: 0})
        beneath = {
            card: column[:height]
            for column in columns
            for height, card in enumerate(column)
            if height and not is_blocker(card, column[:height])
        }
        self._rivals: dict[Card, int] = dict.fromkeys(beneath, 0)
        for one, other in combinations(beneath, 2):
            if is_blocker(one, beneath[other]) and is_blocker(other, beneath[one]):
                self._rivals[one] |= 1 << other
                self._rivals[other] |= 1 << one
        self.cards = sum(1 << card for card, rivals in self._rivals.items() if rivals)

    def __missing__(self, cards: int) -> int:
        card = cards.bit_length() - 1
        others = cards ^ 1 << card
        rivals = self._rivals[card] & others
        # Either this card steps aside, or all its rivals do.
        fewest = rivals.bit_count() + self[others ^ rivals]
        if rivals:
            fewest = min(fewest, 1 + self[others])
        self[cards] = fewest
        return fewest
