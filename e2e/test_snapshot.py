"""The snapshot of Python's memory that makes a return visit quick."""

import pytest
from playwright.sync_api import expect

from e2e.visits import (
    overwrite_stored,
    play_first_move_of_deal_1,
    reaches,
    reload,
    run_python,
    shows_first_move_of_deal_1,
    table_of,
    value_of,
)
from scripts.releases import site_with

SPOIL_AND_RESEAL = """
    bytes.fill(255, bytes.length / 50);
    const pieces = JSON.parse(headers.get("Pieces"));
    for (const piece of pieces) {
        const hash = await crypto.subtle.digest("SHA-256", bytes.slice(piece.start, piece.end));
        piece.hash = new Uint8Array(hash).toHex();
    }
    headers.set("Pieces", JSON.stringify(pieces))
"""
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)


def restarts(page, how):
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-start", how)


def test_a_snapshot_suits_the_path_that_pyodide_takes_on_an_iphone(open_game):
    page = open_game(fragment="deal=1", user_agent=IPHONE)
    reaches(page, "snapshot-ready")
    restarts(page, "snapshot")
    play_first_move_of_deal_1(page)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param("bytes[bytes.length >> 1] ^= 1", id="one bit"),
        pytest.param("headers.set('Build', 'another')", id="stale"),
        pytest.param(SPOIL_AND_RESEAL, id="will not restore"),
    ],
)
def test_a_bad_snapshot_gives_a_plain_start_and_is_replaced(open_game, problems, change):
    if change == SPOIL_AND_RESEAL:
        problems.expect("")  # Pyodide logs its fall at length
    page = open_game(fragment="deal=1")
    play_first_move_of_deal_1(page)
    reaches(page, "snapshot-ready")
    overwrite_stored(page, "/snapshot", change)
    restarts(page, "plain")
    reaches(page, "snapshot-ready")
    restarts(page, "snapshot")
    shows_first_move_of_deal_1(page)


def test_two_launches_from_one_snapshot_draw_different_deals_and_numbers(open_game, host):
    # The ballast makes the snapshot larger than the memory that Pyodide begins with.
    host.publish(site_with({"freecell/app/main.py": "import random; BALLAST = b'x' * (16 << 20)"}))
    page = open_game()
    reaches(page, "snapshot-ready")
    tables, numbers = [], []
    for _ in range(3):
        restarts(page, "snapshot")
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="New deal").click()
        run_python(page, "import js, random; js.number = random.random()")
        numbers.append(value_of(page, "number"))
        tables.append(table_of(page))
    assert len(set(numbers)) == 3
    # Two honest draws agree once in a million times, so it takes three to prove a fault.
    assert not tables[0] == tables[1] == tables[2]
