from playwright.sync_api import expect

from e2e.player import (
    DESKTOP,
    button,
    drag,
    ends_of,
    expect_win,
    piles_of,
    piles_on,
    press,
    results_on,
    stat,
    tap,
    type_moves,
    with_settings,
)
from e2e.visits import reload, value_of
from freecell.engine.deals import deal
from tests.tables import DEAL_1_WIN, played

BY_HAND = with_settings(autoplay=False)


def test_a_deal_is_won_by_touch_and_the_next_is_one_tap_away(open_game):
    page = open_game(fragment="deal=1", before=BY_HAND, reduced_motion="no-preference")
    for card, place in ends_of(deal(1), DEAL_1_WIN):
        tap(page, card, place)
    expect_win(page, len(DEAL_1_WIN))
    button(page, "New deal").tap()
    expect(stat(page, "moves")).to_have_text("0")
    assert "#" not in page.url
    assert piles_on(page) != piles_of(deal(1))


def test_a_deal_is_won_by_dragging_with_a_mouse(open_game):
    page = open_game(DESKTOP, touch=False, fragment="deal=1", before=BY_HAND)
    for card, place in ends_of(deal(1), DEAL_1_WIN):
        drag(page, card, place)
    expect_win(page, len(DEAL_1_WIN))


def test_a_reload_keeps_the_board_the_undo_history_and_the_clock(open_game):
    page = open_game(fragment="deal=1")
    type_moves(page, "6a 6b 1b")
    expect(stat(page, "clock")).not_to_have_text("0:00")
    press(page, "Undo", "Menu", "Help")
    clock = stat(page, "clock").inner_text()
    reload(page, until="painted")
    assert piles_on(page) == piles_of(played(1, "6a 6b", autoplay=True).position)
    assert stat(page, "clock").inner_text() >= clock
    press(page, "Redo")
    expect(stat(page, "moves")).to_have_text("6")
    press(page, "Undo", "Undo", "Undo")
    assert piles_on(page) == piles_of(deal(1))


def test_a_win_cut_by_a_rotation_and_a_reload_is_stored_once_and_summed_up(open_game):
    page = open_game(fragment="deal=1", before=BY_HAND, reduced_motion="no-preference")
    type_moves(page, DEAL_1_WIN)
    page.set_viewport_size({"width": 844, "height": 390})
    reload(page)
    expect_win(page, len(DEAL_1_WIN))
    assert len(results_on(page)) == 1


def test_one_tap_skips_the_celebration(open_game):
    page = open_game(fragment="deal=1", before=BY_HAND, reduced_motion="no-preference")
    type_moves(page, DEAL_1_WIN[:-1])
    page.evaluate("() => { window.setTimeout = () => 0; }")  # so that it cannot end by itself
    type_moves(page, DEAL_1_WIN[-1:])
    expect(page.locator("html[data-celebrating]")).to_have_count(1)
    page.touchscreen.tap(195, 300)
    expect(page.locator("html[data-celebrating]")).to_have_count(0)
    expect_win(page, len(DEAL_1_WIN))


def test_a_win_bounces_its_cards_and_then_rests(open_game):
    page = open_game(fragment="deal=1", before=BY_HAND, reduced_motion="no-preference")
    page.evaluate(
        """() => new MutationObserver(([{ target }]) => {
            const { data } = target.getContext("2d").getImageData(0, target.height - 9, 390, 1);
            window.painted = data.filter((value, at) => at % 4 === 3 && value).length;
        }).observe(document.body, { subtree: true, attributeFilter: ["data-spent"] })"""
    )
    type_moves(page, DEAL_1_WIN)
    assert value_of(page, "painted") > 100  # pixels along the foot of the table
    expect(page.locator("canvas, html[data-celebrating]")).to_have_count(0)
    expect_win(page, len(DEAL_1_WIN))


def test_with_reduced_motion_nothing_is_animated(open_game):
    page = open_game(fragment="deal=1", before=BY_HAND, reduced_motion="reduce")
    page.evaluate(
        """() => { window.moved = [];
        for (const kind of ["transitionrun", "animationstart"])
            addEventListener(kind, ({ target }) => target.closest("main") && moved.push(kind)); }"""
    )
    type_moves(page, DEAL_1_WIN)
    expect_win(page, len(DEAL_1_WIN))
    assert page.evaluate("moved") == []
