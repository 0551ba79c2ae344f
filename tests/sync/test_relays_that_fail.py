"""Sync through relays that go down, forget, limit, shorten and replay."""

import json
import random
import zlib

import pytest

from freecell.online.events import SYNC
from freecell.player.dailies import current_streak
from freecell.sync import parts
from freecell.sync.envelope import Envelope
from tests.app.phones import Handset, OnlineTab
from tests.fakes import NOON
from tests.online.world import Phone, World
from tests.sync.devices import (
    close,
    device,
    give_history,
    is_done,
    join,
    records,
    settle,
    turn_on,
    win,
)


@pytest.fixture
def world():
    return World(relays=2)


@pytest.fixture
def veteran(world):
    tab = give_history(device(world), days=400)
    tab.code = turn_on(tab)
    settle(world, tab)
    world.wait(60)
    return tab


def test_ten_years_go_in_small_events_within_the_limits_and_resume_after_a_reload():
    world = World(relays=1)
    tab, [relay] = give_history(device(world), days=3650), world.relays
    tab.follow("deal=617")
    tab.play("1a")
    code = turn_on(tab)
    world.wait(70)
    assert (is_done(tab), 0 < float(tab.attribute("value")[0]) < 1) == (False, True)
    world.wait(45)
    close(tab)
    world.wait(60)
    settle(world, tab.reloaded(""), seconds=400)
    times = [at for at, _, _ in relay.written]
    assert max(len(json.dumps(event)) for _, _, event in relay.written) <= 16_000
    assert all(later - earlier >= 60 for earlier, later in zip(times, times[24:], strict=False))
    assert len(relay.written) == len(relay.stored) > 60

    phone = join(device(world), code)
    results, counts = phone.profile.results, []
    results.changed.listen(lambda _results: counts.append(None))
    while current_streak(results, NOON) < 3650 or not phone.unfinished:
        seen = len(counts)
        assert world.wait(30, lambda seen=seen: len(counts) > seen + 50 or is_done(phone))
    assert results.text().count("\n") < 20_000
    settle(world, phone)
    assert results.text().count("\n") == 36_500


@pytest.mark.parametrize("share", [1, 0.3])
def test_a_relay_that_has_lost_events_is_filled_again_for_a_new_device(world, veteran, share):
    for relay in world.relays:
        lost = [at for at, event in relay.stored.items() if share == 1 or len(event["tags"]) == 1]
        for place in lost[: round(len(lost) * share)]:
            del relay.stored[place]
    close(veteran)
    phone = join(device(world), veteran.code)
    world.wait(60)
    assert share == 1 or "have not arrived yet" in phone.text
    veteran = veteran.reloaded("")
    world.wait(120)
    settle(world, veteran, phone)
    assert records(phone) == records(veteran)


def test_a_relay_that_gives_one_event_at_a_time_still_gives_them_all(world, veteran):
    close(veteran)
    for relay in world.relays:
        relay.cap, relay.until_is_exclusive = 1, True
    settle(world, phone := join(device(world), veteran.code))
    assert len(phone.results) == 4000


def test_an_old_head_that_is_replayed_loses_nothing_and_is_replaced(world, veteran):
    code, old = veteran.code, [dict(relay.stored) for relay in world.relays]
    settle(world, win(veteran))
    for relay, stored in zip(world.relays, old, strict=True):
        relay.stored = stored
    settle(world, veteran := veteran.reloaded(""))
    close(veteran)
    settle(world, phone := join(device(world), code))
    assert (len(phone.results), len(veteran.results)) == (4001, 4001)


@pytest.mark.parametrize("damage", ["forged", "garbled", "inflating"])
def test_a_damaged_part_is_refused_and_replaced(world, veteran, damage):
    writer = Phone(world)
    envelope = Envelope(writer.pool, veteran.code)
    bomb = parts.part_text([("deleted", "0" * parts.MOST_INFLATED)], turn=1)
    data = {"inflating": zlib.compress(bomb.encode(), wbits=-15)}.get(damage, b"junk")
    sealed = []
    writer.seal_bytes(data, envelope._sealing, sealed.append)
    world.wait(1)
    for relay in world.relays:
        place, event = next(each for each in relay.stored.items() if len(each[1]["tags"]) == 1)
        bad = writer.pool.signed(envelope.key, SYNC, (tuple(event["tags"][0]),), sealed[0])
        bad = bad._replace(sig="0" * 128) if damage == "forged" else bad
        relay.stored[place] = json.loads(json.dumps(bad._asdict()))
    phone = join(device(world), veteran.code)
    world.wait(120)
    settle(world, veteran, phone)
    assert records(phone) == records(veteran)
    assert "deleted" not in records(phone)


def test_a_game_too_long_for_any_event_is_named_and_holds_nothing_else_back(world, monkeypatch):
    monkeypatch.setattr(parts, "MOST_INFLATED", 3000)
    tab = win(device(world))
    tab.follow("deal=2")
    tab.play("1a " + "ab ba " * 400)
    code = turn_on(tab)
    settle(world, phone := join(device(world), code))
    world.wait(30)
    assert ("too long to send" in tab.text, is_done(tab), len(phone.results)) == (True, False, 1)


def held_by(world, relay, code):
    """Return the results that a new device would find, if it could reach only this relay."""
    copy = World(relays=1)
    copy.time, copy.relays[0].stored = world.time + 1000, dict(relay.stored)
    reader = join(device(copy), code)
    copy.wait(30)
    return {result.id for result in reader.results} | dict(
        reader.profile.results.deleted.items()
    ).keys()


@pytest.mark.parametrize("seed", range(8))
def test_three_devices_with_wrong_clocks_end_equal_and_never_claim_too_much(seed, monkeypatch):
    monkeypatch.setattr(parts, "MOST_BYTES", 1100)  # so that parts are sealed all the time
    chance, world = random.Random(seed), World(seed, relays=3)
    handsets = [Handset(world) for _ in range(3)]
    for handset, skew in zip(handsets, (0, -5000, 40_000), strict=True):
        handset.skew = skew
    tabs = [OnlineTab(world, device=each, agrees=False, autoplay=False) for each in handsets]
    code, made, deleted = turn_on(tabs[0]), set(), set()
    for tab in tabs[1:]:
        join(tab, code)
    for _ in range(25):
        index = chance.randrange(3)
        tab, relay = tabs[index], chance.choice(world.relays)
        match chance.choice(["win", "history", "history", "move", "delete", "reload", "offline"]):
            case "win":
                win(tab)
            case "history":
                give_history(tab, days=chance.randrange(1, 6))
            case "move":
                tab.follow("deal=617")
                tab.keys(chance.choice(["1a", "2b", "3c", "u"]))
            case "delete" if tab.results:
                deleted.add((result := chance.choice(tab.results)).id)
                tab.profile.results.delete(result)
            case "reload":
                close(tab)
                tab = tabs[index] = tab.reloaded("")
            case "offline":
                tab.device.go_offline()
                world.later(40, lambda tab=tab: setattr(tab.device, "is_offline", False))
        made |= {result.id for result in tab.results}
        relay.is_down, relay.refusal, relay.cuts_answers = False, "", chance.random() < 0.5
        match chance.choice(["", "", "down", "forget", "limit"]):
            case "down":
                relay.stop()
            case "forget":  # as when it is restarted with an empty disk
                relay.stop()
                relay.is_down, relay.stored = False, {}
            case "limit":
                relay.refusal = "rate-limited: slow down"
        world.wait(chance.choice([0.3, 1, 3, 20, 70]))
        if is_done(tab):
            own = {result.id for result in tab.results}
            assert any(own <= held_by(world, each, code) for each in world.relays)
    for relay in world.relays:
        relay.is_down, relay.refusal = False, ""
    for tab in tabs:
        tab.follow("backup")  # so that no clock runs
    world.wait(1500)
    settle(world, *tabs)
    assert records(tabs[0]) == records(tabs[1]) == records(tabs[2])
    assert {result.id for result in tabs[0].results} == made - deleted
