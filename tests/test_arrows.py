from itertools import permutations, product

import pytest

from freecell.engine.cards import parse_card
from freecell.engine.deals import deal
from freecell.engine.rules import Move
from freecell.ui.arrows import End, arrow, pointing, points_on, route
from freecell.ui.geometry import Box
from freecell.ui.marks import fault_marks, gain_marks, held_marks, hint_marks, locked_marks

TABLE = Box(0, 0, 390, 700)
START = deal(1)


def card(lane, top, height=63):
    box = Box(5 + 48 * lane, top, 45, height)
    return End(box, box._replace(height=22))


@pytest.mark.parametrize("shown", [63, 46, 24])
def test_an_arrow_stays_on_the_table_and_off_the_ranks_at_its_ends(shown):
    for (one, other), top, other_top in product(
        permutations(range(8), 2), (90, 330), (5, 90, 300, 400)
    ):
        start, end = card(one, top, shown), card(other, other_top)
        strips = [start.strip, end.strip]
        points = [(at.real, at.imag) for at in points_on(route(start, end, TABLE, strips))]
        assert start.box.grown(5).holds(*points[0])
        assert end.box.holds(*points[-1])
        assert all(TABLE.holds(*point) for point in points), (start, end)
        assert not any(strip.holds(*point) for strip in strips for point in points), (start, end)


@pytest.mark.parametrize("width", [0, 3, 20])
def test_a_table_with_no_room_gets_an_arrow_or_none_and_no_error(width):
    for across, down, height in product((0, 1, width), (0, 1, width), (0, 1, 1.4 * width)):
        start, end = Box(9, 9, width, height), Box(9 + across, 9 + down, width, height)
        if curve := route(End(start, start), End(end), TABLE, [start]):
            assert arrow("hint", curve, width).children


def test_a_hint_and_a_fault_each_have_an_arrow():
    fault = fault_marks(START, Move("1", "a"))
    marks = fault | hint_marks(START, Move("2", "b")) | gain_marks([parse_card("AC")])
    wanted = pointing(marks | locked_marks([parse_card("AS")]))
    assert wanted.moves == (("fault", "6S", "a"), ("hint", "9C", "b"))
    assert wanted.readable == {"6S", "a", "9C", "b", "AC"}
    assert not wanted.finger
    assert {mark.attribute for mark in fault} == {"data-fault"}


def test_the_finger_goes_on_to_the_place_once_its_card_is_picked_up():
    marks = hint_marks(START, Move("1", "a"), finger=True)
    for held, taps in (("6S", "end"), ("9C", "both")):
        selected = held_marks(START, parse_card(held), [], "selected")
        assert pointing(marks | selected).finger == taps
