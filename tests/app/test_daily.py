import re
from datetime import date, datetime, timedelta, timezone

import pytest

from freecell.player.daily import deal_for
from freecell.player.modes import DAILY
from tests.app.tab import Tab, text_of, walk
from tests.fakes import FakeDevice

PI_DAY = date(2027, 3, 14)


def tab_at(when, fragment="", store=None, hours_east=0):
    zone = timezone(timedelta(hours=hours_east))
    device = FakeDevice(datetime.fromisoformat(when).replace(tzinfo=zone).timestamp())
    device.zone = zone
    return Tab(fragment, store, device)


def streak(tab):
    tab.menu("Daily")
    (shown,) = (node for node in walk(*tab.shown) if node.attributes.get("data-stat") == "streak")
    return int(text_of(shown))


@pytest.fixture
def tab():
    return tab_at("2027-03-14 09:00", "daily=2027-03-14")


def test_the_daily_page_counts_down_and_turns_at_midnight():
    tab = tab_at("2027-03-14 23:58", "daily", hours_east=13)
    assert f"Sunday 14 March Deal {deal_for(PI_DAY)} · next in 2 min" in tab.text
    tab.device.wait(121)
    assert "Monday 15 March" in tab.text
    tab.close_dialog()
    tab.device.wait(120)
    assert (tab.page.sheet, tab.page.link, tab.device.background.search) == (None, "", None)


def test_a_win_after_midnight_is_credited_to_its_own_date():
    tab = tab_at("2027-03-14 23:59", "daily", hours_east=-5)
    tab.press("Play")
    tab.device.wait(120)
    tab.win()
    assert [(result.mode, result.day) for result in tab.results] == [(DAILY, PI_DAY)]
    assert streak(tab) == 1
    assert "Monday 15 March" in tab.text


def test_a_win_after_the_date_has_closed_adds_to_no_streak():
    tab = tab_at("2027-03-15 12:00", "daily=2027-03-14")
    tab.win()
    assert streak(tab) == 0
    assert re.search(r"14 March, won in \d+ moves, not for the streak", tab.text)


def test_a_link_from_a_day_ahead_opens_but_one_from_further_does_not(tab):
    tab.follow("#daily=2027-03-15")
    assert tab.game.number == deal_for(date(2027, 3, 15))
    tab.follow("#daily=2027-03-16")
    assert tab.text == "The Daily for 16 March 2027 is not out yet."
    assert tab.session.save.day == date(2027, 3, 15)


def test_each_date_and_solo_keep_their_own_games(tab):
    tab.play("1a")
    tab.menu("Daily", "Month before", "2 February")
    tab.play("2a")
    tab.menu("New deal")
    tab.play("3a")
    tab.menu("Daily", "Continue")
    assert (tab.actions[0][:2], tab.view.drawn.table["mode"], tab.results) == ("1a", "daily", [])
    assert len(tab.unfinished) == 2


def test_the_daily_has_only_the_simple_hint(tab):
    tab.app.commands.run("hint")
    assert (len(tab.marked("data-hint")), tab.device.background) == (2, None)
    assert tab.text.startswith("You could try")


def test_statistics_open_on_the_dailies_while_no_solo_game_has_ended(tab):
    tab.win()
    tab.press("New deal")
    tab.menu("Statistics")
    assert "Played 1 " in tab.text


def test_the_best_of_several_wins_counts(tab):
    tab.win()
    shortest = tab.game.move_count
    tab.press("Play again")
    tab.play("1a ab ba" + " ab ba" * 60)
    tab.win()
    tab.device.wait(1)
    assert f"your best on this deal is {shortest}" in tab.text
    assert (len(tab.results), streak(tab)) == (2, 1)
    assert f"Your best {shortest}" in tab.text


def test_sharing_a_result_gives_nothing_away(tab):
    tab.profile.pars.keep(tab.game.start, 80)
    tab.win()
    tab.device.wait(1)
    tab.press("Share")
    assert tab.device.clipboard.splitlines() == [
        "FreeCell Daily 2027-03-14",
        "★★☆ · 110 moves",
        "Streak: 1 day",
        f"https://cards.example/freecell/#daily=2027-03-14&by={tab.results[0].id}&beat=110",
    ]


@pytest.mark.parametrize("link", ["daily=2027-03-14", f"deal={deal_for(PI_DAY)}"])
def test_better_lines_stay_hidden_until_revealed(link):
    tab = tab_at("2027-03-14 09:00", link)
    tab.play("1a")
    tab.ask_for_answer()
    assert tab.page.sheet.title == "Show the answer?"
    tab.press("Not yet")
    assert (tab.device.background, tab.session.save.assisted) == (None, False)
    tab.ask_for_answer("Show the answer")
    assert tab.device.background.search


def test_the_dailys_deal_by_number_gets_no_winning_hint_or_warning():
    tab = tab_at("2027-03-14 09:00", f"deal={deal_for(PI_DAY)}")
    tab.set(warn_lost=True)
    tab.play("1a")
    tab.app.commands.run("hint")
    assert tab.device.background is None
    assert "hints do not look ahead" in tab.text


def test_revealing_fixes_the_result(tab):
    tab.play("1a ab ba" + " ab ba" * 60)
    tab.win()
    fixed = tab.game.move_count
    tab.press("Review")
    tab.device.think(pause=0.001)
    tab.press("Find the better move", "Show")
    assert not tab.marked("data-hint")
    tab.press("Show the answer")
    assert tab.marked("data-hint")
    again = tab_at("2027-03-14 10:00", "daily", tab.store)
    again.press("Play again")
    again.win()
    assert again.game.move_count < fixed
    assert streak(again) == 1
    assert f"Your best {fixed}" in again.text


def test_a_closed_date_needs_no_revealing():
    tab = tab_at("2027-03-15 12:00", "daily=2027-03-14")
    tab.ask_for_answer()
    assert tab.page.toast == "Thinking…"
