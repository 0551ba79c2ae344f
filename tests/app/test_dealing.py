"""Which game is on the table, and what becomes of the one that leaves it."""

import pytest

from tests.app.tab import Tab
from tests.fakes import FakeStore


@pytest.fixture
def tab():
    tab = Tab("deal=1")
    tab.play("1a 2b")
    return tab


@pytest.mark.parametrize("fragment", ["", "#deal=1"])
def test_a_reload_keeps_the_board_the_history_and_the_clock(tab, fragment):
    tab.device.wait(65)
    tab.app.commands.run("undo")
    again = tab.reopened(fragment)
    assert (again.game.written(), again.view.clock) == ((["1a"], ["2b"]), "1:05")


def test_the_clock_runs_only_while_the_table_is_played_and_seen():
    tab = Tab("deal=1")
    tab.device.wait(30)
    tab.play("1a")
    tab.device.wait(5)
    tab.app.set_visible(False)
    tab.device.wait(600)
    tab.app.set_visible(True)
    tab.menu("Help")
    tab.device.wait(60)
    tab.close_dialog()
    tab.device.wait(2)
    assert tab.view.clock == "0:07"


def test_new_deal_clears_the_link(tab):
    tab.menu("New deal")
    assert (tab.page.link, tab.actions, tab.page.sheet) == ("", [], None)
    assert tab.reopened().game.number == tab.game.number != 1


def test_a_deal_left_without_a_move_is_no_loss():
    tab = Tab()
    tab.menu("New deal")
    assert (tab.results, tab.profile.saves.ids()) == ([], [])


def test_restart_lays_the_same_cards_and_is_no_loss(tab):
    tab.menu("Restart")
    assert (tab.game.number, tab.actions, tab.view.clock, tab.results) == (1, [], "0:00", [])


@pytest.mark.parametrize("is_open", [False, True])
def test_a_game_that_a_link_displaces_waits_under_unfinished(tab, is_open):
    if is_open:
        tab.follow("#deal=617")
    else:
        tab = tab.reopened("#deal=617")
    assert (tab.game.number, tab.results) == (617, [])
    tab.menu("Unfinished", "Deal 1")
    assert tab.actions == ["1a", "2b"]


@pytest.mark.parametrize("fragment", ["#deal=617.", "#deal%3D617", "#DEAL=617)", "#deal=%36%31%37"])
def test_a_link_survives_a_chat_app(fragment):
    assert Tab(fragment).game.number == 617


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("#deal=0", "There is no deal '0': deals run from 1 to 8,589,934,591."),
        ("#dael=5", "The link '#dael=5' is not one that FreeCell knows."),
        ("#" + "x" * 5000, "That link is longer than 4,000 characters."),
    ],
    ids=["range", "garbled", "long"],
)
def test_a_bad_link_gets_one_sentence_and_the_game_is_kept(tab, fragment, message):
    again = tab.reopened(fragment)
    assert (again.text, again.actions, again.page.link) == (message, ["1a", "2b"], "")


def test_deal_by_number_asks_again_after_a_wrong_one(tab):
    tab.menu("Deal by number")
    tab.enter("Deal number", "99999999999")
    assert "There is no deal '99999999999'" in tab.text
    tab.enter("Deal number", "11,982")
    assert (tab.game.number, tab.page.link) == (11982, "deal=11982")
    assert "cannot be won" in tab.text


def test_a_save_that_is_cut_short_is_set_aside_and_results_survive(tab):
    tab.menu("New deal")
    tab.play("1a")
    key = f"freecell:games.{tab.session.save.id[:2]}"
    cut = tab.store[key] = tab.store[key][:-40]
    again = Tab(store=FakeStore(tab.store))
    assert "set aside" in again.text
    assert cut in again.store.values()
    assert len(again.results) == 1
