"""A touch as wide as a finger picks the card under its middle."""

import pytest

from e2e.player import (
    PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    TABLET,
    finger_tap,
    spot,
    type_moves,
    with_settings,
)

# Chromium moves a touch toward the top edge of a card, where its column's button may lie.
STRIPS = """() => [...document.querySelectorAll("[data-card]")].flatMap((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const depths = card.dataset.pile === "h" ? [] : [2, Math.min(height - 2, 14)];
    return depths.map((down) => [card.dataset.card, x + width / 2, y + down]);
})"""
# A movable card is selected, and a buried one is named in the refusal.
PICKED = """() => [document.querySelector("#toast")?.textContent ?? "",
    ...[...document.querySelectorAll("[data-selected]")].map((card) => card.dataset.card)]"""
SIZES = (SIDEWAYS, PHONE, SMALL_PHONE, TABLET)
LABELS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


def touch_every_strip(page, sizes=SIZES):
    """Yield the screen's width and the card that was meant, after each touch.

    The cards are measured only once, so a message that shifted them would cause misses too.
    """
    devtools = page.context.new_cdp_session(page)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        strips = page.evaluate(STRIPS)
        assert len(strips) > 90
        for card, x, y in strips:
            finger_tap(devtools, x, y)
            yield width, card


@pytest.mark.parametrize(
    ("large_print", "sizes"),
    [(False, SIZES), (True, (SIDEWAYS, SMALL_PHONE))],
)
def test_a_finger_picks_every_card_at_every_size(open_game, large_print, sizes):
    page = open_game(fragment="deal=20001", before=with_settings(large_print=large_print))
    type_moves(page, "6a 6b")
    missed = []
    for width, card in touch_every_strip(page, sizes):
        toast, *selected = page.evaluate(PICKED)
        if card not in selected and card.translate(LABELS) not in toast:
            missed.append((width, card, toast, selected))
        if selected:
            page.keyboard.press("Escape")
    assert missed == []


def test_a_finger_on_a_card_presses_no_button_beside_it(open_game):
    page = open_game(SIDEWAYS, fragment="deal=1", before=with_settings())
    type_moves(page, "1a")
    box = spot(page, "6S").bounding_box()
    page.evaluate(
        """([x, y]) => Object.assign(document.querySelector('[data-command="undo"]').style,
            { position: "fixed", left: `${x}px`, top: `${y}px`, width: "60px" })""",
        [box["x"] + box["width"] + 2, box["y"]],
    )
    finger_tap(page.context.new_cdp_session(page), box["x"] + box["width"] - 3, box["y"] + 20)
    assert page.locator('[data-card="6S"][data-pile="a"][data-selected]').count() == 1
