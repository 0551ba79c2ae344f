"""The early script opens the game that Python will, or else none."""

import json
from datetime import date, timedelta

from freecell.engine.deals import LAST_DEAL, deal
from freecell.engine.layouts import format_layout
from freecell.engine.notation import format_moves, format_rules
from freecell.engine.position import Rules
from freecell.player.codes import Challenge, board_code, challenge_code
from freecell.player.daily import deal_for
from tests.app.tab import Tab
from tests.early.script import run_script
from tests.fakes import FakeStore
from tests.released.samples import sample
from tests.tables import DEAL_1_WIN, UNSAFE_HOME

CHALLENGE = f"challenge={challenge_code(Challenge(deal(1), 1, DEAL_1_WIN, 'ab' * 32, True))}"
DAILY = "daily=2027-01-15"


def standing(save):
    """Name a game as it stands. Until it has a move, any other attempt at it is as good."""
    game = save.game
    subject = save.mode.name, str(save.day or ""), format_rules(game.start.rules)
    start = format_layout(game.start), format_moves(save.rival)
    return ";".join((*subject, *start, save.id * save.begun, *map(",".join, game.written())))


def assert_opens_as_python_does(store, *links):
    outcomes = run_script(*({"link": link, "store": store} for link in links))
    for link, outcome in zip(links, outcomes, strict=True):
        assert outcome["standing"] == standing(Tab(link, FakeStore(store)).session.save), link


def test_each_kind_of_link_opens_its_game():
    numbers = (1, 2**31 - 1, 2**31, 2**32 - 1, 2**32, LAST_DEAL)
    boards = (UNSAFE_HOME, deal(7, Rules(0)), deal(7, Rules(2, bakers=True)))
    assert_opens_as_python_does(
        {},
        *(f"deal={number}" for number in numbers),
        *(f"board={board_code(board)}" for board in boards),
        CHALLENGE,
        f"#{CHALLENGE.replace('=', '%253D')}).",
        DAILY,
        "daily=2027-01-16",
    )


def test_every_date_has_the_deal_of_the_engine():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(0, 4000, 9)]
    outcomes = run_script(*({"link": f"daily={day}", "today": 99_999} for day in days))
    layouts = [outcome["sights"][0]["layout"] for outcome in outcomes]
    assert layouts == [format_layout(deal(deal_for(day))) for day in days]


def test_a_link_finds_its_game_in_progress_wherever_that_waits():
    start = deal(1)
    detour = (DEAL_1_WIN[0]._replace(to="d"), DEAL_1_WIN[0]._replace(source="d"))
    other_challenge = f"challenge={challenge_code(Challenge(start, 1, detour + DEAL_1_WIN[1:]))}"
    links = ("deal=1", DAILY, CHALLENGE, f"board={board_code(UNSAFE_HOME)}", "deal=2")
    tab = Tab()
    for link in links:
        tab.follow(link)
        tab.keys("6h 1a 2b u")
    tab.menu("New deal")
    assert tab.session.save.replaced
    unplayed = (other_challenge, f"deal={deal_for(date(2027, 1, 15))}", "deal=3")
    same_start = f"board={board_code(tab.game.start)}"
    assert_opens_as_python_does(tab.store, "", same_start, *links, *unplayed)


def test_a_doubtful_link_is_left_to_python():
    links = (
        "daily=2027-01-17",  # not out yet
        "daily=2026-02-30",
        "daily=20260101",
        "deal=0",
        f"deal={LAST_DEAL + 1}",
        "deal=11,982",
        CHALLENGE[:-1],
        CHALLENGE.replace("-1-", "-2-"),
        f"board={CHALLENGE.partition('=')[2]}",
        "game=missing0",
        "new",
        "nonsense",
    )
    assert run_script(*({"link": link} for link in links)) == [None] * len(links)


def test_a_game_that_is_garbled_or_went_two_ways_or_is_an_old_releases_is_left_to_python():
    tab = Tab("deal=1")
    tab.play("1a")
    key = f"freecell:games.{tab.session.save.id[:2]}"
    record = tab.store[key]
    stores = [tab.store | {key: text} for text in (record[:-9], f"{record}\tb{record[9:]}")]
    stores.append(json.loads(sample("1.1/storage.json")))
    visits = ({"store": store, "link": link} for store in stores for link in ("", "deal=1"))
    assert run_script(*visits) == [None] * 6
