"""What moves, and when."""

from itertools import pairwise

import pytest

from freecell.app.ports import Cue
from freecell.engine.cards import DECK, parse_card
from freecell.ui.bounce import STAMPS_A_SECOND, bounces
from freecell.ui.geometry import Box
from freecell.ui.pacing import coverings, dealing, departures
from freecell.ui.view import GLIDES
from tests.app.tab import Tab


def test_a_run_leaves_as_one_and_cards_follow_it_home_in_turn():
    nine, eight, ace, two = order = list(map(parse_card, ["9H", "8S", "AC", "2C"]))
    waits = departures(order, homeward={ace, two})
    assert 0 == waits[nine] == waits[eight] < waits[ace] < waits[two]


def test_a_deal_takes_under_a_second_at_any_speed():
    assert (max(dealing(DECK).values()) + 1) * max(GLIDES.values()) < 1


def test_a_card_is_covered_once_it_and_the_next_have_landed():
    lying, first, second = pile = list(map(parse_card, ["TC", "9H", "8S"]))
    assert coverings(pile, {first: 0.5, second: 2}) == {lying: 1.5, first: 3}


def test_only_a_game_that_the_player_has_just_begun_is_dealt():
    tab = Tab("deal=1", sound=True)
    assert (tab.view.deals, tab.device.heard) == (0, [])
    tab.play("1a")
    tab.keys("n")
    assert (tab.view.deals, tab.device.heard[-1]) == (1, Cue.DEALT)
    tab.press("Take back")
    tab.set(felt="blue")
    assert tab.view.deals == 1
    tab.menu("Restart")
    assert tab.view.deals == 2


@pytest.mark.parametrize("left", [10, 330])
@pytest.mark.parametrize("turn", range(3))
def test_a_card_bounces_on_the_foot_of_the_table_and_leaves_by_the_far_side(left, turn):
    path = list(bounces(Box(left, 20, 44, 68), 390, 700, turn))
    heights = [y for _x, y in path]
    assert max(heights) == 700 - 68
    assert any(y == 700 - 68 > after for y, after in pairwise(heights))
    assert path[-1][0] == pytest.approx(390 if left == 10 else -44)
    assert len(path) < 2 * STAMPS_A_SECOND


@pytest.mark.parametrize("turn", range(3))
def test_a_card_that_lies_at_the_foot_is_thrown_up_and_stays_in_view(turn):
    heights = [y for _x, y in bounces(Box(700, 300, 72, 90), 780, 390, turn)]
    assert 0 < min(heights) < 390 / 3


def test_only_a_buried_card_is_brought_to_the_front():
    tab = Tab("deal=1")
    for spot, peeked in (("JD", {"JD"}), ("6S", set()), ("", set())):
        tab.app.selection.peek(spot)
        assert tab.marked("data-peeked") == peeked


@pytest.mark.parametrize(
    ("key", "title"), [("F1", "Help"), ("F3", "Deal by number"), ("F4", "Statistics")]
)
def test_the_function_keys_of_windows_work(key, title):
    tab = Tab(single_keys=False)
    for _ in ("on the table", "over its own page"):
        assert (tab.app.commands.key(key), tab.page.sheet.title) == (True, title)


def test_no_key_reaches_the_game_behind_a_dialog():
    tab = Tab("deal=1")
    tab.play("1a")
    tab.menu("Statistics")
    assert [tab.app.commands.key(key) for key in ("F2", "Backspace", "Escape", "u")] == [False] * 4
    assert (tab.game.number, tab.game.move_count) == (1, 1)
