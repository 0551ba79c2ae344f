import pytest

from freecell.engine.game import Game
from freecell.engine.position import Rules
from tests.app.tab import Tab, walk


@pytest.mark.parametrize("rules", [Rules(0), Rules(3), Rules(0, True), Rules(4, True)])
def test_a_practice_deal_can_be_won_and_needs_no_search(rules):
    tab = Tab("deal=1", rules=rules)
    tab.menu("New deal")
    assert (tab.game.start, tab.device.background) == (
        Game.numbered(tab.game.number, rules).start,
        None,
    )
    tab.win()
    assert tab.game.position.is_won


def test_bakers_game_is_not_offered_with_no_cell():
    tab = Tab(rules=Rules(0))
    tab.menu("More", "Other rules")
    tab.enter("Baker’s Game", "on")
    offered = [node.attributes["value"] for node in walk(*tab.shown) if node.tag == "option"]
    assert (tab.settings.rules, offered) == (Rules(1, bakers=True), ["4", "3", "2", "1"])


def numbered(number):
    tab = Tab(rules=Rules(2))
    tab.menu("Deal by number")
    assert "Rules: 2 cells." in tab.text
    tab.enter("Deal number", str(number))
    return tab


def test_a_numbered_deal_that_cannot_be_won_says_so_even_after_a_move_and_a_reload():
    tab = numbered(6)
    tab.play("1a")
    tab.device.think()
    assert "Deal 6 cannot be won with these rules." in tab.text
    each = tab.reopened()
    each.device.think()
    assert "Deal 6 cannot be won with these rules." in each.text
    assert not each.session.save.assisted
    each.press("Next deal")
    each.device.think()
    assert (each.game.number, each.game.start.rules, each.text) == (7, Rules(2), "")


def test_next_deal_passes_over_what_cannot_be_won_and_the_map_follows_the_rules():
    tab = numbered(5)
    tab.win()
    tab.press("Next deal")
    tab.device.think()
    assert (tab.game.number, "were skipped" in tab.text) == (7, True)
    tab.menu("Deal by number", "Map of deals")
    assert tab.text.startswith("Rules: 2 cells. 1 won")
    tab.press("Deal 5: Won")
    assert tab.game.start.rules == Rules(2)
