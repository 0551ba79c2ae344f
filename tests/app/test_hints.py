import re

import pytest

from freecell.engine.cards import label, parse_card
from freecell.engine.deals import deal
from freecell.engine.rules import replay
from freecell.solver.solve import solve
from freecell.solver.verdicts import Unwinnable, Winnable
from tests.app.tab import Tab, text_of, walk
from tests.tables import DEAL_1_WIN, DEAL_169_LOSS, UNSAFE_HOME


def hint(tab):
    tab.app.commands.run("hint")
    tab.device.think(seconds=2)


def verdict(position):
    return next(filter(None, solve(position)))


@pytest.mark.parametrize(
    ("number", "settings"),
    [(673, {}), (1, {"autoplay": False}), (3, {"one_card": True})],
)
def test_obeying_the_hints_wins_without_repeating_a_position(number, settings):
    tab = Tab(f"deal={number}", **settings)
    seen = set()
    while not tab.game.position.is_won:
        assert tab.game.position.key() not in seen
        seen.add(tab.game.position.key())
        tab.app.commands.run("hint")
        tab.device.think(seconds=0.05 if tab.marked("data-hint") else 2)
        tab.obey_hint()
    assert [result.assisted for result in tab.results] == [True]


def test_a_hint_thinks_and_then_says_what_the_move_is_for():
    tab = Tab("deal=1")
    assert tab.device.background is None
    tab.app.commands.run("hint")
    assert (tab.page.toast, tab.view.flags["thinking"]) == ("Thinking…", "")
    tab.device.think(seconds=2)
    assert re.match(r"\S+ (to|onto) .+: (frees|makes|helps|prepares) .+\.", tab.text)
    assert (tab.view.flags["thinking"], tab.page.toast) == (None, None)


def test_a_hint_lights_the_card_that_its_reason_names():
    tab, named = Tab.at(replay(deal(1), DEAL_1_WIN[:40])), 0
    while not tab.game.position.is_won:
        tab.app.commands.run("hint")
        tab.device.think(seconds=0.05 if tab.marked("data-hint") else 2)
        if card := re.search(r": (?:frees|makes way for) the (\S+?)[ .]", tab.text):
            named += 1
            assert [label(parse_card(each)) for each in tab.marked("data-gain")] == [card[1]]
        tab.press("Play it")
    assert named > 2


def test_only_the_first_winning_hint_says_what_help_costs():
    tab = Tab("deal=1")
    hint(tab)
    assert ("That was help" in tab.text, tab.page.sheet) == (True, None)
    tab.press("Play it")
    hint(tab)
    assert (tab.game.action_count, "That was help" in tab.text) == (1, False)
    tab.press("Dismiss")
    assert (tab.text, tab.marked("data-hint")) == ("", set())


def test_the_winning_hint_leaves_the_card_that_would_lose():
    tab = Tab.at(UNSAFE_HOME)
    hint(tab)
    tab.obey_hint()
    assert tab.game.position.foundations[0] == 3
    assert isinstance(verdict(tab.game.position), Winnable)


def test_after_five_seconds_the_simple_hint_stands_in_and_says_so():
    tab = Tab("deal=1")
    tab.app.commands.run("hint")
    tab.device.wait(4.9)
    assert not tab.marked("data-hint")
    tab.device.wait(0.2)
    assert tab.text.startswith("The coach has found no win yet. You could try")
    assert (tab.session.save.assisted, tab.device.background.search) == (False, None)
    tab.press("Think longer")
    tab.device.think(seconds=2)
    assert tab.session.save.assisted


def test_a_worker_that_fails_gives_the_simple_hint_and_never_says_lost():
    tab = Tab("deal=1")
    tab.app.commands.run("hint")
    tab.device.background.fail()
    assert tab.text.startswith("The coach has found no win yet.")


def test_an_answer_for_a_position_that_has_changed_is_dropped():
    tab = Tab("deal=1")
    tab.app.commands.run("hint")
    worker = tab.device.background
    search = worker.search
    tab.play("1a")
    assert worker.search is None
    worker.search = search
    for _ in range(30):
        worker.step()
    tab.device.wait(10)
    assert (tab.marked("data-hint"), tab.page.toast) == (set(), None)


def test_the_worker_is_ended_after_a_long_rest():
    tab = Tab("deal=1")
    hint(tab)
    tab.play("1a")
    assert tab.device.background.is_alive
    tab.device.wait(301)
    assert not tab.device.background.is_alive


def test_the_simple_hint_is_a_setting_and_is_not_assistance():
    tab = Tab("deal=1", simple_hint=True)
    tab.app.commands.run("hint")
    assert len(tab.marked("data-hint")) == 2
    assert (tab.device.background, tab.session.save.assisted) == (None, False)


def test_a_lost_position_offers_the_way_back():
    tab = Tab("deal=169", autoplay=False)
    tab.play(DEAL_169_LOSS)
    hint(tab)
    assert tab.text.startswith("This position cannot be won.")
    tab.press("Undo to where it can be won")
    tab.device.think()
    assert isinstance(verdict(tab.game.position), Winnable)
    tab.app.commands.run("redo")
    assert isinstance(verdict(tab.game.position), Unwinnable)


def test_a_warning_and_the_first_hint_after_it_each_say_what_they_cost():
    tab, said = Tab("deal=169", autoplay=False), []
    tab.play(DEAL_169_LOSS)
    for _ in range(2):
        hint(tab)
        said.append("This warning counts as help." in tab.text)
    tab.press("Undo to where it can be won")
    tab.device.think()
    for _ in range(2):
        hint(tab)
        said.append("winning this deal now earns no star" in tab.text)
    assert said == [True, False, True, False]


def test_simple_hints_that_run_out_do_not_say_that_the_game_is_stuck():
    tab = Tab("deal=4", simple_hint=True)
    tab.keys("i")
    while tab.marked("data-hint"):
        tab.press("Play it")
        tab.keys("i")
    assert isinstance(verdict(tab.game.position), Winnable)
    assert tab.text.startswith("Hint has no new move to suggest.")


def test_a_lost_position_says_what_can_no_longer_happen():
    tab = Tab("deal=103630", autoplay=False)
    tab.play("4a 4b 31 8c 2d")
    hint(tab)
    assert tab.text.startswith("This position cannot be won. No ace can ever be freed.")
    assert tab.marked("data-locked") == {"AC", "AD", "AH", "AS"}
    tab.press("Review")
    tab.device.think(seconds=3)
    assert "lost the game. It filled the last free cell. After this, no ace" in tab.text
    tab.press("Read the tip")
    [wanted] = [each for each in walk(*tab.shown) if "autofocus" in each.attributes]
    assert text_of(wanted).startswith("Filling the last cell.")


@pytest.mark.parametrize("warns", [True, False])
def test_a_losing_move_is_warned_of_only_if_the_player_asked(warns):
    tab = Tab.at(UNSAFE_HOME, warn_lost=warns)
    tab.play("6h")
    tab.device.think()
    assert ("cannot be won" in tab.text, tab.session.save.assisted) == (warns, warns)


def test_a_move_that_keeps_the_win_draws_no_warning():
    tab = Tab("deal=1", warn_lost=True)
    tab.play("6a")
    tab.device.think()
    assert (tab.text, tab.session.save.assisted) == ("", False)


def test_no_answer_is_offered_where_no_move_is_left():
    tab = Tab("deal=169", autoplay=False, simple_hint=True)
    tab.play("27 1a 1b 1c")
    tab.keys("i")
    assert "Show the answer" in tab.text
    tab.play("1d")
    tab.keys("i")
    assert ("No move is left." in tab.text, "Show the answer" in tab.text) == (True, False)
