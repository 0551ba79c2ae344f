"""Dealing, looking at a buried card, sounds, and the room that a wide screen gives."""

import pytest
from playwright.sync_api import expect

from e2e.made_up import a_fortnight_of_games
from e2e.player import (
    DESKTOP,
    SIDEWAYS,
    SMALL_PHONE,
    TABLET,
    button,
    follow,
    middle,
    press,
    spot,
    stat,
    tap,
    with_settings,
)

# So that nothing ends by itself, however slow the machine is.
FREEZE = """() => {
    window.setTimeout = () => 0;
    document.adoptedStyleSheets[0].insertRule(".face{animation-play-state:paused!important}");
}"""
CORNERS = """faces => new Set(faces.map((face) => face.getBoundingClientRect())
    .map(({ x, y }) => `${Math.round(x / 20)} ${Math.round(y / 20)}`)).size"""
BLANKS = """faces => faces.filter((face) => ![...face.querySelectorAll(".pip, .court")]
    .some((part) => part.checkVisibility({ visibilityProperty: true }))).length"""
SPARE_WIDTH = """(list) => {
    const free = list.cloneNode(true);
    free.style.cssText = "position: absolute; width: max-content";
    list.after(free);
    const spare = list.offsetWidth - free.offsetWidth;
    free.remove();
    return spare;
}"""
LAYER = "card => Number(getComputedStyle(card.firstElementChild).zIndex)"
HOLD_AT_THE_DROP = """() => addEventListener("pointerup",
    () => document.getAnimations().forEach((each) => each.pause()))"""
# Each sound goes to a recorder of its own.
RECORD = """window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 66150, 44100); window.recorder = this }
    resume() {} suspend() {} close() {}
};"""
LISTEN = """async () => {
    const samples = (await recorder.startRendering()).getChannelData(0).map(Math.abs);
    document.dispatchEvent(new Event("visibilitychange"));
    const last = samples.findLastIndex((sample) => sample > 1e-3);
    return [samples.reduce((a, b) => Math.max(a, b)), last / 44100];
}"""


def test_a_deal_leaves_one_pack_face_up_and_a_touch_completes_it(open_game):
    page = open_game(fragment="deal=1", before=with_settings(), reduced_motion="no-preference")
    expect(page.locator("html[data-gliding]")).to_have_count(1)
    assert page.locator("html[data-dealing]").count() == 0
    page.evaluate(FREEZE)
    follow(page, "deal=2")
    expect(page.locator("html[data-dealing]")).to_have_count(1)
    faces = page.locator(".face")
    assert (faces.evaluate_all(CORNERS) <= 4, faces.evaluate_all(BLANKS)) == (True, 0)
    tap(page, "JC")
    assert faces.evaluate_all(CORNERS) == 52
    expect(page.locator("html[data-dealing]")).to_have_count(0)


def test_a_deal_that_interrupts_another_is_dealt_afresh_from_the_top_of_the_pack(open_game):
    page = open_game(fragment="deal=1", before=with_settings(), reduced_motion="no-preference")
    expect(page.locator("html[data-gliding]")).to_have_count(1)
    page.evaluate(FREEZE)
    follow(page, "deal=2")
    expect(page.locator("html[data-dealing]")).to_have_count(1)
    page.evaluate("document.getAnimations().forEach((each) => (each.currentTime = 500))")
    faces = page.locator(".face")
    assert faces.evaluate_all(CORNERS) > 40
    follow(page, "deal=1")
    expect(stat(page, "deal")).to_have_text("1")
    assert faces.evaluate_all(CORNERS) <= 4
    first, second, last = (spot(page, card).evaluate(LAYER) for card in ("JD", "2D", "6H"))
    assert first > second > last


def test_a_refused_drop_glides_back(open_game):
    page = open_game(
        DESKTOP,
        touch=False,
        fragment="deal=1",
        before=with_settings(),
        reduced_motion="no-preference",
    )
    expect(page.locator("html[data-gliding]")).to_have_count(1)
    page.mouse.move(*middle(page, "6S"))
    page.mouse.down()
    page.mouse.move(*middle(page, "TC"), steps=3)
    face = spot(page, "6S").locator(".face")
    held = face.bounding_box()["x"]
    page.evaluate(HOLD_AT_THE_DROP)
    page.mouse.up()
    expect(page.locator(".notice")).to_be_visible()
    assert face.bounding_box()["x"] == pytest.approx(held, abs=10)


def test_the_right_button_shows_a_buried_card_while_it_is_held(open_game):
    page = open_game(DESKTOP, touch=False, fragment="deal=1", before=with_settings())
    figure = spot(page, "KD").locator(".court")
    expect(figure).to_be_hidden()
    page.mouse.move(*middle(page, "KD"))
    page.mouse.down(button="right")
    expect(figure).to_be_visible()
    page.mouse.up(button="right")
    expect(figure).to_be_hidden()
    expect(page.locator("[data-selected]")).to_have_count(0)


def test_each_sound_is_heard_and_is_short_and_soft(open_game):
    page = open_game(fragment="deal=1", before=with_settings(sound=True, autoplay=False) + RECORD)
    for keys, longest in (("1a", 0.2), ("1h", 0.3), ("n", 0.7)):
        page.keyboard.type(keys)
        peak, seconds = page.evaluate(LISTEN)
        assert (0.02 < peak < 0.6, 0.04 < seconds < longest) == (True, True), (keys, peak, seconds)


@pytest.mark.parametrize("size", [DESKTOP, TABLET])
def test_pages_of_figures_use_a_wide_screen(open_game, size):
    page = open_game(size, before=with_settings() + a_fortnight_of_games())
    for way in (["Menu", "Daily"], ["Close", "Menu", "Statistics"]):
        press(page, *way)
        left, right = (page.locator(".spread > *").nth(at).bounding_box() for at in (0, 1))
        assert left["x"] + left["width"] <= right["x"], way
        assert right["x"] + right["width"] - left["x"] > 700
    press(page, "Map of deals")
    assert page.locator(".deals").bounding_box()["width"] > 700


def test_the_maps_longest_range_shows_whole(open_game):
    page = open_game(fragment="deal=1", before=with_settings())
    page.keyboard.press("F3")
    press(page, "Map of deals")
    picker = page.locator(".map select")
    picker.select_option("31001")
    expect(page.locator(".deals.long")).to_be_visible()
    for width, height in (DESKTOP, TABLET, SIDEWAYS, SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert picker.evaluate(SPARE_WIDTH) >= 0, width


def test_sideways_the_dailys_buttons_need_no_scrolling(open_game):
    page = open_game(SIDEWAYS, fragment="daily", before=with_settings())
    for name in ("Play today’s Daily", "Rankings"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)


def test_only_the_chosen_table_and_face_are_ringed(open_game):
    page = open_game(before=with_settings())
    press(page, "Menu", "Settings", "Cards and table", "Wood")
    ringed = page.locator(".sample").evaluate_all(
        """samples => samples.filter((each) => getComputedStyle(each).outlineStyle !== "none")
            .map((each) => each.parentElement.textContent)"""
    )
    assert ringed == ["Classic", "Wood"]


def test_a_phone_held_sideways_gives_the_cards_its_width(open_game):
    page = open_game(SIDEWAYS, fragment="deal=1", before=with_settings())
    assert spot(page, "6S").bounding_box()["width"] * 10 > 0.83 * SIDEWAYS[0]
