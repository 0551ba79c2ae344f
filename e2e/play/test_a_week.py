"""A week of the Daily on a shifted clock, with a missed day and a friend's link."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from e2e.player import first_win, follow, press, stat, stored, type_moves, with_settings
from e2e.screens import inspect
from e2e.visits import reload
from freecell.engine.deals import deal
from freecell.player.daily import deal_for
from freecell.player.stars import star_marks
from tests.fakes import FakeStore, profile_on

WEEK = {day: deal(deal_for(date(2027, 3, day))) for day in range(8, 15)}
_KEEP_SHARED = "navigator.share = async ({ text }) => { window.shared = text; };"
_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    const value = hidden ? "hidden" : "visible";
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def come_back(page, day, hour=15):
    page.evaluate(_SET_HIDDEN, True)
    page.clock.set_system_time(datetime(2027, 3, day, hour, tzinfo=UTC))
    page.evaluate(_SET_HIDDEN, False)


def test_each_day_takes_two_taps_and_the_calendar_keeps_the_week(open_game):
    lines, store = {day: first_win(start) for day, start in WEEK.items()}, FakeStore()
    pars = {day: len(line) * (9, 7, 6)[day % 3] // 10 for day, line in lines.items()}
    for day, start in WEEK.items():
        profile_on(store).pars.keep(start, pars[day])
    before = with_settings(autoplay=False, offered_sync=True) + stored(store) + _KEEP_SHARED
    page = open_game(before=before, timezone_id="UTC", solver=False)
    summary = page.locator("[data-outcome]")

    def win_and_share(day, streak):
        type_moves(page, lines[day])
        stars = 1 + sum(len(lines[day]) <= mark for mark in star_marks(pars[day]).values())
        expect(summary).to_have_attribute("data-stars", str(stars))
        expect(summary.locator("dd").last).to_have_text(str(streak))
        press(page, "Share")
        text = page.evaluate("shared")
        assert ("★" * stars + "☆" * (3 - stars) in text, f"Streak: {streak} " in text) == (
            True,
        ) * 2
        return text

    come_back(page, 8)
    press(page, "Menu", "Daily", "Play today’s Daily")
    win_and_share(8, streak=1)
    inspect(page, "week-first-win")
    for day in (9, 10):
        come_back(page, day)
        expect(page.locator("#panel")).to_contain_text(f"keep your streak of {day - 8} day")
        press(page, "Play today’s Daily")
        win_and_share(day, streak=day - 7)

    come_back(page, 12)
    reload(page)
    expect(page.locator("#panel")).to_contain_text("to start a streak")
    inspect(page, "week-morning")
    press(page, "Play today’s Daily")
    win_and_share(12, streak=1)

    come_back(page, 13)
    theirs = len(lines[13]) + 5
    follow(page, f"daily=2027-03-13&by={'ab' * 32}&beat={theirs}")
    expect(stat(page, "to-beat")).to_have_text(str(theirs))
    inspect(page, "week-to-beat")
    press(page, "Follow")
    assert f"I beat your {theirs}." in win_and_share(13, streak=2)
    expect(summary).to_contain_text("You won by 5 moves")
    inspect(page, "week-beaten")

    press(page, "New deal")
    come_back(page, 14)
    inspect(page, "week-notice")
    press(page, "Play today’s Daily")
    win_and_share(14, streak=3)
    press(page, "Menu", "Daily")
    expect(page.locator("button.day.won")).to_have_count(6)
    inspect(page, "week-calendar")
    press(page, "March 13")
    expect(page.get_by_role("dialog")).to_contain_text("You won by 5 moves")
    inspect(page, "week-won-day")
    follow(page, "statistics")
    press(page, "History")
    inspect(page, "week-history")
