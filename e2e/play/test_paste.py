"""Paste's questions, and a pasted game, in a browser."""

from playwright.sync_api import expect

from e2e.player import press
from e2e.screens import inspect
from tests.engine.test_boards import FILES


def paste(page, name):
    page.get_by_role("textbox").fill((FILES / name).read_text("utf-8"))


def test_squeezed_rows_are_asked_about_and_an_export_is_watched(open_game):
    page = open_game(solver=False)
    press(page, "Menu", "More", "Paste")
    paste(page, "squeezed-rows.txt")
    expect(page.get_by_role("button", name="No gap is missing")).to_be_visible()
    inspect(page, "paste-squeezed")
    paste(page, "board-and-moves.txt")
    expect(page.get_by_role("button", name="Watch the game")).to_be_visible()
    inspect(page, "paste-export")
    press(page, "Watch the game")
    expect(page.locator("#viewer")).to_contain_text("Pasted game")
    expect(page.locator('[data-card="AS"]')).to_have_attribute("data-pile", "h")
