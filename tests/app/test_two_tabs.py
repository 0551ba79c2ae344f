import pytest

from freecell.engine.outcomes import Outcome
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN


@pytest.fixture
def tabs():
    first = Tab("deal=1", autoplay=False)
    return first, Tab("deal=1", first.store)


def stored_games(tab):
    return sorted(save.game.written()[0] for save in tab.profile.saves.all())


def test_closing_a_stale_tab_does_not_overwrite_the_other(tabs):
    first, stale = tabs
    first.play("1a 2b")
    assert stale.reopened().actions == ["1a", "2b"]


def test_a_stale_tab_catches_up_when_it_is_seen_again(tabs):
    first, stale = tabs
    first.play("1a 2b")
    stale.app.set_visible(True)
    stale.play("3c")
    assert stored_games(first) == [["1a", "2b", "3c"]]


def test_moves_in_both_tabs_keep_both_games_and_say_so(tabs):
    first, second = tabs
    first.play("1a")
    second.play("2b")
    assert "somewhere else" in second.text
    first.play("3c")
    assert stored_games(first) == [["1a", "3c"], ["2b"]]


@pytest.mark.parametrize("command", ["New deal", "Restart"])
def test_leaving_a_stale_tabs_game_spares_the_other_tabs_moves(tabs, command):
    first, stale = tabs
    first.play("1a")
    stale.menu(command)
    assert ["1a"] in stored_games(first)
    assert first.results == []


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_win_in_each_tab_is_two_wins(tabs, moves_on):
    first, second = tabs
    first.play(DEAL_1_WIN)
    if moves_on:
        first.press("New deal")
    second.play(DEAL_1_WIN)
    assert [result.outcome for result in first.results] == [Outcome.WON, Outcome.WON]


def test_a_won_game_that_two_tabs_show_is_one_win(tabs):
    first, _ = tabs
    first.play(DEAL_1_WIN)
    second = Tab("", first.store)
    first.press("New deal")
    second.keys("uy")
    assert len(second.reopened().results) == 1


def test_a_store_cleared_in_mid_game_is_mentioned_once_and_filled_again():
    tab = Tab("deal=1")
    tab.store.clear()
    tab.store.disk.clear()
    tab.play("1a 2b")
    tab.device.wait(1)
    assert sum("storage was cleared" in line for line in tab.page.said) == 1
    assert tab.reopened().actions == ["1a", "2b"]


@pytest.mark.parametrize("keys", ["u", "u" * 60 + "y" * 60], ids=["undo", "undo and redo"])
def test_stepping_through_a_won_game_in_two_tabs_is_one_win(keys):
    first = Tab("deal=1", autoplay=False)
    first.play(DEAL_1_WIN)
    first.beside().keys("uu")
    first.keys(keys)
    assert [result.outcome for result in first.reopened().profile.results] == [Outcome.WON]
