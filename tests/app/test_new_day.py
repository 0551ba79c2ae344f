"""What a player meets when they come back on another day."""

from datetime import date

import pytest

from freecell.player.modes import DAILY, SOLO
from tests.app.test_daily import tab_at
from tests.app.test_stars import daily_win

PLAY = "Play today’s Daily"
KEEP = "Win today to keep your streak of 1 day."


@pytest.fixture
def won():
    tab = tab_at("2027-03-14 09:00", "daily=2027-03-14")
    tab.win()
    tab.device.wait(1)
    return tab


def come_back(tab, how, hours=24):
    tab.app.set_visible(False)
    tab.device.wait(hours * 3600)
    if how == "from the background":
        tab.app.set_visible(True)
        return tab
    return tab.reopened("" if how == "from the home screen" else None)


WAYS = pytest.mark.parametrize("how", ["from the background", "from the home screen", "reloaded"])


@WAYS
def test_yesterdays_win_gives_way_to_todays_daily(won, how):
    tab = come_back(won, how)
    assert (tab.text, tab.attribute("data-outcome")) == (
        f"Monday 15 March {KEEP} New deal {PLAY}",
        [],
    )
    tab.press(PLAY)
    assert (tab.session.save.day, PLAY in tab.text) == (date(2027, 3, 15), False)


@WAYS
def test_the_same_day_keeps_its_summary(won, how):
    assert come_back(won, how, hours=5).attribute("data-outcome") == ["won"]


@WAYS
def test_a_game_in_progress_stays_and_the_offer_goes_with_the_next_move(won, how):
    won.follow("deal=617")
    won.play("1a")
    tab = come_back(won, how)
    assert (tab.actions, KEEP in tab.text, PLAY in tab.text) == (["1a"], True, True)
    tab.play("2b")
    assert PLAY not in come_back(tab, how, hours=1).text


def test_no_streak_is_promised_once_todays_answer_has_been_seen(won):
    won.profile.revealed.add(date(2027, 3, 15))  # as another device may bring it
    assert "streak" not in come_back(won, "from the home screen").text


def test_a_missed_day_that_is_still_open_can_be_saved_and_a_closed_one_cannot(won):
    tab = come_back(won, "from the home screen", hours=48)
    assert "You missed 15 March." in tab.text
    tab = come_back(tab, "from the home screen", hours=6)
    assert ("to start a streak" in tab.text, "missed" in tab.text) == (True, False)


@pytest.mark.parametrize("how", ["from the background", "from the home screen"])
@pytest.mark.parametrize("long_ago", [[], [daily_win(date(2027, 1, 1))]])
def test_someone_who_does_not_play_the_daily_gets_a_new_deal(how, long_ago):
    tab = tab_at("2027-03-14 09:00")
    tab.profile.results.add(long_ago)
    tab.win()
    tab = come_back(tab, how)
    tab.device.think()
    assert (tab.game.length, tab.session.mode, "Daily" in tab.text) == (0, SOLO, False)


def test_the_offer_goes_when_todays_win_arrives_from_another_device(won):
    tab = come_back(won, "from the home screen")
    tab.profile.results.add([daily_win(date(2027, 3, 15))])
    tab.device.wait(1)
    assert (PLAY in tab.text, tab.session.mode) == (False, DAILY)
