"""Taking one win out of the rankings, and leaving them without publishing what waits."""

import pytest

from freecell.online.events import DELETION
from freecell.online.outbox import Outbox
from freecell.online.outbox_format import format_outbox, parse_outbox
from tests.online.authors import Author, listed
from tests.online.games import TODAY
from tests.online.test_publisher import DAY, held

WON = {TODAY - 2 * DAY: 102, TODAY - DAY: 101, TODAY: 100}


@pytest.fixture
def ann(world):
    ann = Author(world)
    for streak, (day, moves) in enumerate(WON.items(), 1):
        ann.win(day, moves, streak)
    world.wait(60)
    assert listed(world) == [[(1, 100)], [(3, 303)], [(3, 100)]]
    return ann


def without(day):
    return {each: moves for each, moves in WON.items() if each != day}


def forget_writes(world):
    for relay in world.relays:
        relay.written.clear()


def kinds_written(world):
    return {event["kind"] for relay in world.relays for *_, event in relay.written}


@pytest.mark.parametrize("deletes", [True, False])
@pytest.mark.parametrize(
    ("day", "remaining", "tables"),
    [
        (TODAY, without(TODAY), [[], [(2, 203)], [(2, 101)]]),
        (TODAY - DAY, without(TODAY - DAY), [[(1, 100)], [(2, 202)], [(1, 100)]]),
        (TODAY, WON | {TODAY: 130}, [[(1, 130)], [(3, 333)], [(3, 130)]]),
        (TODAY - DAY, WON | {TODAY - DAY: 130}, [[(1, 100)], [(3, 332)], [(3, 100)]]),
    ],
    ids=["the last day", "a middle day", "a worse win is left", "one is left in the middle"],
)
def test_a_win_leaves_the_day_the_week_and_the_streak(world, ann, deletes, day, remaining, tables):
    for relay in world.relays:
        relay.deletes = deletes
    ann.withdraw(day, remaining)
    world.wait(60)
    ann.look()
    assert (listed(world), ann.owed, ann.outbox.is_publishing) == (tables, {}, True)
    assert held(world, ann) == [2 + len(remaining)] * 4


def test_the_only_win_leaves_nothing_and_can_be_won_again_with_the_same_moves(world):
    ann = Author(world)
    ann.win(TODAY, 100)
    world.wait(5)
    ann.withdraw(TODAY, {})
    world.wait(5)
    assert (listed(world), held(world, ann)) == ([[], [], []], [0] * 4)
    ann.win(TODAY, 100)
    world.wait(5)
    assert listed(world) == [[(1, 100)]] * 3


def test_a_relay_that_was_away_neither_ranks_the_win_nor_brings_it_back(world, ann):
    away = world.relays[0]
    away.stop()
    ann.withdraw(TODAY, without(TODAY))
    world.wait(60)
    ann.phone.go_offline()
    away.is_down = False
    assert listed(world) == [[], [(2, 203)], [(2, 101)]]
    ann.phone.is_offline = False
    ann.reload()
    world.wait(60)
    assert (held(world, ann), ann.owed, TODAY in ann.outbox.wins.lines) == ([4] * 4, {}, False)


def test_withdrawing_a_win_that_was_not_the_best_sends_nothing(world, ann):
    forget_writes(world)
    ann.withdraw(TODAY, WON)
    ann.withdraw(TODAY - 9 * DAY, WON | {TODAY - 9 * DAY: 100})
    world.wait(60)
    assert kinds_written(world) == set()


def test_withdrawing_twice_is_withdrawing_once(world, ann):
    ann.withdraw(TODAY, without(TODAY))
    world.wait(60)
    stored = format_outbox(ann.outbox)
    ann.withdraw(TODAY, without(TODAY))
    assert format_outbox(ann.outbox) == format_outbox(parse_outbox(stored)) == stored


def test_a_win_that_never_left_the_device_is_withdrawn_without_a_word(world):
    ann = Author(world)
    ann.phone.go_offline()
    ann.win(TODAY, 100)
    ann.withdraw(TODAY, {})
    assert ann.outbox.is_empty


def test_a_win_too_old_for_the_outbox_is_deleted_and_breaks_the_streak(world):
    ann, old = Author(world), TODAY - 70 * DAY
    for weeks in range(10, -1, -1):
        ann.win(TODAY - 7 * weeks * DAY, 100, streak=100 - 7 * weeks)
        world.wait(30)
    assert old not in ann.outbox.wins.lines
    ann.withdraw(old, {})
    world.wait(60)
    assert (listed(world)[2], held(world, ann)) == ([(70, 100)], [21] * 4)
    assert f"fc1:{old}" not in world.relays[0].entries_of(ann.key.public)


def test_another_device_drops_the_win_too_and_stays_in_the_rankings(world, ann):
    tablet = Author(world, ann.key)
    tablet.win(TODAY - 3 * DAY, 110)
    world.wait(60)
    assert TODAY in tablet.outbox.wins.lines
    ann.withdraw(TODAY, without(TODAY))
    world.wait(60)
    tablet.win(TODAY - 4 * DAY, 120)
    world.wait(120)
    assert (listed(world)[:2], tablet.outbox.is_publishing) == ([[], [(4, 433)]], True)


def test_a_player_who_has_left_only_deletes(world, ann):
    ann.edit(lambda outbox: outbox.set_publishing(False))
    forget_writes(world)
    ann.withdraw(TODAY, WON | {TODAY: 130})
    world.wait(60)
    assert (listed(world), kinds_written(world)) == ([[], [], []], {DELETION})


@pytest.mark.parametrize("hundredths", range(0, 40, 5))
@pytest.mark.parametrize(
    ("leave", "kinds"),
    [(lambda outbox: outbox.set_publishing(False), set()), (Outbox.delete_everything, {DELETION})],
    ids=["leaving", "deleting"],
)
def test_leaving_or_deleting_never_publishes_what_waits(world, ann, leave, kinds, hundredths):
    ann.phone.go_offline()
    ann.win(TODAY, 96)
    ann.phone.is_offline = False
    ann.reload()
    world.wait(hundredths / 100)
    forget_writes(world)
    ann.edit(leave)
    ann.look()
    world.wait(600)
    assert kinds_written(world) == kinds
