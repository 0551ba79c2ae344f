"""No action destroys play."""

import pytest

from freecell.engine.outcomes import Outcome
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN

MOVES = ["1a", "2b"]


@pytest.fixture
def tab():
    tab = Tab("deal=1", autoplay=False)
    tab.play("1a 2b 3c")
    tab.device.wait(65)
    tab.keys("u")
    return tab


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(
    "commands",
    [["New deal"], ["Restart"], ["New deal"] * 2, ["Restart"] * 2, ["Restart", "New deal"]],
)
def test_take_back_returns_the_whole_game(tab, commands, reloads):
    for command in commands:
        tab.menu(command)
    assert (tab.actions, tab.unfinished) == ([], [])
    tab = tab.reopened() if reloads else tab
    tab.press("Take back")
    assert (tab.game.number, tab.game.written(), tab.view.clock) == (1, (MOVES, ["3c"]), "1:05")
    assert (tab.text, tab.results, len(tab.profile.saves.ids())) == ("", [], 1)


@pytest.mark.parametrize("way", ["a move", "Dismiss"])
def test_the_loss_counts_once_the_offer_has_gone(tab, way):
    tab.menu("New deal")
    assert (tab.text, tab.results) == ("The game that you left will count as a loss. Take back", [])
    tab.play("1a") if way == "a move" else tab.press(way)
    assert (tab.outcomes, tab.results[0].moves, tab.reopened().text) == ([Outcome.LOST], 2, "")


def test_the_offer_names_the_run_of_wins_that_is_at_stake():
    tab = Tab(autoplay=False, guides=False)
    for number in (1, 2, 3):
        tab.deal_by_number(number)
        tab.win()
    tab.press("New deal")
    assert tab.text == ""
    tab.play("1a")
    tab.menu("New deal")
    assert tab.text.startswith("This ends your 3 wins in a row.")
    tab.press("Take back")
    tab.deal_by_number(1)
    tab.play("1a")
    tab.menu("New deal")
    assert tab.text.startswith("The game that you left will count as a loss.")


def test_the_offer_lasts_through_a_link_and_that_deals_link_takes_it_up(tab):
    tab.menu("New deal")
    tab.follow("deal=617")
    assert "Take back" in tab.text
    tab.follow("deal=1")
    assert (tab.actions, tab.text, tab.results) == (MOVES, "", [])


def test_a_daily_that_new_deal_replaces_waits_and_can_be_taken_back():
    tab = Tab("daily=2027-01-15")
    tab.play("1a")
    tab.menu("New deal")
    assert "waits under Unfinished" in tab.text
    tab.press("Take back")
    assert (tab.view.drawn.table["mode"], tab.game.action_count, tab.unfinished) == ("daily", 1, [])


def test_a_game_that_another_tab_plays_on_with_is_not_lost(tab):
    other = tab.beside()
    tab.menu("New deal")
    other.play("4c")
    tab.play("1a")
    assert (tab.results, [save.line() for save in tab.unfinished]) == ([], [[*MOVES, "4c"]])


def test_the_offer_goes_from_a_tab_when_another_lets_it_go(tab):
    tab.menu("New deal")
    other = tab.beside()
    tab.press("Dismiss")
    other.press("Take back")
    assert (other.game.number, other.text, other.outcomes) == (tab.game.number, "", [Outcome.LOST])


def test_after_a_restart_the_clock_waits_for_the_first_move(tab):
    tab.menu("Restart")
    tab.device.wait(30)
    tab.play("1a")
    tab.device.wait(2)
    assert (tab.view.clock, tab.text) == ("0:02", "")


def test_trying_an_old_game_again_leaves_the_one_in_progress_on_that_deal():
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN)
    tab.deal_by_number(1)
    tab.play("1a 2b")
    tab.menu("Statistics", "History", "Deal 1", "Review", "Step forward", "Try again from here")
    assert (tab.game.action_count, [save.line() for save in tab.unfinished]) == (1, [MOVES])


def test_trying_this_game_again_can_be_taken_back(tab):
    tab.menu("Review", "Try again from here", "Take back")
    assert (tab.actions, tab.session.save.assisted) == (MOVES, False)


def test_a_second_import_does_not_bring_back_moves_that_a_restart_gave_up(tab):
    tab.menu("Statistics", "Backup", "Export")
    phone = Tab("deal=2")
    phone.import_file(tab.device.file)
    phone.follow("deal=1")
    phone.menu("Restart")
    phone.play("8a")
    for _ in range(2):
        phone.import_file(tab.device.file)
        assert (phone.actions, phone.unfinished) == (["8a"], [])


def test_an_import_brings_the_table_up_to_a_game_that_went_on_elsewhere(tab):
    tab.menu("Statistics", "Backup", "Export")
    phone = Tab("deal=2")
    phone.import_file(tab.device.file)
    phone.follow("deal=1")
    phone.play("3c 4d")
    phone.menu("Statistics", "Backup", "Export")
    tab.import_file(phone.device.file)
    assert (tab.actions, tab.unfinished) == ([*MOVES, "3c", "4d"], [])


def test_a_backup_holds_a_game_that_can_still_be_taken_back(tab):
    tab.menu("New deal")
    tab.menu("Statistics", "Backup", "Export")
    phone = Tab()
    phone.import_file(tab.device.file)
    assert [save.game.written()[0] for save in phone.unfinished] == [MOVES]


def test_a_restarted_daily_that_new_deal_replaces_keeps_its_moves():
    tab = Tab("daily=2027-01-15", autoplay=False)
    tab.play("1a 2b")
    tab.menu("Restart")
    tab.menu("New deal")
    assert [save.line() for save in tab.unfinished] == [MOVES]
    tab.press("Take back")
    assert tab.actions == MOVES


@pytest.mark.parametrize("command", ["New deal", "Restart"])
def test_an_offer_that_gives_way_to_another_sends_its_game_to_unfinished(tab, command):
    tab.follow("deal=2")
    tab.play("1a")
    tab.menu("New deal")
    tab.follow("deal=1")
    tab.menu(command)
    assert (tab.results, [save.game.number for save in tab.unfinished]) == ([], [2])


def test_an_old_offer_in_another_tab_does_not_lose_a_game_that_has_gone_on(tab):
    tab.menu("New deal")
    other = tab.beside()
    tab.press("Take back")
    tab.play("4d")
    tab.menu("New deal")
    other.play("1a")
    tab.press("Take back")
    assert (tab.results, tab.actions) == ([], [*MOVES, "4d"])


def test_a_game_held_by_a_tab_that_was_closed_is_listed_by_its_own_name(tab):
    other = tab.beside("deal=7")
    tab.menu("New deal")
    other.menu("Unfinished")
    assert other.text.startswith("Deal 1 2 moves")
    other.press("Deal 1")
    assert (other.actions, other.unfinished) == (MOVES, [])


def test_one_game_is_lost_only_once_although_two_tabs_give_it_up(tab):
    other = tab.beside()
    for each in (other, tab):
        each.play("4d" * (each is tab))
        each.menu("New deal")
        each.play("1a")
    assert tab.outcomes == [Outcome.LOST]


def test_a_loss_has_the_moves_that_were_made_since_any_restart(tab):
    tab.keys("uu")
    tab.menu("New deal")
    tab.play("1a")
    tab.menu("Restart")
    tab.press("Dismiss")
    tab.menu("New deal")
    tab.play("1a")
    assert [result.moves for result in tab.results] == [3, 0]


def test_an_import_keeps_a_game_that_went_on_elsewhere_after_it_was_lost_here(tab):
    tab.menu("Statistics", "Backup", "Export")
    desktop = Tab("deal=2")
    desktop.import_file(tab.device.file)
    desktop.follow("deal=1")
    desktop.menu("New deal")
    desktop.press("Dismiss")
    tab.play("4d")
    tab.menu("Statistics", "Backup", "Export")
    desktop.import_file(tab.device.file)
    assert [save.line() for save in desktop.unfinished] == [[*MOVES, "4d"]]
