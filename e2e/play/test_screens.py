"""A tour of every screen that needs no relay. The others are inspected in `test_online.py`."""

from playwright.sync_api import expect

from e2e.made_up import IPHONE, NO_CLIPBOARD, a_fortnight_of_games
from e2e.player import board_link, follow, press, tap, type_moves, with_settings
from e2e.screens import inspect
from freecell.app.features.help.topics import TOPICS
from freecell.engine.boards import format_board
from freecell.engine.deals import deal
from freecell.engine.rules import replay
from freecell.player.codes import Challenge, challenge_code
from tests.engine.test_boards import FILES
from tests.tables import DEAL_1_WIN, DEAL_169_LOSS


def test_the_table_from_a_first_visit_to_a_win(open_game):
    before = with_settings(autoplay=False, welcomed=False, simple_hint=True) + IPHONE
    page = open_game(fragment="deal=1", before=before)
    inspect(page, "first-visit")
    type_moves(page, DEAL_1_WIN[:18])
    press(page, "Hint")
    inspect(page, "hint")
    type_moves(page, DEAL_1_WIN[18:30])
    tap(page, "5D")
    inspect(page, "selection")
    page.keyboard.press("Escape")
    type_moves(page, DEAL_1_WIN[30:-5])
    expect(page.locator("#notice")).to_contain_text("Every card can go home")
    inspect(page, "finish")
    press(page, "Finish")
    expect(page.locator(".summary")).to_contain_text("Par8")
    inspect(page, "win")
    press(page, "Install")
    inspect(page, "install")
    press(page, "Close", "Review")
    expect(page.locator(".chip").first).to_be_visible()
    inspect(page, "review")

    follow(page, "deal=169")
    expect(page).to_have_title("Deal 169 · FreeCell")
    type_moves(page, DEAL_169_LOSS)
    inspect(page, "stuck")
    follow(page, "deal=0")
    expect(page.locator("#notice")).to_contain_text("There is no deal")
    inspect(page, "bad-link")

    ending = replay(deal(1), DEAL_1_WIN[:70])
    follow(page, board_link(ending))
    press(page, "Hint", "Show the answer", "Pause")
    inspect(page, "solution")
    follow(page, "challenge=" + challenge_code(Challenge(ending, None, DEAL_1_WIN[70:], "1" * 64)))
    expect(page.locator("#notice")).to_contain_text("A challenge")
    inspect(page, "challenge")
    type_moves(page, DEAL_1_WIN[70:])
    inspect(page, "challenge-won")


def test_the_menu_and_its_sheets(open_game):
    before = with_settings() + a_fortnight_of_games() + NO_CLIPBOARD
    page = open_game(before=before, timezone_id="UTC")

    def visit(name, *buttons):
        press(page, *buttons)
        inspect(page, name)

    visit("menu", "Menu")
    visit("unfinished", "Unfinished")
    visit("settings", "Back", "Settings")
    visit("appearance", "Cards and table")
    visit("ways-of-playing", "Back", "Moves and hints")
    visit("more", "Back", "Back", "More")
    visit("other-rules", "Other rules")
    visit("board-text", "Back", "Share or copy this board")
    visit("discard", "Back", "Back", "Unfinished", "Discard")
    visit("statistics", "Back", "Back", "Statistics")
    visit("backup", "Backup")
    visit("copy", "Copy progress")
    visit("history", "Close", "Menu", "Statistics", "History")
    visit("past-game", "Deal 1")
    visit("delete-result", "Delete this result")
    press(page, "Keep it")
    visit("watch", "Watch", "Pause")

    press(page, "Close", "Menu", "Deal by number")
    page.get_by_label("Deal number").fill("six")
    page.keyboard.press("Enter")
    visit("deal-by-number")
    visit("map", "Map of deals")
    press(page, "Back", "Back", "More", "Paste")
    page.get_by_role("textbox").fill(format_board(deal(2)))
    visit("paste")
    page.get_by_role("textbox").fill(format_board(deal(2)).replace("AS", "KS"))
    visit("paste-error")
    page.get_by_role("textbox").fill((FILES / "rows-first-column-empty.txt").read_text("utf-8"))
    visit("paste-readings")

    visit("daily", "Back", "Back", "Daily")
    visit("answer", "Play", "Hint", "Show the answer")


def test_the_help(open_game):
    page = open_game(before=with_settings())
    press(page, "Menu", "Help")
    inspect(page, "help")
    for title in (topic.title for topic in TOPICS.values()):
        press(page, title)
        inspect(page, "help-" + title.lower().replace(" ", "-"))
        press(page, "Back")
    press(page, "Find a card")
    inspect(page, "find")
