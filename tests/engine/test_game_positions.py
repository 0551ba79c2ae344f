from itertools import accumulate

import pytest

from freecell.engine.deals import deal
from freecell.engine.game_positions import STRIDE, GamePositions
from freecell.engine.notation import parse_moves
from freecell.engine.rules import replay


@pytest.mark.parametrize("length", [0, 1, STRIDE, 7 * STRIDE + 1])
def test_it_has_the_position_after_each_action_in_any_order(length):
    actions = [(move,) for move in parse_moves("1a " + "ab bc ca " * length)[:length]]
    plainly = list(accumulate(actions, replay, initial=deal(1)))
    positions = GamePositions(deal(1), actions)
    assert list(reversed(positions)) == plainly[::-1]
    assert (list(positions), positions[-1]) == (plainly, plainly[-1])
