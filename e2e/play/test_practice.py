"""A lost game is reviewed, practised and counted, with the real worker."""

from playwright.sync_api import expect

from e2e.player import button, follow, follow_hint, press, stat, type_moves, with_settings
from e2e.screens import inspect


def test_a_reviewed_loss_becomes_a_position_to_practise(open_game):
    page = open_game(fragment="deal=103630", before=with_settings())
    type_moves(page, "4a 4b 31 8c 2d")
    press(page, "Menu", "Review")
    page.wait_for_selector('.chart[aria-label^="Your best possible result"]')
    follow(page, "practice")
    expect(page.locator("#game-line")).to_have_text("Practice · Deal 103630")
    expect(page.locator("html")).to_have_attribute("data-mode", "lesson")
    inspect(page, "practice")
    type_moves(page, "2d")
    expect(page.locator(".notice")).to_contain_text("That move loses the game.")
    inspect(page, "practice-lost")
    press(page, "Try another move", "Hint")
    expect(button(page, "Show")).to_have_text("Show counts as help")
    inspect(page, "practice-help")
    press(page, "Show")
    next_step = page.locator('[data-hint="from"], [data-outcome]')
    while next_step.wait_for() or not page.locator("[data-outcome]").count():
        follow_hint(page)
        expect(page.locator("[data-hint]")).to_have_count(0)
        page.keyboard.press("i")
    inspect(page, "practice-solved")
    follow(page, "statistics")
    expect(stat(page, "played")).to_have_text("0")
    expect(page.get_by_role("dialog")).to_contain_text("In 1 game that you reviewed")
