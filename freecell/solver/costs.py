"""How far a position looks from a win. A wrong guess here costs time, never a verdict."""

from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from freecell.engine.cards import KING, Card, rank, suit


class Costs(NamedTuple):
    """What each feature of a position adds to its cost.

    They were fitted together, so one sign alone means little. They are whole numbers, so that
    every device ranks positions alike.
    """

    card: int  # each card that is not home
    card_rank: int  # … for each of its ranks
    in_cell: int
    in_cell_rank: int
    in_cell_king: int
    on_table: int  # the first card of a column
    on_table_rank: int
    on_table_king: int
    height: int  # any other card of a column, for each card beneath it
    out_of_run: int  # … if it does not build on the next one down
    rank_gap: int  # … for each rank that it is above the lowest of them, unless it is a blocker
    blocker: int  # a card above a lower one of its own suit
    blocker_height: int
    blocker_in_run: int
    blocker_rank_gap: int
    blocker_over_base: int  # … for each card buried beneath it that it could build on
    over_next: int  # each card above the next of a suit to go home
    over_second: int  # each card above the one after that
    uneven_homes: int  # each rank between the highest foundation and the lowest
    deadlock: int  # each move that deadlocks between suits will cost
    cramped: tuple[int, ...]  # with no, one and two empty cells and columns


# Fitted to find any win in few states.
QUICK = Costs(
    card=293,
    card_rank=-16,
    in_cell=-137,
    in_cell_rank=29,
    in_cell_king=116,
    on_table=140,
    on_table_rank=16,
    on_table_king=-71,
    height=-16,
    out_of_run=-11,
    rank_gap=50,
    blocker=123,
    blocker_height=-2,
    blocker_in_run=119,
    blocker_rank_gap=29,
    blocker_over_base=101,
    over_next=82,
    over_second=17,
    uneven_homes=7,
    deadlock=0,
    cramped=(289, 85, 72),
)

# Fitted to keep the shortest wins inside a narrow beam.
SHORT = Costs(
    card=127,
    card_rank=-1,
    in_cell=-155,
    in_cell_rank=29,
    in_cell_king=-13,
    on_table=74,
    on_table_rank=10,
    on_table_king=-112,
    height=-15,
    out_of_run=45,
    rank_gap=39,
    blocker=260,
    blocker_height=-18,
    blocker_in_run=104,
    blocker_rank_gap=22,
    blocker_over_base=29,
    over_next=55,
    over_second=21,
    uneven_homes=4,
    deadlock=106,
    cramped=(143, 16, -12),
)


def shaken(costs: Costs, bits: int) -> Costs:
    """Return costs with each weight a fifth higher or lower, as its one of the bits says."""

    def shake(index: int, weight: int) -> int:
        return weight + (weight // 5 if bits >> index & 1 else -(weight // 5))

    *singles, cramped = costs
    return Costs._make([*starmap(shake, enumerate(singles)), cramped])


def is_blocker(card: Card, beneath: Sequence[Card]) -> bool:
    """Return whether a card has to go somewhere else before it can go home."""
    return any(other < card and suit(other) == suit(card) for other in beneath)


def cell_cost(costs: Costs, card: Card) -> int:
    cost = costs.card + costs.in_cell + (costs.card_rank + costs.in_cell_rank) * rank(card)
    return cost + costs.in_cell_king * (rank(card) == KING)


def column_cost(
    costs: Costs, card: Card, beneath: Sequence[Card], in_run: bool, buried_bases: int
) -> int:
    """Return the cost of a card in a column, apart from what depends on the other piles."""
    cost = costs.card + costs.card_rank * rank(card)
    if not beneath:
        cost += costs.on_table + costs.on_table_rank * rank(card)
        return cost + costs.on_table_king * (rank(card) == KING)
    cost += costs.height * len(beneath) + costs.out_of_run * (not in_run)
    gap = max(0, rank(card) - rank(min(beneath)))
    if not is_blocker(card, beneath):
        return cost + costs.rank_gap * gap
    cost += costs.blocker + costs.blocker_height * len(beneath) + costs.blocker_in_run * in_run
    return cost + costs.blocker_rank_gap * gap + costs.blocker_over_base * buried_bases
