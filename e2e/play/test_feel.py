"""Dealing, looking at a buried card, sounds, and the room that a wide screen gives."""

import pytest
from playwright.sync_api import expect

from e2e.made_up import a_fortnight_of_games
from e2e.player import (
    DESKTOP,
    SIDEWAYS,
    TABLET,
    follow,
    middle,
    press,
    spot,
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
    for way in (["Menu", "Statistics"], ["Map of deals"], ["Close", "Menu", "Daily"]):
        press(page, *way)
        left, right = (page.locator(".spread > *").nth(at).bounding_box() for at in (0, 1))
        assert left["x"] + left["width"] <= right["x"], way
        assert right["x"] + right["width"] - left["x"] > 700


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
