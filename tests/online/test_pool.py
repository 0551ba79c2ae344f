"""Staying connected, and staying welcome."""

import json
from collections import Counter

import pytest

from freecell.online.events import DUEL, LOBBY, Filter
from freecell.online.relay import RelayState
from freecell.online.timing import Chores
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
    link.reply_text(json.dumps(["EVENT", "0", note(phone, "padded")._asdict(), " " * 8000]))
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
