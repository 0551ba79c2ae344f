"""Storage that fails, a second tab, and an error of our own."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import (
    expect_win,
    piles_of,
    piles_on,
    press,
    results_on,
    stat,
    type_moves,
    with_settings,
)
from e2e.screens import inspect
from e2e.visits import reaches, reload, wait_until_durable
from tests.tables import DEAL_1_WIN, played

BY_HAND = with_settings(autoplay=False)
FILL = """() => { for (let size = 2 ** 20, key = 0; size >= 1; key++) {
    try { localStorage["other." + key] = "x".repeat(size); } catch { size /= 2; } } }"""
CLEAR = """async () => { localStorage.clear();
    await new Promise((resume) => (indexedDB.deleteDatabase("freecell").onsuccess = resume)); }"""
DISABLE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); } });"""


@pytest.mark.parametrize(
    ("before", "during", "told"),
    [
        ("", FILL, "may not be saved"),
        (DISABLE, "0", "may not be saved"),
        ("", CLEAR, "was cleared"),
    ],
    ids=["full", "disabled", "cleared"],
)
def test_play_goes_on_when_storage_fails_and_the_player_is_told_while_it_is_so(
    open_game, before, during, told
):
    page = open_game(fragment="deal=1", before=before)
    if during == CLEAR:
        wait_until_durable(page, "solo")
    page.evaluate(during)
    if not before:
        type_moves(page, "1a")
    expect(page.locator("#notice")).to_contain_text(told)
    type_moves(page, "2b" if not before else "1a 2b")
    expect(page.locator("#notice .notice")).to_have_count(int(told == "may not be saved"))
    assert piles_on(page) == piles_of(played(1, "1a 2b").position)


def test_the_first_paint_gets_past_damage_to_each_key_that_it_reads(open_game):
    page = open_game(before=BY_HAND)
    type_moves(page, "1a")
    whole = page.evaluate("({ ...localStorage })")
    keys = [key for key in whole if re.search("games|picture|settings|table", key)]
    assert len(keys) == 4
    wait_until_durable(page, r"[\"1a")
    page.goto(page.url + "manifest.webmanifest")  # the same origin, with no game to save itself
    for index, key in enumerate(sorted(keys)):
        damaged = whole[key][: len(whole[key]) * 2 // 3] + "\0}{" * (index % 2)
        page.evaluate(
            "s => { localStorage.clear(); Object.assign(localStorage, s); }", whole | {key: damaged}
        )
        page.go_back()
        reaches(page, "ready")
        assert stat(page, "moves").inner_text() == "1", key  # the durable copy mends it
        page.go_forward()


def test_two_tabs_lose_no_result_and_no_game(open_game):
    first = open_game(fragment="deal=1", before=BY_HAND)
    second = first.context.new_page()
    second.goto(first.url)
    reaches(second, "ready")
    type_moves(first, DEAL_1_WIN[:3])
    second.wait_for_function(
        "moves => Object.values(localStorage).join().includes(JSON.stringify(moves))",
        arg=list(map(str, DEAL_1_WIN[:3])),
    )
    type_moves(second, DEAL_1_WIN[:1])
    expect(second.locator("#notice")).to_contain_text("somewhere else")
    type_moves(second, DEAL_1_WIN[1:])
    expect_win(second, len(DEAL_1_WIN))
    expect(second.locator(".summary")).not_to_contain_text("…")
    type_moves(first, DEAL_1_WIN[3:])
    expect_win(first, len(DEAL_1_WIN))
    assert len(results_on(first)) == 2


def test_an_error_of_ours_is_reported_and_the_game_goes_on(open_game, problems):
    problems.expect("Broken on purpose")
    page = open_game(fragment="deal=1")
    type_moves(page, "1a")
    page.evaluate(
        """() => { const card = document.querySelector('[data-card="9C"]');
        card.setAttribute = (name, value) => {
            if (name !== "data-pile") return Element.prototype.setAttribute.call(card, name, value);
            delete card.setAttribute;
            throw new Error("Broken on purpose"); }; }"""
    )
    type_moves(page, "2b")
    expect(page.locator("#notice")).to_contain_text("Something went wrong")
    inspect(page, "error")
    press(page, "Details")
    inspect(page, "error-details")
    expect(page.get_by_role("textbox")).to_contain_text("Broken on purpose")
    press(page, "Close")
    assert piles_on(page) == piles_of(played(1, "1a 2b").position)
    type_moves(page, "3c")
    reload(page)
    assert piles_on(page) == piles_of(played(1, "1a 2b 3c").position)
