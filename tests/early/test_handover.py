"""Early moves reach the game that they were made in, once, and never cost a stored move."""

import json

import pytest

from freecell.engine.notation import format_moves
from tests.app.tab import Tab
from tests.early.script import run_script, typed
from tests.fakes import NOON, FakeDevice, FakeStore
from tests.tables import DEAL_1_WIN

NOT_KEPT = "your last moves were not kept"


def played_early(keys, link="", store=None):
    (outcome,) = run_script({"link": link, "store": store or {}, "inputs": typed(keys)})
    return json.loads(outcome["handed"])


def taking_over(handed, link="", store=None, **settings):
    return Tab(link, store, early_play=json.dumps(handed), **settings)


@pytest.fixture(scope="module")
def handed():
    return played_early("1a 2b 3", "deal=1")


def test_the_moves_are_stored_in_silence(handed):
    tab = taking_over(handed, "deal=1", sound=True, vibration=True)
    assert (tab.selected, tab.device.heard, tab.device.felt) == ("2H", [], [])
    assert tab.beside().actions == ["1a", "2b"]
    tab.keys("c")
    assert len(tab.device.heard) == 1


def test_a_copy_of_the_tab_does_not_play_them_again(handed):
    first = taking_over(handed, "deal=1")
    second = taking_over(handed, "deal=1", first.store)
    assert second.actions == ["1a", "2b"]
    assert second.unfinished == []


def test_moves_that_another_tab_has_stored_meanwhile_are_kept_too():
    other = Tab("deal=1")
    other.keys("1a")
    handed = played_early("u 2b 3", store=other.store)
    other.keys("4d")
    tab = taking_over(handed, store=other.store)
    assert (tab.actions, [save.line() for save in tab.unfinished]) == (["2b"], [["1a", "4d"]])
    assert NOT_KEPT not in tab.text


def test_a_tab_that_played_on_after_another_took_its_first_moves_has_one_game(handed):
    first = taking_over(handed, "deal=1")
    second = taking_over(played_early("1a 2b 3c", "deal=1"), "deal=1", first.store)
    second.keys("4d")
    assert (second.actions, second.unfinished) == (["1a", "2b", "3c", "4d"], [])


def test_a_daily_won_before_python_was_ready_counts_for_its_day_at_a_later_visit():
    today = Tab("daily=2027-01-15", autoplay=False)
    handed = played_early(format_moves(today.winning_line()), "daily=2027-01-15", today.store)
    later = FakeDevice(NOON + 5 * 86_400)
    for _ in range(2):
        tab = Tab("", today.store, later, json.dumps(handed | {"unfinished": None}))
        assert [(result.is_won, result.is_late) for result in tab.results] == [(True, False)]


def test_the_moves_find_their_game_when_another_tab_has_laid_a_different_one(handed):
    other = Tab("deal=2")
    other.keys("1a")
    tab = taking_over(handed, store=other.store)
    assert (tab.game.number, tab.actions) == (1, ["1a", "2b"])
    assert [save.game.number for save in tab.unfinished] == [2]


def test_after_a_change_of_link_the_first_game_waits_under_unfinished(handed):
    tab = taking_over(handed, "deal=2")
    assert (tab.game.number, tab.actions, tab.selected) == (2, [], None)
    assert [save.line() for save in tab.unfinished] == [["1a", "2b"]]


def test_a_page_opens_over_the_moves_and_drops_the_wish(handed):
    tab = taking_over(handed | {"wish": ["menu"]}, "daily")
    assert (tab.page.sheet.title, tab.actions, tab.selected) == ("Daily", ["1a", "2b"], None)


def test_the_wish_is_granted(handed):
    assert taking_over(handed | {"wish": ["menu"]}, "deal=1").page.sheet


@pytest.mark.parametrize("command", ["New deal", "Restart"])
def test_no_game_is_lost_to_an_offer_that_was_never_shown(command):
    earlier = Tab("deal=1")
    earlier.keys("1a")
    earlier.menu(command)
    tab = taking_over(played_early("2a", store=earlier.store), store=earlier.store)
    assert (tab.results, tab.actions[0][:2]) == ([], "2a")
    tab.press("Take back") if command == "Restart" else tab.menu("Unfinished", "Deal 1")
    assert tab.actions == ["1a"]


def test_an_early_win_is_recorded_with_its_time():
    store = Tab(autoplay=False).store
    handed = played_early(format_moves(DEAL_1_WIN), "deal=1", store)
    for second, step in enumerate(handed["plays"][0]["steps"]):
        step["milliseconds"] = 1000 * second
    handed["unfinished"]["milliseconds"] = 999_000
    (result,) = taking_over(handed, "deal=1", store).results
    assert result.is_won
    assert 60 < result.seconds < len(DEAL_1_WIN)


def test_the_clock_goes_on_from_where_it_stood(handed):
    later = handed | {"unfinished": handed["unfinished"] | {"milliseconds": 65_000}}
    assert taking_over(later, "deal=1").view.clock == "1:05"


def test_the_moves_are_played_with_no_room_to_store_them(handed):
    store = FakeStore()
    store.is_full = True
    assert taking_over(handed, "deal=1", store).actions == ["1a", "2b"]


@pytest.mark.parametrize(
    "step", [{"card": "JD", "to": "b"}, {"card": "9C", "to": "a"}, {"card": "9C", "to": "?"}, {}]
)
def test_python_stops_at_a_step_that_it_does_not_allow(handed, step):
    (play,) = handed["plays"]
    steps = [play["steps"][0], step | {"milliseconds": 0}, play["steps"][1]]
    tab = taking_over(handed | {"plays": [play | {"steps": steps}]}, "deal=1")
    assert (tab.actions, tab.selected) == (["1a"], None)
    assert NOT_KEPT in tab.text
