"""The coach, with the real worker."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import (
    board_link,
    expect_win,
    follow_hint,
    press,
    results_on,
    spot,
    stat,
    type_moves,
    with_settings,
)
from e2e.screens import inspect
from freecell.engine.deals import deal
from freecell.engine.rules import replay
from freecell.solver.solve import par
from tests.tables import DEAL_1_WIN, UNSAFE_HOME

MIDGAME = replay(deal(1), DEAL_1_WIN[:45])


def winning_hint(page):
    """On a busy machine the worker may take more than five seconds to start."""
    press(page, "Hint")
    expect(page.locator("html[data-thinking]")).to_have_count(0)
    if page.get_by_role("button", name="Think longer").count():
        press(page, "Think longer")
        expect(page.locator("html[data-thinking]")).to_have_count(0)


def test_obeying_the_hints_wins_and_par_is_the_same_as_under_cpython(open_game):
    page = open_game(fragment=board_link(MIDGAME))
    while stat(page, "score").inner_text() != "520":
        winning_hint(page)
        expect(page.locator("#notice")).to_contain_text(re.compile(r"^\S+ .+: \w+ "))
        follow_hint(page)
        expect(page.locator("[data-hint]")).to_have_count(0)
    expect_win(page, stat(page, "moves").inner_text())
    expected = len(next(filter(None, par(MIDGAME))).line)
    expect(page.locator(".summary")).to_contain_text(f"Par{expected}")
    (result,) = results_on(page)
    assert (result.assisted, result.par) == (True, expected)


def test_a_lost_game_is_reviewed_and_taken_back(open_game):
    page = open_game(fragment=board_link(UNSAFE_HOME), before=with_settings(autoplay=False))
    type_moves(page, "6h")
    press(page, "Menu", "Review")
    expect(page.locator("#viewer")).to_contain_text("Move 1, 4♣ home, lost the game.")
    expect(page.locator("#arrows .fault")).to_be_visible()
    inspect(page, "review-lost")
    press(page, "Find the better move")
    inspect(page, "better-move")
    press(page, "Show", "Play it")
    expect(page.locator("#notice")).to_contain_text("Yes!")
    press(page, "Back to the review")
    chart = page.locator(".timeline").bounding_box()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#viewer")).to_contain_text("cannot be won")
    assert page.locator(".timeline").bounding_box() == pytest.approx(chart, abs=1)
    page.go_back()
    expect(page.locator("#viewer")).to_be_hidden()
    winning_hint(page)
    inspect(page, "lost")
    press(page, "Undo to where it can be won")
    expect(spot(page, "4C")).to_have_attribute("data-pile", "6")


def test_a_solution_is_played_on_the_table(open_game):
    link = board_link(replay(deal(1), DEAL_1_WIN[:60]))
    page = open_game(fragment=link, before=with_settings(simple_hint=True))
    press(page, "Hint", "Show the answer")
    expect(page.get_by_role("slider")).to_be_focused()
    expect(stat(page, "moves")).not_to_have_text("0")
    page.keyboard.press("End")
    expect(stat(page, "score")).to_have_text("520")
    page.keyboard.press("Escape")
    expect(stat(page, "moves")).to_have_text("0")
    assert results_on(page) == []
