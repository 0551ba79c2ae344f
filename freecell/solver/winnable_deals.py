"""Deals that are known to be winnable under each of the rules, so that dealing needs no search."""

from collections.abc import Sequence

from freecell.engine.position import Rules
from freecell.solver.deal_packing import unpack
from freecell.solver.winnable_table import PACKED_DEALS


def winnable_deals(rules: Rules) -> Sequence[int]:
    """Return, in rising order, numbers of deals that our solver has won under these rules.

    The standard rules have no list, and raise `KeyError`: `deals.fresh_deal` draws theirs.
    """
    return unpack(PACKED_DEALS[rules])
