"""What a player has done outlasts a killed browser, a second thought and ten years."""

import pytest

from freecell.app.features import upkeep
from freecell.engine.outcomes import Outcome
from tests.app.tab import Tab
from tests.fakes import FakeDevice, FakeStore
from tests.tables import DEAL_1_WIN, DEAL_169_LOSS

DETOUR = "6b ba"  # in place of the first move of the win


def killed(tab, on_disk, fragment="deal=1"):
    """Start again with a working copy that the browser wrote some time ago."""
    tab.device.wait(2)
    return Tab(fragment, FakeStore(on_disk, tab.store.disk), FakeDevice(tab.device.time))


@pytest.mark.parametrize("fragment", ["", "deal=1"])
@pytest.mark.parametrize("moves", [42, len(DEAL_1_WIN)])
def test_a_killed_browser_reopens_at_the_last_move(moves, fragment):
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN[:11])
    on_disk = dict(tab.store)
    tab.play(DEAL_1_WIN[11:moves])
    again = killed(tab, on_disk, fragment)
    assert (again.game.move_count, again.results, again.unfinished) == (moves, tab.results, [])


def test_a_loss_outlives_a_kill_and_its_game_does_not_come_back():
    tab = Tab("deal=1")
    tab.play("1a")
    on_disk = dict(tab.store)
    tab.menu("New deal")
    tab.play("1a")
    again = killed(tab, on_disk, "")
    assert (again.game.number, again.outcomes, again.unfinished) == (tab.game.number, ["lost"], [])


def test_a_working_copy_that_is_cleared_in_mid_game_comes_back_without_a_word(winner):
    winner.press("New deal")
    winner.device.wait(1)
    winner.store.clear()
    winner.play("1a")
    winner.device.wait(1)
    assert (winner.outcomes, winner.text, winner.settings.autoplay) == (["won"], "", False)


def test_the_moves_of_every_game_are_kept_and_take_no_working_room(winner):
    [first], profile = winner.results, winner.profile
    for number in range(600):
        later = first._replace(id=f"{number:08}"[::-1], ended=first.ended + 1 + number)
        profile.results.add([later])
        profile.archive.keep(later.id, winner.game)
    again = winner.reopened()
    assert all(tuple(again.game_of(each).moves()) == DEAL_1_WIN for each in (first, later))
    assert again.store.size < 600 * 50


@pytest.fixture
def restarted():
    tab = Tab("deal=169", autoplay=False)
    tab.play(DEAL_169_LOSS)
    tab.menu("Restart")
    return tab


def test_a_restarted_game_that_is_left_for_a_new_deal_is_one_loss(restarted):
    restarted.session.end_take_back()
    restarted.menu("New deal")
    restarted.play("1a")
    assert (restarted.outcomes, restarted.unfinished) == ([Outcome.LOST], [])


@pytest.mark.parametrize("is_dismissed", [False, True])
def test_a_restarted_game_that_a_link_displaces_waits_and_reopens_as_restarted(
    restarted, is_dismissed
):
    if is_dismissed:
        restarted.session.end_take_back()
    restarted.follow("deal=2")
    tab = restarted.reopened("unfinished")
    assert len(tab.attribute("data-unfinished")) == 1
    tab.press("Deal 169")
    assert (tab.game.number, tab.actions, tab.results) == (169, [], [])
    assert ("Take back" in tab.text) != is_dismissed


@pytest.mark.parametrize("reloads", [False, True])
def test_a_loss_that_found_no_room_is_recorded_once_there_is_some(reloads):
    tab = Tab("deal=1")
    tab.play("1a")
    tab.store.is_full = True
    tab.menu("New deal")
    tab.play("1a")
    tab = tab.reopened() if reloads else tab
    tab.store.is_full = False
    tab.device.wait(11)
    elsewhere = Tab(store=FakeStore(tab.store))
    assert (elsewhere.outcomes, elsewhere.unfinished) == ([Outcome.LOST], [])


def test_a_shorter_win_of_a_daily_after_it_closed_is_kept_beside_the_one_in_time():
    tab = Tab("daily=2027-01-15", autoplay=False)
    line = tab.winning_line()
    tab.play([line[0]._replace(to="d"), line[0]._replace(source="d"), *line[1:]])
    tab.device.wait(2 * 86_400)
    tab.keys("u" * 200)
    tab.play(line)
    for each in (tab, tab.reopened()):
        found = [(result.moves, result.is_late) for result in each.results]
        assert found == [(len(line) + 1, False), (len(line), True)]
        assert all(map(each.game_of, each.results))


@pytest.mark.parametrize("undos", [1, 60])
def test_a_game_whose_result_was_deleted_can_be_won_again(winner, undos):
    winner.menu("Statistics", "History", "Deal 1", "Delete this result", "Delete")
    tab = winner.reopened()
    tab.keys("u" * undos)
    assert tab.results == []
    tab.play(DEAL_1_WIN[-undos:])
    assert (tab.outcomes, tab.unfinished) == ([Outcome.WON], [])


def test_after_a_fresh_start_a_win_is_the_fewest_ever_only_if_it_is(winner):
    winner.device.wait(5)
    winner.menu("Statistics", "Start afresh", "Start afresh")
    for detours in ("6c cb ba", DETOUR):
        winner.device.wait(5)
        winner.deal_by_number(1)
        winner.play(detours)
        winner.play(DEAL_1_WIN[1:])
    winner.device.wait(1)
    assert ("You won" in winner.text, "fewest moves ever" in winner.text) == (True, False)


def test_the_game_says_when_the_working_copy_is_near_its_limit(winner, monkeypatch):
    assert "little room" not in winner.reopened().text
    monkeypatch.setattr(upkeep, "NEARLY_FULL", winner.store.size // 2)
    assert "little room left" in winner.reopened().text
