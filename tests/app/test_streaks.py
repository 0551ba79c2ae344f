"""The Daily's records, with days missed and clocks that are wrong."""

from datetime import date

import pytest

from freecell.engine.boards import format_board
from freecell.engine.deals import deal
from freecell.engine.lines import format_line
from tests.app.phones import OnlineTab
from tests.app.test_daily import streak, tab_at
from tests.online.world import World

DETOURS = "1a ab ba" + " ab ba" * 60
RESCUE = "You missed 14 March. Win it by 13:00 on Monday to save your streak."


def win_on(when, day, store=None, moves=""):
    tab = tab_at(when, "daily", store, hours_east=1)
    tab.follow(f"daily={day}")
    if tab.game.position.is_won:
        tab.press("Play again")
    tab.play(moves)
    tab.win()
    tab.device.wait(1)
    return tab


def test_a_shorter_win_after_closing_is_the_dates_best_and_the_streak_keeps_the_day():
    first = win_on("2027-03-14 09:00", "2027-03-14", moves=DETOURS)
    late = win_on("2027-03-15 14:00", "2027-03-14", first.store)
    assert "your best on this deal" not in late.text
    assert streak(late) == 1
    assert f"14 March, won in {late.game.move_count} moves · 1 star of 3. 15" in late.text
    assert all(map(late.game_of, late.results))


def test_a_missed_day_that_is_still_open_is_named_with_its_local_deadline():
    store = win_on("2027-03-13 09:00", "2027-03-13").store
    tab = win_on("2027-03-15 08:00", "2027-03-15", store)
    assert RESCUE in tab.text
    tab.menu("Daily")
    assert RESCUE in tab.text
    tab.press("Save my streak")
    tab.win()
    assert (streak(tab), "You missed" in tab.text) == (3, False)


@pytest.mark.parametrize(("when", "revealed"), [("13:00", []), ("08:00", [date(2027, 3, 14)])])
def test_no_rescue_is_promised_once_the_day_has_closed_or_was_revealed(when, revealed):
    won = win_on("2027-03-13 09:00", "2027-03-13")
    for day in revealed:
        won.profile.revealed.add(day)
    assert "You missed" not in tab_at(f"2027-03-15 {when}", "daily", won.store, 1).text


def test_a_win_by_a_clock_that_was_ahead_makes_no_streak():
    store = win_on("2027-06-01 09:00", "2027-06-01").store
    assert streak(tab_at("2027-03-14 09:00", "", store)) == 0


def test_a_game_opened_by_a_clock_that_was_ahead_is_not_late_on_its_own_day():
    ahead = tab_at("2027-06-01 09:00", "daily=2027-03-14")
    ahead.play("1a")
    assert streak(win_on("2027-03-14 09:00", "2027-03-14", ahead.store)) == 1


def test_a_win_by_a_clock_that_was_ahead_does_not_hide_the_streak_in_the_rankings():
    world = World()
    ahead = win_on("2027-06-01 09:00", "2027-06-01")

    def add(outbox):
        outbox.wins.add(date(2027, 6, 1), format_line(ahead.game.moves()))
        outbox.wins.add_streak(date(2027, 6, 1), 1, ahead.device.now())

    ahead.app.services.online_store.edit_outbox(add)
    win_on("2027-01-14 09:00", "2027-01-14", ahead.store)
    OnlineTab(world, "daily=2027-01-15", ahead.store).win()
    world.wait(120)
    onlooker = OnlineTab(world, "ranking")
    onlooker.press("Streaks")
    world.wait(5)
    assert "2 days" in onlooker.text


@pytest.mark.parametrize("played", [1, 40, -12])
def test_any_position_of_the_open_daily_asks_to_reveal(played):
    tab = tab_at("2027-03-14 09:00", "daily=2027-03-14")
    tab.set(autoplay=False)
    tab.play(tab.winning_line()[:played])
    tab.paste(format_board(tab.game.position))
    tab.press("Show the answer")
    assert tab.page.sheet.title == "Show the answer?"
    tab.press("Show the answer")
    tab.menu("Daily")
    assert "You have seen the answer" in tab.text


def test_a_position_of_another_deal_does_not():
    tab = tab_at("2027-03-14 09:00")
    tab.paste(format_board(deal(1)))
    tab.press("Show the answer")
    assert tab.page.toast == "Thinking…"
