"""Large print, the guides, the table's colours, a race's tracks and pinching."""

from itertools import product

import pytest
from playwright.sync_api import expect

from e2e.made_up import a_fortnight_of_games
from e2e.player import (
    SIDEWAYS,
    SMALL_PHONE,
    board_link,
    press,
    spot,
    stat,
    type_moves,
    with_settings,
)
from e2e.screens import inspect
from e2e.tour import Tour
from freecell.engine.deals import deal
from freecell.player.codes import Challenge, challenge_code
from freecell.ui.view import FELTS
from tests.catalogues import catalogue_of
from tests.tables import DEAL_1_WIN, NINETEEN

USUAL_RANK = 18.5  # its height in release 1.0, on a phone of 390 × 844

RANKS = """() => [...document.querySelectorAll("[data-card] .rank")]
    .map((rank) => rank.getBoundingClientRect().height)"""
DIMMED = """() => {
    const paper = (card) => getComputedStyle(card.firstChild).backgroundColor;
    const cards = [...document.querySelectorAll("[data-card]")];
    const usual = paper(cards.find((card) => card.dataset.card === "AS"));
    return cards.filter((card) => card.dataset.pile === "1" && paper(card) !== usual)
        .map((card) => card.dataset.card).sort();
}"""
TRACKS = """(runners) => runners.map((runner) => {
    const { width, height, backgroundSize } = getComputedStyle(runner, "::before");
    const foot = runner.lastChild.getBoundingClientRect().bottom;
    return [width, height, backgroundSize.split(", ")[1], foot].map(parseFloat);
})"""
DAY_AND_YEAR = """(dates) => dates.map(({ firstChild: text }) => {
    const across = (index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().x;
    };
    return { day: across(text.data.search(/[0-9]/)), year: across(text.data.search(/[0-9]{4}/)) };
})"""
# axe-core cannot judge words on a gradient, or a rank that is a drawing.
CONTRASTS = """(look) => {
    Object.assign(document.documentElement.dataset, look);
    const probe = document.querySelector("#progress").style;
    const luminance = (token) => {
        probe.color = `var(--${token})`;
        const [red, green, blue] = getComputedStyle(document.querySelector("#progress"))
            .color.match(/[0-9.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const pairs = [["on-felt-quiet", "felt"], ["card-dim", "red-ink"], ["card-home", "red-ink"]];
    return pairs.map(([light, dark]) => luminance(light) / luminance(dark));
}"""


def font_size(page, selector):
    return page.locator(selector).first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")


def test_large_print_grows_every_rank_and_all_text(open_game):
    page = open_game(fragment="deal=1", before=with_settings(welcomed=False))
    texts = ("#stats dt", "#game-line", ".label", ".notice", "#toolbar button", "#sheet")
    usual_rank, usual = max(page.evaluate(RANKS)), [font_size(page, text) for text in texts]
    press(page, "Menu", "Settings")
    page.get_by_role("switch", name="Large print").check()
    inspect(page, "large-print-settings")
    page.keyboard.press("Escape")
    inspect(page, "large-print")
    assert min(page.evaluate(RANKS)) >= 1.4 * max(usual_rank, USUAL_RANK)
    assert all(font_size(page, text) >= 1.2 * was for text, was in zip(texts, usual, strict=True))
    foot = spot(page, "6S").bounding_box()
    assert page.locator(".notice").bounding_box()["y"] - foot["y"] < 2 * foot["height"]


def test_the_guides_are_the_same_before_python_as_after(open_game):
    page = open_game(fragment=board_link(NINETEEN), before=with_settings(autoplay=False))
    early = page.context.new_page()
    early.add_init_script(
        "WebAssembly.instantiateStreaming = WebAssembly.instantiate = () => new Promise(() => {})"
    )
    early.goto(page.url, wait_until="domcontentloaded")
    for each in (early, page):
        assert each.evaluate(DIMMED) == ["3C", "4D", "5C", "6D", "7C", "8D"]
        assert each.locator(".label:visible").all_inner_texts() == ["Free cells", "Home"]
        type_moves(each, "2a 3b 1c")
    seats = "cards => cards.map((card) => [card.dataset.covered, card.getBoundingClientRect().y])"
    early_seats, python_seats = (
        each.locator("[data-card]").evaluate_all(seats) for each in (early, page)
    )
    assert early_seats == python_seats
    assert early.locator("html[data-ready]").count() == 0
    press(page, "Menu", "Settings", "Cards and table")
    page.get_by_role("switch", name="Labels and tips").uncheck()
    assert page.evaluate(DIMMED) == []
    assert page.locator(".label:visible").count() == 0


def test_words_and_ranks_stand_out_on_every_felt(open_game):
    page = open_game(fragment="deal=1", before=with_settings())
    felts = set()
    for felt, theme, contrast in product(FELTS, ("light", "dark"), ("normal", "high")):
        look = {"felt": felt, "theme": theme, "contrast": contrast}
        assert min(page.evaluate(CONTRASTS, look)) >= 4.5, look
        felts.add(page.evaluate("getComputedStyle(document.body).backgroundImage"))
    assert len(felts) == 4 * len(FELTS)


def test_the_browsers_own_bars_take_the_colour_of_the_felt(open_game):
    page = open_game(fragment="deal=1", before=with_settings(felt="grey"))
    tint = page.locator('meta[name="theme-color"]').first
    expect(tint).to_have_attribute("content", "rgb(44, 48, 53)")
    page.emulate_media(color_scheme="dark")
    expect(tint).to_have_attribute("content", "rgb(18, 20, 22)")


def test_a_race_has_two_long_tracks_above_the_table(open_game):
    code = challenge_code(Challenge(deal(1), 1, DEAL_1_WIN))
    page = open_game(fragment=f"challenge={code}", before=with_settings(autoplay=False))
    type_moves(page, DEAL_1_WIN[:30])
    home = stat(page, "home").inner_text()
    assert int(home) > 0
    for width, height in (SMALL_PHONE, SIDEWAYS):
        page.set_viewport_size({"width": width, "height": height})
        for length, thickness, filled, foot in page.locator("#race div").evaluate_all(TRACKS):
            assert length > width / 2
            assert thickness >= 10
            assert filled == pytest.approx(100 * int(home) / 52, abs=0.01)
            assert foot <= page.locator("#table").bounding_box()["y"]


def test_a_charts_dates_read_from_the_right_in_arabic(open_game):
    page = open_game(before=with_settings() + a_fortnight_of_games(), locale="ar")
    Tour(page, catalogue_of("ar"), look=None).press("Menu", "Statistics")
    earlier, later = page.locator(".ends span").evaluate_all(DAY_AND_YEAR)
    assert earlier["year"] < earlier["day"] < later["year"] < later["day"]


def test_a_page_that_was_pinched_larger_can_be_pinched_back_on_the_table(open_game):
    page = open_game(fragment="deal=1", before=with_settings())
    devtools = page.context.new_cdp_session(page)
    for scale, gestures in ((2, "manipulation"), (1, "none")):
        devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": scale})
        expect(page.locator("#table")).to_have_css("touch-action", gestures)
