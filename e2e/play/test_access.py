import re

from playwright.sync_api import expect

from e2e.player import expect_win, spot, type_moves, with_settings
from freecell.engine.cards import label
from freecell.engine.game import Game
from freecell.ui.card_names import parse_card_words, spoken
from tests.tables import DEAL_1_WIN


def piles_heard(page):
    """Read the table from the accessibility tree alone."""
    tree = page.get_by_role("application").aria_snapshot()
    piles = re.findall(r'button "(?:Column|Cell) (\w): ([^"]+)"', tree)
    return {
        place: () if cards == "empty" else tuple(map(parse_card_words, cards.split(", ")))
        for place, cards in piles
    }


def test_a_deal_is_won_by_keyboard_from_the_accessibility_tree(open_game):
    page = open_game(touch=False, fragment="deal=1", before=with_settings(autoplay=False))
    game, speech = Game.numbered(1), page.get_by_role("log")
    for move in DEAL_1_WIN:
        assert piles_heard(page) == {at: game.position.pile(at) for at in game.position.places}
        card = game.position.pile(move.source)[-1]
        type_moves(page, [move])
        game.play(move)
        assert re.search(f"{spoken(label(card))} (home|to)", speech.inner_text())
    expect(page.get_by_role("button", name="Home for spades: king of spades")).to_have_count(1)
    expect_win(page, len(DEAL_1_WIN))


def test_arrows_and_enter_play_and_everything_is_spoken(open_game):
    page = open_game(touch=False, fragment="deal=1", before=with_settings(simple_hint=True))
    speech = page.get_by_role("log")
    for key in ["Tab", "ArrowRight", "Enter", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    expect(spot(page, "9C")).to_have_attribute("data-pile", "b")
    type_moves(page, "6a 6c")
    expect(speech).to_contain_text("Home automatically: ace of clubs, ace of spades.")
    type_moves(page, "1a")
    expect(speech).to_contain_text("That cell already holds 3 of diamonds.")
    page.keyboard.press("i")
    expect(speech).to_contain_text(re.compile(r"From (column|cell) \w to"))
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard")).to_be_visible()
