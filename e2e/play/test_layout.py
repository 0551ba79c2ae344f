import json
from colorsys import rgb_to_hls

import pytest

from e2e.player import (
    board_link,
    middle,
    spot,
    with_settings,
)
from tests.tables import NINETEEN

SIZES = [(320, 568), (390, 844), (667, 320), (844, 390), (820, 1180), (1440, 900), (2560, 1440)]

MEASURE = """() => {
    const box = (element) => element.getBoundingClientRect();
    const inside = (a, b) => a.left >= b.left - 0.5 && a.right <= b.right + 0.5
        && a.top >= b.top - 0.5 && a.bottom <= b.bottom + 0.5;
    const cards = [...document.querySelectorAll("[data-card]")];
    const table = box(document.querySelector("main"));
    const root = document.documentElement;
    const controls = [...document.querySelectorAll("#toolbar button:not(.extra)")].map(box);
    return {
        thinnest: Math.min(...cards.map((card) => box(card).height)),
        clipped: cards.filter((card) => [".rank", ".suit"].some(
            (part) => !inside(box(card.querySelector(part)), box(card)))).length,
        offTable: cards.filter((card) => !inside(box(card), table)).length,
        scrolls: root.scrollHeight > innerHeight || root.scrollWidth > innerWidth,
        control: Math.min(...controls.flatMap(({ width, height }) => [width, height])),
    };
}"""


@pytest.mark.parametrize(("left_handed", "large_print"), [(False, False), (True, True)])
def test_a_19_card_column_fits_every_screen(open_game, left_handed, large_print):
    before = with_settings(left_handed=left_handed, large_print=large_print)
    page = open_game(fragment=board_link(NINETEEN), before=before)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("width => innerWidth === width", arg=width)
        assert page.locator("html[data-ready]").is_visible()
        seen = page.evaluate(MEASURE)
        assert (seen["clipped"], seen["offTable"], seen["scrolls"]) == (0, 0, False), (width, seen)
        assert seen["thinnest"] >= 12, (width, seen)
        assert seen["control"] >= 44, (width, seen)
        under = "([x, y]) => document.elementFromPoint(x, y).dataset.card"
        assert page.evaluate(under, middle(page, "AS")) == "AS"
        assert (middle(page, "a")[0] > middle(page, "h")[0]) == left_handed


def test_the_four_colour_deck_has_two_warm_inks_and_two_dark(open_game):
    page = open_game(fragment="deal=1", before=with_settings(four_colour=True))

    def ink(suit):
        colour = spot(page, "A" + suit).locator(".face").evaluate("e => getComputedStyle(e).color")
        return tuple(int(part) / 255 for part in colour[4:-1].split(","))

    inks = {suit: ink(suit) for suit in "CDHS"}
    assert len(set(inks.values())) == 4
    assert all(inks[suit][0] > 2 * max(inks[suit][1:]) for suit in "DH")
    assert all(inks[suit][0] < 0.15 and rgb_to_hls(*inks[suit])[1] < 0.35 for suit in "CS")


def test_the_installed_game_obeys_the_phones_rotation_lock(site):
    # Any orientation here, even "any", would override the lock on Android.
    assert "orientation" not in json.loads(site["manifest.webmanifest"])
