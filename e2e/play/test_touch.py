import pytest
from playwright.sync_api import expect

from e2e.player import (
    DESKTOP,
    button,
    middle,
    piles_of,
    piles_on,
    press,
    quick_taps,
    spot,
    stat,
    tap,
    touch,
    type_moves,
    with_settings,
)
from freecell.engine.deals import deal
from tests.tables import played


@pytest.fixture
def page(open_game):
    return open_game(fragment="deal=1", before=with_settings(autoplay=False))


def test_a_double_tap_sends_one_card_home_and_five_quick_undos_are_five(page):
    type_moves(page, "1a 2b 6c 6d")
    quick_taps(page, *[middle(page, "AC")] * 2)
    expect(spot(page, "AC")).to_have_attribute("data-pile", "h")
    expect(spot(page, "AS")).to_have_attribute("data-pile", "6")
    box = button(page, "Undo").bounding_box()
    quick_taps(page, *[(box["x"] + 30, box["y"] + 20)] * 5)
    expect(stat(page, "moves")).to_have_text("0")
    assert page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_a_quick_move_and_the_same_card_again_is_a_move_and_then_a_selection(page):
    cell = middle(page, "a")
    quick_taps(page, middle(page, "6S"), cell, cell)
    expect(page.locator('[data-card="6S"][data-pile="a"][data-selected]')).to_have_count(1)


def test_a_tap_that_drifts_selects_and_a_longer_slide_drags(page):
    x, y = middle(page, "6S")
    touch(page, ("Start", x, y, 0), ("Move", x + 8, y, 0.03), ("End", 0, 0, 0.06))
    expect(spot(page, "6S")).to_have_attribute("data-selected", "")
    expect(page.locator("[data-target]")).to_have_count(4)
    start, end = middle(page, "9C"), middle(page, "c")
    touch(page, ("Start", *start, 0), ("Move", *end, 0.1), ("End", 0, 0, 0.2))
    expect(spot(page, "9C")).to_have_attribute("data-pile", "c")


def test_rotating_in_mid_drag_puts_the_card_back(page):
    page.mouse.move(*middle(page, "6S"))
    page.mouse.down()
    page.mouse.move(*middle(page, "a"))
    expect(page.locator("[data-dragged]")).to_have_count(1)
    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator("[data-dragged]")).to_have_count(0)
    page.mouse.up()
    assert piles_on(page) == piles_of(deal(1))
    tap(page, "6S", "a")
    expect(spot(page, "6S")).to_have_attribute("data-pile", "a")


def test_a_refused_move_says_why(page):
    tap(page, "6S", "h")
    expect(page.locator("#toast")).to_have_text("6♠ cannot go home before A♠.")


def test_input_during_an_automatic_chain_is_not_lost(open_game):
    page = open_game(fragment="deal=1", reduced_motion="no-preference")
    page.evaluate(
        "document.styleSheets[0].insertRule('.face { transition-duration: 600s !important }')"
    )
    tap(page, "3D", "a", "2C", "b", "QC", "b")
    assert piles_on(page) == piles_of(played(1, "6a 6b 6b", autoplay=True).position)
    press(page, "Undo", "Undo")
    assert piles_on(page) == piles_of(played(1, "6a").position)


def test_a_mouse_double_clicks_and_a_pen_taps(open_game):
    page = open_game(DESKTOP, touch=False, fragment="deal=1", before=with_settings(autoplay=False))
    type_moves(page, "6a 6b")
    devtools, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for name, tool in [("AC", "mouse"), ("AC", "mouse"), ("6S", "pen"), ("c", "pen")]:
        x, y = middle(page, name)
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            devtools.send(
                "Input.dispatchMouseEvent", event | {"pointerType": tool, "timestamp": start}
            )
    assert piles_on(page) == piles_of(played(1, "6a 6b 6h 1c").position)


def test_back_closes_a_dialog_and_stays_in_the_game(page):
    press(page, "Menu", "Settings")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url.endswith("#deal=1")
    press(page, "Menu", "Deal by number")
    page.get_by_label("Deal number").fill("617")
    page.keyboard.press("Enter")
    page.wait_for_function("() => history.state === 'table' && location.hash === '#deal=617'")
    assert piles_on(page) == piles_of(deal(617))
