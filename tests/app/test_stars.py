"""Stars, the moments that a win marks, and the calendar as a record."""

from datetime import date

import pytest

from freecell.engine.deals import deal
from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD
from freecell.engine.rules import replay
from freecell.player.daily import DAY, start_of
from freecell.player.modes import DAILY, DUEL, SOLO
from freecell.player.moments import Moment, moment_of
from freecell.player.result import Result, better, format_result, parse_result
from freecell.player.stars import stars_of
from tests.app.tab import Tab
from tests.app.test_daily import tab_at
from tests.fakes import NOON, FakeStore, profile_on
from tests.tables import DEAL_1_WIN

WIN = Result("abcd1234", SOLO, STANDARD, 1, None, NOON, NOON, Outcome.WON, False, 100, 60, 80)


def daily_win(day, **unusual):
    at = start_of(day) + 3600
    plain = WIN._replace(id=f"{day:%Y%m%d}", mode=DAILY, day=day, started=at, ended=at, moves=200)
    return plain._replace(**unusual)


@pytest.mark.parametrize(
    ("unusual", "stars"),
    [
        ({"moves": 100}, 3),
        ({"moves": 101}, 2),
        ({"moves": 120}, 2),
        ({"moves": 121}, 1),
        ({"par": 0}, 1),
        ({"assisted": True}, 0),
        ({"outcome": Outcome.LOST}, 0),
        ({"mode": DUEL}, 0),
    ],
)
def test_stars_are_for_winning_and_for_coming_near_par(unusual, stars):
    assert stars_of(WIN._replace(**unusual)) == stars


def test_a_shorter_par_takes_no_star_away_in_either_order_or_once_stored():
    shorter = WIN._replace(par=70)
    joined = better(WIN, shorter)
    assert (joined, joined.par, stars_of(joined)) == (better(shorter, WIN), 70, 3)
    assert parse_result(f"{WIN.id} {format_result(joined)}") == joined


def test_hints_before_par_is_known_do_not_change_the_par_that_stars_use():
    start = replay(deal(1), DEAL_1_WIN[:20])
    quiet, hinted = Tab.at(start), Tab.at(start)
    quiet.device.idle()
    while not hinted.game.position.is_won:
        hinted.app.commands.run("hint")
        hinted.device.think()
        hinted.obey_hint()
    hinted.device.think()
    assert hinted.results[0].star_par == quiet.profile.pars.get(start)
    assert (hinted.attribute("data-stars"), hinted.attribute("data-helped")) == (["0"], [""])


@pytest.mark.parametrize(
    ("par", "stars", "step"),
    [
        (62, "1", "3 fewer moves for a second star Try again"),
        (76, "2", "1 fewer move for a third star Try again"),
        (77, "3", "Play again New deal"),
    ],
)
def test_the_summary_history_and_the_map_agree_on_the_stars(par, stars, step):
    tab = Tab("deal=1", autoplay=False)
    tab.profile.pars.keep(deal(1), par)
    tab.play(DEAL_1_WIN)
    tab.device.wait(1)
    assert (tab.attribute("data-stars"), step in tab.text) == ([stars], True)
    for page in ("History", "Map of deals"):
        tab.menu("Statistics", page)
        assert [label for label in tab.attribute("aria-label") if f"{stars} star" in label]


def test_the_stars_are_not_stated_until_par_is_known():
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN)
    assert tab.attribute("data-stars") == []
    tab.device.think()
    assert tab.attribute("data-stars") == [str(stars_of(tab.results[0]))]


def test_par_is_explained_for_three_wins_only():
    tab, explained = Tab(autoplay=False), []
    tab.profile.pars.keep(deal(1), 76)
    for _ in range(4):
        tab.deal_by_number(1)
        tab.play(DEAL_1_WIN)
        tab.device.wait(1)
        explained.append("Par is the shortest win" in tab.text)
    assert explained == [True, True, True, False]


def test_each_moment_comes_once():
    results, first = profile_on(FakeStore()).results, date(2027, 1, 20)
    wins = [daily_win(first + ahead * DAY) for ahead in range(60) if ahead != 50]
    wins[2] = wins[2]._replace(moves=90)
    wins[3] = wins[3]._replace(moves=80)
    wins.append(wins[6]._replace(id="again000", ended=wins[6].ended + 60))
    results.add(wins)
    assert {str(win.day): moment for win in wins if (moment := moment_of(results, win))} == {
        "2027-01-20": Moment.FIRST_WIN,
        "2027-01-22": Moment.FIRST_THREE_STARS,
        "2027-01-26": 7,
        "2027-02-18": 30,
        "2027-02-28": Moment.FULL_MONTH,
    }
    assert moment_of(results, wins[-1]) is None


def test_a_won_date_shows_its_result_and_an_unwon_one_deals():
    tab = tab_at("2027-03-01 09:00", "daily=2027-02-28")
    tab.profile.pars.keep(tab.game.start, 500)
    tab.win()
    tab.device.wait(1)
    moves = tab.game.move_count
    tab.follow("new")
    tab.menu("Daily", "Month before", "28 February")
    assert (tab.attribute("aria-label"), tab.session.mode) == (["3 stars of 3."], SOLO)
    assert tab.text == f"Moves {moves} Par 500 Review Share Play again Rankings"
    tab.press_back()
    tab.press("27 February")
    assert tab.session.save.day == date(2027, 2, 27)


def test_an_old_win_with_no_par_earns_its_stars_when_the_calendar_shows_it():
    tab = tab_at("2027-03-14 09:00")
    tab.profile.results.add([daily_win(date(2027, 3, 2), par=0, moves=80)])
    tab.follow("daily")
    tab.device.think()
    assert "2 March, won in 80 moves · 3 stars of 3." in tab.text
