"""The player's wins, on their way to every relay."""

from datetime import timedelta

import pytest

from freecell.online.leaderboard import Figure
from freecell.online.outbox import Owed, Progress
from freecell.online.refusals import Refusal
from tests.online.authors import BOARDS, Author, listed
from tests.online.games import TODAY

DAY = timedelta(days=1)


@pytest.fixture
def ann(world):
    return Author(world)


def held(world, author):
    return [len(relay.entries_of(author.key.public)) for relay in world.relays]


def test_a_win_made_offline_waits_and_then_reaches_every_contest(world, ann):
    ann.phone.go_offline()
    ann.win(TODAY - DAY, 100)
    ann.win(TODAY, 110, streak=2)
    world.wait(100)
    assert (ann.publisher.is_busy, ann.outbox.has_work) == (False, True)
    ann.phone.is_offline = False
    ann.reload()
    world.wait(30)
    assert (ann.publisher.is_busy, ann.outbox.has_work, ann.owed) == (False, False, {})
    assert listed(world) == [[(1, 110)], [(2, 210)], [(2, 110)]]


def test_a_better_win_replaces_and_a_worse_one_does_not(world, ann):
    for moves in (110, 100, 105):
        ann.win(TODAY, moves)
        world.wait(0.4)
    assert listed(world) == [[(1, 100)]] * 3
    assert len(world.relays[0].written) == 6


def test_every_relay_gets_the_same_event(world, ann):
    world.relays[0].lag = 2
    ann.win(TODAY, 100)
    world.wait(20)
    assert all(relay.stored == world.relays[0].stored != {} for relay in world.relays)


def test_an_entry_stays_owed_to_a_relay_that_was_away_through_a_reload(world, ann):
    world.relays[0].stop()
    ann.win(TODAY, 100)
    world.wait(5)
    assert ann.outbox.owed() == [Owed(world.relays[0].url, 3, 0, None, is_listed=True)]
    assert ann.stored["freecell:here.online.entries-wait"].endswith("yes")
    ann.reload()
    world.wait(3600)
    world.relays[0].is_down = False
    world.wait(35)
    assert (held(world, ann), ann.owed) == ([3] * 4, {})
    assert not ann.stored["freecell:here.online.entries-wait"].endswith("yes")
    assert len(world.relays[1].written) == 3


def test_an_answer_that_is_lost_costs_no_second_write(world, ann):
    ann.win(TODAY, 100)
    assert world.wait(5, lambda: world.relays[0].stored)
    ann.reload()
    world.wait(5)
    assert (ann.owed, len(world.relays[0].written)) == ({}, 3)


def test_a_new_relay_gets_the_entries_at_once_and_a_removed_one_is_owed_none(world):
    first, second, third, _ = world.relays
    ann = Author(world, relays=[first, second])
    second.stop()
    ann.win(TODAY, 100)
    world.wait(5)
    ann.use([third])
    world.wait(2)
    assert (held(world, ann), ann.owed, first.links) == ([3, 0, 3, 0], {}, {})


def test_a_backlog_goes_out_at_the_routine_pace(world, ann):
    for back in range(12):
        ann.win(TODAY - back * DAY, 100)
    world.wait(60)
    assert len(world.relays[0].written) == 9
    world.wait(60)
    assert not ann.outbox.has_work


def test_a_relay_that_always_fails_is_given_up_and_the_win_still_waits(world, ann):
    for relay in world.relays:
        relay.refusal = "error: unknown"
    ann.win(TODAY, 100)
    world.wait(1000)
    assert not ann.publisher.is_busy
    assert (len(world.relays[0].written), ann.outbox.has_work) == (9, True)


def test_one_firm_refusal_is_told_and_tried_again_but_starts_no_connection(world, ann):
    relay = world.relays[0]
    relay.refusal = "pow: 28 bits needed"
    ann.win(TODAY - DAY, 100)
    ann.win(TODAY, 100)
    world.wait(60)
    assert ann.outbox.owed() == [Owed(relay.url, 4, 0, Refusal.WORK, is_listed=True)]
    assert not ann.outbox.has_work
    relay.refusal = ""
    ann.reload()
    world.wait(60)
    assert (held(world, ann), ann.owed) == ([4] * 4, {})


def test_stopping_keeps_new_wins_at_home(world, ann):
    ann.edit(lambda outbox: outbox.set_publishing(False))
    ann.win(TODAY, 100)
    table = ann.look()
    assert (world.relays[0].written, table.own, table.place) == ([], None, None)


@pytest.mark.parametrize("contest", BOARDS, ids=lambda contest: contest.name)
@pytest.mark.parametrize(
    ("refusal", "holding"),
    [("", Progress.WAITING), ("blocked: pay first", Refusal.MEMBERS), ("error:", Refusal.FAULT)],
)
def test_an_entry_that_no_relay_holds_has_no_place(world, ann, contest, refusal, holding):
    if not refusal:
        ann.publisher.close()
        ann.publisher.send = lambda: None
    for relay in world.relays:
        relay.refusal = refusal
    ann.win(TODAY, 100)
    world.wait(5)
    table = ann.look(contest)
    assert (table.rows, table.place, table.own) == ((), None, holding)


def test_the_place_appears_when_a_relay_takes_the_entry(world, ann):
    ranking, seen = ann.ranking(), []
    ranking.on_change = lambda: seen.append(ranking.leaderboard())
    world.wait(5)
    ann.win(TODAY, 100)
    world.wait(5)
    assert (seen[0].place, seen[0].own) == (None, None)
    assert (seen[-1].place, seen[-1].own) == (Figure(1, False), Progress.HELD)


def test_the_place_is_that_of_the_older_entry_while_a_better_one_is_refused(world, ann):
    ann.win(TODAY, 120)
    Author(world).win(TODAY, 110)
    world.wait(5)
    for relay in world.relays:
        relay.refusal = "rate-limited: slow down"
    ann.win(TODAY, 100)
    world.wait(5)
    table = ann.look()
    assert (table.place.number, table.own) == (2, Refusal.RATE)


def test_a_relay_that_has_lost_an_entry_gets_it_again_after_a_look(world, ann):
    ann.win(TODAY, 100)
    world.wait(5)
    world.relays[0].stored.clear()
    ann.look()
    world.wait(5)
    assert list(world.relays[0].entries_of(ann.key.public)) == [BOARDS[0].address]


def test_a_relay_that_says_yes_and_keeps_nothing_counts_as_refusing(world):
    relay = world.relays[0]
    relay.publish = lambda event: None
    ann = Author(world, relays=[relay])
    ranking = ann.ranking()
    ann.win(TODAY, 100)
    world.wait(600)
    table = ranking.leaderboard()
    assert (len(relay.written), table.place, table.own) == (9, None, Refusal.OTHER)


def test_a_better_entry_that_loses_a_race_with_another_device_is_sent_again(world, ann):
    tablet = Author(world, ann.key)
    tablet.phone.skew = 30
    ann.win(TODAY, 100)
    tablet.win(TODAY, 120)
    assert world.wait(5, lambda: len(world.relays[0].written) == 6)
    world.wait(60)
    assert listed(world) == [[(1, 100)]] * 3


def test_a_second_device_never_replaces_a_better_entry_and_the_week_has_both(world, ann):
    ann.win(TODAY - DAY, 100, streak=30)
    ann.win(TODAY, 100, streak=31)
    world.wait(60)
    tablet = Author(world, ann.key)
    tablet.win(TODAY, 120)
    world.wait(60)
    assert listed(world) == [[(1, 100)], [(2, 200)], [(31, 100)]]
    assert len(world.relays[0].written) == 4
    tablet.win(TODAY - 2 * DAY, 105)
    world.wait(60)
    assert listed(world) == [[(1, 100)], [(3, 305)], [(31, 100)]]


def test_a_better_entry_gets_past_one_from_a_device_whose_clock_is_ahead(world, ann):
    tablet = Author(world, ann.key)
    tablet.phone.skew = 500
    tablet.win(TODAY, 120)
    world.wait(5)
    ann.win(TODAY, 100)
    world.wait(5)
    assert listed(world) == [[(1, 100)]] * 3


def test_two_tabs_lose_neither_a_win_nor_an_answer(world, ann):
    other = Author(world, ann.key, ann.stored)
    ann.win(TODAY, 100)
    other.win(TODAY - DAY, 110)
    world.wait(60)
    assert (listed(world)[1], ann.owed, other.owed) == ([(2, 210)], {}, {})


def test_a_publisher_made_as_the_network_returns_waits_for_the_connection(world, ann):
    ann.phone.go_offline()
    ann.win(TODAY, 100)
    world.wait(600)
    ann.phone.is_offline = False
    ann.phone.pool.reconnect()
    ann.publisher.send()
    assert world.wait(3, lambda: not ann.publisher.is_busy)
    assert held(world, ann) == [3] * 4


def test_an_entry_hidden_by_a_short_answer_is_not_replaced_by_a_worse(world, ann):
    ann.win(TODAY, 100)
    world.wait(5)
    for relay in world.relays:
        relay.cap = 1
    Author(world, ann.key).win(TODAY, 120)
    world.wait(60)
    assert len(world.relays[0].written) == 3
