"""Staying connected, and staying welcome."""

import json
from collections import Counter

import pytest

from freecell.online.events import DUEL, LOBBY, Filter, unsigned
from freecell.online.refusals import Refusal
from freecell.online.relay import RelayState
from freecell.online.timing import Chores
from tests.fakes import NOON
from tests.online.world import Phone


def note(phone, text="hello", topic="news"):
    return phone.pool.signed(phone.key, LOBBY, (("t", topic),), text)


def listening(world):
    phone, heard = Phone(world), []
    phone.pool.listen(Filter([LOBBY], ["news"]), lambda event: heard.append(event.content))
    world.wait(1)
    return phone, heard


def test_an_event_from_four_relays_is_checked_and_heard_once(world):
    phone, heard = listening(world)
    phone.pool.send(note(phone))
    world.wait(1)
    assert (heard, phone.signatures_checked) == (["hello"], 1)


def test_what_is_forged_oversized_or_unasked_for_is_dropped(world):
    phone, heard = listening(world)
    link, genuine = phone.links[0], note(phone)
    for event in (
        genuine._replace(sig="0" * 128),
        genuine._replace(content="altered"),
        note(phone, "x" * 4001),
        note(phone, topic="other"),
    ):
        link.reply("EVENT", "0", event._asdict())
    link.reply_text(json.dumps(["EVENT", "0", note(phone, "padded")._asdict(), " " * 16_000]))
    link.reply_text("[" * 7000)
    link.reply("EVENT", "0", genuine._asdict())
    world.wait(1)
    assert heard == ["hello"]


def test_every_relay_down_or_mute_is_known_within_ten_seconds(world):
    world.relays[0].stop()
    for relay in world.relays[1:]:
        relay.is_mute = True
    pool = Phone(world).pool
    world.wait(1)
    assert not pool.is_down
    assert world.wait(9, lambda: pool.is_down)
    assert not world.wait(100, lambda: not pool.is_down)
    world.relays[0].is_down = False
    assert world.wait(31, lambda: not pool.is_down)


def test_a_socket_that_died_silently_is_replaced_and_listens_again(world):
    phone, heard = listening(world)
    phone.sleep()
    phone.wake()
    phone.pool.send(note(phone, "lost"))
    world.wait(10)
    phone.pool.send(note(phone))
    world.wait(1)
    assert heard == ["hello"]


@pytest.mark.parametrize(
    ("refusal", "state", "later"),
    [
        ("rate-limited: slow down", RelayState.BUSY, RelayState.UP),
        ("pow: 28 bits needed", RelayState.READ_ONLY, RelayState.READ_ONLY),
        ("no strangers", RelayState.READ_ONLY, RelayState.READ_ONLY),
    ],
)
def test_a_relay_that_objects_is_left_alone(world, refusal, state, later):
    phone, _ = listening(world)
    relay = world.relays[0]
    relay.refusal = refusal
    for _ in range(12):
        phone.pool.send(note(phone))
        world.wait(5)
    assert (len(relay.written), phone.pool.states()[relay.url]) == (1, state)
    world.wait(1)
    assert phone.pool.states()[relay.url] is later


def test_no_caller_can_write_past_the_ceiling(world):
    phone, _ = listening(world)
    for number in range(100):
        phone.pool.send(note(phone, str(number)))
        phone.pool.send(phone.pool.signed(phone.key, DUEL, (), str(number)))
    kinds = Counter(event["kind"] for _, _, event in world.relays[0].written)
    assert kinds == {LOBBY: 40, DUEL: 24}


def test_disconnecting_closes_every_socket_for_good(world):
    world.relays[0].stop()
    phone, _ = listening(world)
    phone.pool.disconnect()
    world.relays[0].is_down = False
    phone.pool.reconnect()
    world.wait(100)
    assert not any(relay.links for relay in world.relays)
    assert set(phone.pool.states().values()) == {RelayState.OFF}


def test_chores_take_turns_and_rest_between_slices(world):
    done = []

    def chore(name):
        for _ in range(100):
            world.time += 0.005
            done.append(name)
            yield

    chores = Chores(Phone(world))
    chores.add(chore("a"))
    chores.add(chore("b"))
    assert done == ["a"] * 3
    world.wait(2)
    assert (done[3:7], len(done)) == (["a", "b", "a", "b"], 200)


def test_a_new_list_takes_effect_at_once_for_those_who_listen(world):
    first, second, third, _ = world.relays
    phone, heard = listening(world)
    phone.pool.use([first.url])
    phone.pool.use([second.url, third.url])
    world.wait(1)
    assert [bool(relay.links) for relay in world.relays] == [False, True, True, False]
    first.publish(note(phone, "removed")._asdict())
    third.publish(note(phone, "added")._asdict())
    world.wait(1)
    assert heard == ["added"]


def test_a_new_list_or_a_borrowed_relay_connects_nothing_while_offline(world):
    pool = Phone(world).pool
    pool.disconnect()
    pool.use([world.relays[0].url])
    pool.borrow(world.relays[1].url)
    world.wait(5)
    assert not any(relay.links for relay in world.relays)


@pytest.mark.parametrize(
    ("reason", "cause"),
    [
        ("invalid: ephemeral event expired", Refusal.CLOCK),
        ("invalid: created_at too late", Refusal.CLOCK),
        ("blocked: event too much in the future", Refusal.CLOCK),
        ("rate-limited: slow down", Refusal.RATE),
        ("pow: 28 bits needed", Refusal.WORK),
        ("auth-required: who are you?", Refusal.MEMBERS),
        ("blocked: pubkey not admitted", Refusal.MEMBERS),
        ("error: disk full", Refusal.FAULT),
        ("invalid: bad signature", Refusal.OTHER),
        ("go away", Refusal.OTHER),
        ("mute: no one was listening", None),
    ],
)
def test_when_every_relay_within_reach_refuses_the_cause_is_told(world, reason, cause):
    world.relays[0].stop()
    for relay in world.relays:
        relay.refusal = reason
    phone, _ = listening(world)
    told = [None]
    phone.pool.on_change = lambda: told.append(phone.pool.refusal)
    phone.pool.send(note(phone))
    world.wait(1)
    assert told[-1] is cause


@pytest.mark.parametrize("reason", ["invalid: created_at too early", "rate-limited: wait"])
def test_one_relay_that_takes_an_event_ends_the_refusal(world, reason):
    phone, _ = listening(world)
    for relay in world.relays:
        relay.refusal = reason
    phone.pool.send(note(phone))
    world.wait(1)
    assert phone.pool.refusal
    world.relays[0].refusal = ""
    world.wait(60)
    phone.pool.send(note(phone))
    world.wait(1)
    assert phone.pool.refusal is None


def test_a_filter_of_many_values_goes_in_parts_and_gives_the_newest_of_all(world):
    phone, topics, answers = Phone(world), [str(number) for number in range(250)], []
    for age, topic in enumerate(("249", "0", "120", "1")):
        event = unsigned(phone.key.public, NOON - age, DUEL, (("d", topic), ("t", topic)), topic)
        world.relays[0].store(event._replace(sig="0" * 128)._asdict())
    relay = phone.pool.relays[0]
    relay.fetch(Filter([DUEL], topics, limit=3), answers.append)
    world.wait(1)
    relay.count(Filter([DUEL], topics), answers.append)
    world.wait(1)
    assert ([event.content for event in answers[0]], answers[1]) == (["249", "0", "120"], 4)


@pytest.mark.parametrize(
    "reason",
    [
        "Write error: MDB_MAP_FULL",
        "deleted: user requested deletion",
        "rejected: created_at is more than 900 seconds in the future",
    ],
)
def test_a_refusal_of_one_event_stops_no_other(world, reason):
    phone, heard = listening(world)
    for refusal, text in ((reason, "refused"), ("", "taken")):
        for relay in world.relays:
            relay.refusal = refusal
        phone.pool.send(note(phone, text))
        world.wait(1)
    assert (heard, phone.pool.refusal) == (["taken"], None)


@pytest.mark.parametrize(
    ("notice", "state", "cause"),
    [
        ("rate limited", RelayState.BUSY, Refusal.RATE),
        ("restricted: members only", RelayState.READ_ONLY, Refusal.MEMBERS),
        ("invalid: created_at too late", RelayState.UP, Refusal.CLOCK),
        ("Welcome to our relay!", RelayState.UP, None),
        ("Subscription rejected: Too many subscriptions", RelayState.UP, None),
    ],
)
def test_a_notice_in_place_of_an_answer_to_an_event_is_its_answer(world, notice, state, cause):
    phone, _ = listening(world)
    world.relays[0].notices["EVENT"] = notice
    phone.pool.send(note(phone))
    world.wait(2)
    assert (phone.pool.relays[0].state, phone.pool.relays[0].refusal) == (state, cause)


@pytest.mark.parametrize(
    "notice",
    ["Subscription rejected: Too many subscriptions", "ERROR: bad req: no", "rate limited"],
)
def test_a_query_that_gets_only_a_notice_is_not_waited_for(world, notice):
    (phone, _), answers = listening(world), []
    world.relays[0].notices["REQ"] = notice
    phone.pool.relays[0].fetch(Filter([DUEL], []), answers.append)
    world.wait(1.5)
    assert answers == [None]


def test_a_subscription_that_gets_only_a_notice_is_made_again(world):
    for relay in world.relays:
        relay.notices["REQ"] = "Subscription rejected: Too many subscriptions"
    phone, heard = listening(world)
    for relay in world.relays:
        relay.notices.clear()
    world.wait(62)
    phone.pool.send(note(phone))
    world.wait(1)
    assert heard == ["hello"]


def test_a_relay_that_says_rate_limited_is_sent_nothing_for_a_minute(world):
    (phone, _), answers = listening(world), []
    relay = world.relays[0]
    phone.links[0].reply("NOTICE", "rate limited")
    relay.received.clear()
    for _ in range(12):
        world.wait(4.9)
        phone.pool.send(note(phone))
        phone.pool.relays[0].fetch(Filter([DUEL], []), answers.append)
    world.wait(2)
    assert (relay.received, answers) == ([], [None] * 12)
    phone.pool.relays[0].fetch(Filter([DUEL], []), answers.append)
    world.wait(1)
    assert answers[-1] == []


@pytest.mark.parametrize("notice", ["ERROR: bad msg: unknown cmd", "invalid: Invalid input"])
def test_a_notice_about_counting_spoils_no_slow_query(world, notice):
    (phone, _), answers = listening(world), []
    world.relays[0].lag = 2
    phone.pool.relays[0].count(Filter([DUEL], []), answers.append)
    world.relays[0].notices["COUNT"] = notice
    world.wait(3)
    phone.pool.relays[0].fetch(Filter([DUEL], []), answers.append)
    world.wait(5)
    assert answers == [None, []]


def test_queries_wait_so_that_five_subscriptions_are_open_at_most(world):
    (phone, _), answers = listening(world), []
    for _ in range(20):
        phone.pool.relays[0].fetch(Filter([DUEL], []), answers.append)
    phone.pool.listen(Filter([DUEL], []), print)
    world.wait(2)
    assert (answers, world.relays[0].most_subscriptions) == ([[]] * 20, 5)


def test_an_hour_of_writes_stays_in_the_limit_and_the_lobby_leaves_some_for_a_duel(world):
    phone, _ = listening(world)
    for kind in (LOBBY, DUEL):
        for number in range(800):
            phone.pool.relays[0].write(phone.pool.signed(phone.key, kind, (), str(number)))
            world.wait(2)
    kinds = Counter(event["kind"] for _, _, event in world.relays[0].written)
    assert kinds == {LOBBY: 600, DUEL: 120}


def test_a_relay_that_was_down_is_connecting_once_the_network_is_back(world):
    phone, _ = listening(world)
    phone.go_offline()
    world.wait(100)
    phone.pool.reconnect()
    assert set(phone.pool.states().values()) == {RelayState.CONNECTING}
    assert world.wait(1, lambda: phone.pool.is_down)
