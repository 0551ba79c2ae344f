"""The cards never give way to words, and no word is cut off: on any screen, at any size of text."""

import os
from pathlib import Path

import pytest

from e2e.player import DESKTOP, PHONE, SMALL_PHONE, SMALL_SIDEWAYS
from e2e.screens import faults_at, surveying
from e2e.tour import NEWCOMER, Tour
from tests.catalogues import catalogue_of, longest

# Each differs from the one before in size or in text, and not in both, which is quickest.
VIEWS = [
    (size, enlarged)
    for turn, size in enumerate((PHONE, SMALL_PHONE, SMALL_SIDEWAYS, DESKTOP))
    for enlarged in ((True, False) if turn % 2 else (False, True))
]
SCROLLS = """() => {
    const { scrollHeight, clientHeight } = document.querySelector(".sheet-body");
    return scrollHeight > clientHeight;
}"""


@pytest.mark.parametrize("language", ["en", "longest", "ar"])
def test_no_screen_or_message_moves_or_covers_a_card_or_cuts_a_word(open_game, problems, language):
    problems.expect("WebSocket connection")
    language = longest() if language == "longest" else language
    page = open_game(before=NEWCOMER, locale=language, timezone_id="UTC")
    faults, first_seen, compared = [], {}, set()

    def look(name):
        with surveying(page):
            look_at_each_view(name)

    def look_at_each_view(name):
        for size, enlarged in VIEWS:
            view = f"{name}.{language}.{size[0]}.{'large' if enlarged else 'plain'}"
            found, cards = faults_at(page, size, enlarged=enlarged)
            if name == "full-menu" and not enlarged and page.evaluate(SCROLLS):
                found.append("the menu scrolls")
            if cards:
                table, boxes = cards
                other, were = first_seen.setdefault((table, size, enlarged), (name, boxes))
                compared.update([name] if other != name else [])
                found += [f"the cards have moved since {other}"] if boxes != were else []
            faults.extend(f"{view}: {fault}" for fault in found)
            if folder := os.environ.get("FREECELL_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{view}.png"))

    Tour(page, catalogue_of(language), look).everything()
    assert not faults, "\n".join(faults)
    assert compared >= {"refusal", "long-line", "hint-and-take-back", "not-saved", "bad-link"}
