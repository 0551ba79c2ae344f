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
