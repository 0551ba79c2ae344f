"""How far a position looks from a win. A wrong guess here costs time, never a verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine.cards import Card, rank, suit


class Costs(NamedTuple):
    """What each feature of a position adds to its cost. Only their ratios matter."""

    card: int  # each card that is not home
    column: int  # each column in use
    low_base: int  # … for each rank that its first card is below a king
    over_own_suit: int  # a card above a lower one of its suit
    over_other_suit: int  # a card above lower ones of other suits only
    rank_gap: int  # … for each rank that it is above the lowest of them
    out_of_run: int  # a card that does not build on the one beneath
    buried: int  # each card above one that could go home next
    cell: tuple[int, ...]  # a card in a cell, by how many cells it leaves empty
    cell_rank: int  # … for each of its ranks


QUICK = Costs(60, 33, 2, 100, 30, 9, 23, 16, (60, 30, 15, 15), 5)
SHORT = Costs(20, 33, 2, 100, 30, 9, 23, 16, (60, 30, 15, 15), 5)


def must_move(card: Card, beneath: Sequence[Card]) -> bool:
    """Return whether a card has to go somewhere else before it can go home."""
    return any(other < card and suit(other) == suit(card) for other in beneath)


def lying_cost(costs: Costs, card: Card, beneath: Sequence[Card], in_run: bool) -> int:
    """Return the cost of a card in a column, apart from what depends on the foundations."""
    if not beneath:
        return costs.card + costs.column + costs.low_base * (13 - rank(card))
    cost = costs.card + (0 if in_run else costs.out_of_run)
    if must_move(card, beneath):
        return cost + costs.over_own_suit
    gap = rank(card) - rank(min(beneath))
    return cost + costs.over_other_suit + costs.rank_gap * gap if gap > 0 else cost
