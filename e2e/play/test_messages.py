"""A message that has no room is folded, and all of it is one tap away."""

from playwright.sync_api import expect

from e2e.player import (
    SMALL_PHONE,
    board_link,
    button,
    middle,
    press,
    stat,
    tap,
    type_moves,
    with_settings,
)
from e2e.screens import enlarge, inspect
from e2e.visits import table_of
from tests.tables import NINETEEN


def test_restart_and_hint_leave_every_card_where_it_was_and_take_back_in_reach(open_game):
    page = open_game(SMALL_PHONE, fragment="deal=1", before=with_settings(simple_hint=True))
    enlarge(page)
    dealt = table_of(page)
    type_moves(page, "1a")
    press(page, "Menu", "Restart", "Hint")
    expect(page.locator(".notice")).to_contain_text("You could try 3♦ to a cell.")
    assert table_of(page) == dealt
    press(page, "Take back")
    expect(stat(page, "moves")).to_have_text("1")


def test_a_tap_on_words_that_are_cut_short_opens_them(open_game):
    before = with_settings(welcomed=False)
    page = open_game(SMALL_PHONE, fragment=board_link(NINETEEN), before=before)
    enlarge(page)
    words = page.locator(".notice p")
    assert words.evaluate("words => words.scrollHeight > words.clientHeight")
    box = words.bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 10)
    expect(page.get_by_role("dialog")).to_contain_text(words.text_content())
    inspect(page, "messages")
    press(page, "Learn to play")
    expect(page.locator("html")).to_have_attribute("data-mode", "lesson")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_summary_with_no_room_under_the_cards_opens_in_the_dialog(open_game):
    page = open_game(SMALL_PHONE, fragment="learn=11", before=with_settings())
    enlarge(page)
    tap(page, "QD", "KC", "AS", "h", "JC", "QD")
    expect(page.locator("[data-outcome]")).to_be_visible()
    expect(button(page, "All lessons")).to_be_hidden()
    press(page, "More")
    inspect(page, "unfolded-summary")
    press(page, "All lessons")
    expect(page.get_by_role("dialog", name="Learn")).to_be_visible()


def test_a_tap_on_the_felt_under_the_columns_lets_go(open_game):
    page = open_game(fragment="deal=1", before=with_settings(guides=False))
    tap(page, "6S")
    expect(page.locator("[data-selected]")).to_have_count(1)
    x, y = middle(page, "6S")
    page.touchscreen.tap(x, y + 100)
    expect(page.locator("[data-selected]")).to_have_count(0)
