"""The Daily, on a set clock and in a set time zone."""

import re
from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from e2e.player import first_win, piles_of, piles_on, press, stat, type_moves, with_settings
from e2e.visits import reaches
from freecell.engine.deals import deal
from freecell.player.daily import deal_for


def march(day):
    return deal(deal_for(date(2027, 3, day)))


def set_clock(page, when):
    page.clock.set_system_time(datetime.fromisoformat(when))


@pytest.fixture
def open_in(open_game):
    def open_in(zone, when, **options):
        before = with_settings(autoplay=False)
        page = open_game(before=before, timezone_id=zone, solver=False, **options)
        set_clock(page, when)
        return page

    return open_in


def win(page, day):
    expect(page.locator("html")).to_have_attribute("data-mode", "daily")
    assert piles_on(page) == piles_of(march(day))
    type_moves(page, first_win(march(day)))
    expect(page.locator('[data-outcome="won"]')).to_be_visible()


def test_the_streak_grows_across_new_yorks_change_of_clocks(open_in):
    page = open_in("America/New_York", "2027-03-14T00:30-05:00")
    press(page, "Menu", "Daily")
    expect(page.get_by_role("dialog")).to_contain_text("next in 22 h 30 min")
    press(page, "Play")
    win(page, 14)
    set_clock(page, "2027-03-15T00:30-04:00")
    press(page, "Menu", "Daily")
    expect(stat(page, "streak")).to_have_text("1")
    press(page, "Play")
    win(page, 15)
    press(page, "Menu", "Daily")
    expect(stat(page, "streak")).to_have_text("2")


def test_a_win_just_after_midnight_is_credited_to_its_own_date(open_in):
    page = open_in("Europe/Berlin", "2027-03-14T23:50+01:00")
    press(page, "Menu", "Daily", "Play")
    set_clock(page, "2027-03-15T00:01+01:00")
    win(page, 14)
    press(page, "Menu", "Daily")
    expect(page.get_by_role("button", name=re.compile("March 14 ?, won in"))).to_be_visible()
    expect(stat(page, "streak")).to_have_text("1")
    press(page, "Play")
    assert piles_on(page) == piles_of(march(15))


def test_auckland_shares_with_los_angeles_and_flies_there(open_in):
    clipboard = ["clipboard-read", "clipboard-write"]
    auckland = open_in("Pacific/Auckland", "2027-03-15T08:00+13:00", permissions=clipboard)
    press(auckland, "Menu", "Daily", "Play")
    win(auckland, 15)
    press(auckland, "Share")
    expect(auckland.locator("#toast")).to_have_text("Copied to the clipboard.")
    link = auckland.evaluate("navigator.clipboard.readText()").splitlines()[-1]
    phone = auckland.context.storage_state()

    landed = open_in("America/Los_Angeles", "2027-03-14T14:00-07:00", storage_state=phone)
    press(landed, "Menu", "Daily")
    expect(landed.get_by_role("dialog")).to_contain_text("Sunday, March 14")
    expect(stat(landed, "streak")).to_have_text("1")
    press(landed, "Play")
    landed.goto(link)
    reaches(landed, "ready")
    expect(landed).to_have_title("Daily, March 15 · FreeCell")
    assert piles_on(landed) == piles_of(march(15))
