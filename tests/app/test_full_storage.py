"""A recorded win stays recorded."""

import pytest

from tests.app.tab import Tab
from tests.fakes import FakeStore
from tests.tables import DEAL_1_WIN

WARNING = "may not be saved"


@pytest.fixture
def tab():
    tab = Tab("deal=1", autoplay=False)
    tab.store.is_full = True
    return tab


def test_the_warning_lasts_as_long_as_it_is_true_and_is_spoken_once(tab):
    tab.play("1a 2b 3c")
    tab.device.wait(60)
    assert WARNING in tab.text
    assert sum(WARNING in line for line in tab.page.said) == 1
    tab.store.is_full = False
    tab.device.wait(10)
    assert (tab.text, tab.beside().actions) == ("", ["1a", "2b", "3c"])


def test_the_warning_hides_no_other_notice_and_leads_to_a_backup_with_the_unsaved_win(tab):
    tab.play(DEAL_1_WIN[:-3])
    tab.press("Finish")
    assert "This win is not saved yet" in tab.text
    tab.press("Backup", "Export")
    phone = Tab()
    phone.import_file(tab.device.file)
    assert phone.results == tab.results != []


def test_a_dismissed_warning_returns_with_the_next_game(tab):
    tab.play("1a")
    tab.press("Dismiss")
    tab.play("2b")
    assert tab.text == ""
    tab.follow("deal=2")
    assert WARNING in tab.text


def test_a_month_that_waited_is_merged_with_what_another_tab_has_won(tab):
    tab.play(DEAL_1_WIN)
    tab.store.is_full = False
    other = Tab("deal=2", tab.store)
    other.win()
    tab.device.wait(10)
    assert sorted(result.deal for result in Tab(store=tab.store).results) == [1, 2]
    assert "not saved" not in tab.text


def test_moves_that_waited_do_not_overwrite_another_tabs(tab):
    tab.play("1a")
    tab.follow("deal=2")
    tab.store.is_full = False
    Tab("deal=1", tab.store).play("2b")
    tab.device.wait(10)
    lines = [save.line() for save in Tab("deal=3", tab.store).unfinished]
    assert sorted(lines) == [["1a"], ["2b"]]


def test_an_import_reports_only_what_was_stored(tab):
    winner = Tab("deal=2")
    winner.win()
    winner.menu("Statistics", "Backup", "Export")
    tab.import_file(winner.device.file)
    assert "no room for the oldest 1 result" in tab.text


def test_making_room_saves_what_waited_and_spares_the_results():
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN)
    tab.deal_by_number(2)
    tab.play("1a")
    tab.follow("deal=3")
    tab.store.room = tab.store.size
    tab.play("1a 2b 3c")
    tab.press("Make room")
    assert "no room yet" in tab.text
    tab.press("Delete unfinished", "Delete")
    assert "everything is saved" in tab.text
    again = Tab(store=tab.store)
    assert (again.game.action_count, len(again.results)) == (3, 1)


@pytest.mark.parametrize("fills_after", [0, 1])
def test_new_deal_and_take_back_never_remove_the_only_stored_copy(fills_after):
    tab = Tab("deal=1", autoplay=False)
    tab.play("1a 2b")
    for step, act in enumerate((lambda: tab.menu("New deal"), lambda: tab.press("Take back"))):
        tab.store.is_full |= step == fills_after
        act()
        again = Tab("deal=1", FakeStore(tab.store))
        assert again.actions == ["1a", "2b"]


def test_a_win_from_the_durable_copy_is_still_assisted(tab):
    tab.play(DEAL_1_WIN[:3])
    tab.session.assist(tab.game)
    tab.play(DEAL_1_WIN[3:])
    again = tab.reopened("deal=1")
    assert [result.assisted for result in again.results] == [True]
