"""Where features meet, as far as that rests on the browser: links, tabs, taps and the focus."""

import pytest
from playwright.sync_api import expect

from e2e.player import (
    DESKTOP,
    button,
    press,
    quick_taps,
    spot,
    stat,
    type_moves,
    with_settings,
)
from e2e.screens import inspect
from e2e.visits import reaches, reload
from freecell.online.invitations import Invitation, format_invitation
from tests.tables import DEAL_1_WIN, DEAL_169_LOSS

NO_CLIPBOARD = "delete Navigator.prototype.clipboard;"


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_an_invitation_outlasts_the_copy_sheet_and_gives_way_to_any_link(open_game, problems):
    problems.expect("WebSocket connection")
    page = open_game(fragment="duel", before=with_settings(online=True) + NO_CLIPBOARD)
    press(page, "Play with a friend", "Share the link")
    expect(page.get_by_role("dialog", name="Copy")).to_be_visible()
    page.go_back()
    expect(page.locator("[data-invite]")).to_be_visible()

    link = "invite=" + format_invitation(Invitation("1" * 32, "2" * 64))
    page.evaluate("link => (location.hash = link)", link)
    expect(page.get_by_role("dialog", name="An invitation")).to_be_visible()
    assert page.url.endswith(link)
    page.evaluate("location.hash = 'deal=617'")
    expect(page).to_have_title("Deal 617 · FreeCell")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("() => history.state === 'table' && location.hash === '#deal=617'")


def test_a_link_that_comes_as_a_dialog_closes_is_not_undone(open_game):
    page = open_game(fragment="deal=1", before=with_settings())
    press(page, "Menu")
    button(page, "Close").evaluate("""(close) => new Promise((resolve) => {
        addEventListener("popstate", ({ state }) => state && resolve());
        setTimeout(resolve, 1000); // a browser may drop the step back
        close.click();
        location.hash = "deal=617";
    })""")
    assert (page.title(), page.url[-9:]) == ("Deal 617 · FreeCell", "#deal=617")


def test_a_link_finds_its_own_game_among_those_that_wait(open_game):
    page = open_game(fragment="deal=1", before=with_settings(autoplay=False))
    games = {1: "1a", 12: "1a 2b", 2: "1a 2b 3c"}
    for is_return in False, True:
        for deal, moves in games.items():
            page.evaluate("deal => (location.hash = `deal=${deal}`)", deal)
            expect(page).to_have_title(f"Deal {deal} · FreeCell")
            if not is_return:
                type_moves(page, moves)
            expect(stat(page, "moves")).to_have_text(str(len(moves.split())))


def test_every_setting_reaches_an_open_tab_at_once(open_game):
    first = open_game(before=with_settings())
    second = first.context.new_page()
    second.goto(first.url)
    reaches(second, "ready")
    for page in (second, first):
        press(page, "Menu", "Settings", "Cards and table")
    second.get_by_label("Four-colour").check()
    expect(first.get_by_label("Four-colour")).to_be_checked()
    first.get_by_label("Four-colour").uncheck()
    expect(second.get_by_label("Four-colour")).not_to_be_checked()
    expect(second.locator("html")).to_have_attribute("data-deck", "two")


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_the_second_tap_on_a_button_whose_sheet_has_changed_is_ignored(open_game, problems, touch):
    problems.expect("WebSocket connection")
    page = open_game(touch=touch, fragment="deal=1", before=with_settings(online=True))
    type_moves(page, "1a")

    def twice(name):
        x, y = middle_of(button(page, name))
        if touch:
            quick_taps(page, (x, y), (x + 3, y + 2))
        else:
            double_click(page, x, y)

    press(page, "Menu", "Duel")
    twice("Play online")
    expect(page.get_by_role("dialog", name="Play online")).to_contain_text("no connection")
    press(page, "Close", "Menu")
    twice("Review")
    expect(page.get_by_role("heading", name="Review")).to_be_visible()
    expect(page.locator("#viewer")).to_contain_text("No move was wasted")
    expect(stat(page, "moves")).to_have_text("0")


def double_click(page, x, y):
    devtools, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            devtools.send("Input.dispatchMouseEvent", event | {"timestamp": start + count / 10})


def test_the_focus_returns_to_the_table(open_game):
    page = open_game(DESKTOP, False, "deal=169", before=with_settings(autoplay=False))
    on_table = page.locator("#table :focus")
    type_moves(page, DEAL_169_LOSS)
    button(page, "Dismiss").press("Enter")
    expect(on_table).to_have_count(1)

    page.evaluate("location.hash = 'deal=1'")
    expect(page).to_have_title("Deal 1 · FreeCell")
    type_moves(page, DEAL_1_WIN)
    expect(page.locator("#panel")).to_be_focused()
    page.locator("#panel .main").press("Enter")
    expect(on_table).to_have_count(1)


def test_arrow_up_takes_one_card_to_a_cell_and_with_shift_takes_the_run(open_game):
    page = open_game(DESKTOP, False, "deal=1", before=with_settings(autoplay=False))
    type_moves(page, "3a 32")
    spot(page, "2").focus()
    for key in ("Enter", "Shift+ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("[data-selected]")).to_have_count(2)
    for key in ("Shift+ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(spot(page, "8D")).to_have_attribute("data-pile", "b")


def test_take_back_lasts_through_a_reload(open_game):
    page = open_game(fragment="deal=1", before=with_settings())
    type_moves(page, "1a 2b")
    press(page, "Menu", "New deal")
    reload(page)
    inspect(page, "take-back")
    press(page, "Take back")
    expect(stat(page, "moves")).to_have_text("2")
    expect(spot(page, "6S")).to_have_attribute("data-pile", "a")
