"""Why a position is lost: what no line from it can ever do, gathered while the loss is proved.

The search sends needless cards home unasked. That hides nothing: any line can still be followed
without those cards, and then uncovers all that it did, and has at least as many home.
"""

from freecell.engine.cards import DECK
from freecell.solver.losses import Why
from freecell.solver.states import State


class Reach:
    """What the states that have been visited have in common."""

    def __init__(self) -> None:
        self._covered = (1 << len(DECK)) - 1  # the set of cards that lie under another in all
        self._most_home = 0

    def visit(self, state: State) -> None:
        covered = 0
        for pile in state.piles:
            covered |= pile.beneath.bits
        self._covered &= covered
        self._most_home = max(self._most_home, state.homes.count)

    def add(self, other: "Reach") -> None:
        self._covered &= other._covered
        self._most_home = max(self._most_home, other._most_home)

    def why(self) -> Why:
        return Why(tuple(card for card in DECK if self._covered >> card & 1), self._most_home)
