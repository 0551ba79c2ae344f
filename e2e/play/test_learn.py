"""A newcomer's first visit, and the lessons."""

from playwright.sync_api import expect

from e2e.player import follow_hint, press, results_on, stat, tap, with_settings
from e2e.screens import inspect


def test_a_newcomer_follows_the_hand_to_a_win_and_on_to_an_easy_deal(open_game):
    page = open_game()
    inspect(page, "first-visit")
    press(page, "Learn to play")
    expect(page.locator("html")).to_have_attribute("data-mode", "lesson")
    expect(page.locator("#arrows .finger")).to_have_count(1)
    inspect(page, "lesson")
    while page.locator('[data-hint="from"]').count():
        follow_hint(page)
    expect(page.locator('[data-outcome="won"]')).to_be_visible()
    page.get_by_role("switch", name="Large print").check()
    inspect(page, "lesson-won")
    press(page, "Play an easy deal")
    expect(page.locator("#game-line")).to_contain_text("Easy")
    assert results_on(page) == []
    press(page, "Menu", "Learn")
    expect(page.get_by_role("img", name="3 stars of 3.")).to_have_count(1)
    inspect(page, "lessons")


def test_a_trap_is_taken_back_and_the_back_button_leaves_the_lesson(open_game):
    page = open_game(fragment="learn=12", before=with_settings())
    tap(page, "9H", "h")
    expect(page.locator("[data-locked]").first).to_be_visible()
    inspect(page, "lesson-trap")
    press(page, "Take back")
    expect(stat(page, "moves")).to_have_text("0")
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-mode", "solo")
    assert "learn" not in page.url
