"""Copies of release 1.0 duel and rank with this one.

The sample is all that two copies of 1.0 wrote, with fixed keys and nonces and the tests' stand-in
for cryptography. Today's code takes each part in turn. It must understand the other part, and say
what 1.0 said in its place, which 1.0 understood.
"""

import json
from datetime import timedelta

import pytest

from freecell.engine.lines import parse_line
from freecell.online import search
from freecell.online.duel import Phase
from freecell.online.identity import Key
from freecell.online.invitations import (
    format_invitation,
    parse_hosting,
    parse_invitation,
)
from freecell.online.outbox import Outbox
from tests.app.tab import Tab
from tests.fakes import FakeStore
from tests.online.authors import Author, listed
from tests.online.games import TODAY
from tests.online.world import Phone, World, unsealed
from tests.released.samples import sample

RECORDED = json.loads(sample("1.0/conversations.json"))
RANKINGS = RECORDED["rankings"]
LISTED = [[(1, 110)], [(2, 210)], [(2, 110)]]


class FixedPhone(Phone):
    def __init__(self, world, name):
        self._digit = {"ann": 1, "bob": 2}[name]
        super().__init__(world)
        secret = f"{self._digit + 4:x}" * 64
        self.key = Key(secret, self.public_key(secret))

    def new_secret_key(self):
        return f"{self._digit:x}" * 64

    def random_below(self, limit):
        return self._digit if limit == 2**32 else super().random_below(limit)


def message_in(event):
    content = event["content"]
    return json.loads(content if content.startswith("{") else unsealed(content))


def gist(event):
    """Return all of a duel's event but its times, and the flags that depend on timing."""
    message = message_in(event)
    kinds = {name: type(value) for name, value in message.items()}
    if "side" in message:
        message |= {"side": message["side"][:2], "asks": None}
    tags = [tag[:1] if tag[0] == "expiration" else tag for tag in event["tags"]]
    return event["pubkey"], event["kind"], tags, message, kinds


def begin(phone, name, recorded):
    if "link" not in recorded:
        return search.find_anyone(phone.pool)
    if name == "ann":
        return search.host(phone.pool, parse_hosting(recorded["hosting"]), phone.key)
    return search.join(phone.pool, parse_invitation(recorded["link"]), phone.key)


def act(world, duel, line, status):
    """Do as the recorded player did."""
    if moves := parse_line(line[len(duel.mine.line) :]):
        assert world.wait(5, lambda: duel.phase is Phase.PLAYING)
        duel.play(moves)
    if status == "resigned":
        duel.resign()


@pytest.mark.parametrize("name", ["ann", "bob"])
@pytest.mark.parametrize("between", ["strangers", "friends"])
def test_it_takes_either_part_in_a_duel(between, name):
    world, recorded = World(relays=1), RECORDED[between]
    relay, searching = world.relays[0], None
    for author, event in recorded["events"]:
        if author != name:
            world.wait(event["created_at"] - world.time)
            relay.publish(event)
            world.wait(0.1)
            continue
        searching = searching or begin(FixedPhone(world, name), name, recorded)
        if searching.duel:
            act(world, searching.duel, *message_in(event)["side"][:2])
        said = gist(event)
        assert world.wait(15, lambda said=said: said in [gist(e) for *_, e in relay.written])
    world.wait(1)
    assert searching.duel.save.number == recorded["deal"]
    assert list(searching.duel.result) == recorded["results"][name]
    assert bool(searching.duel.pairing.friend) == (between == "friends")


def test_its_invitation_has_no_date_and_its_host_shows_the_same_link_again():
    recorded = RECORDED["friends"]
    assert parse_invitation(recorded["link"]).expires_at is None
    assert format_invitation(parse_hosting(recorded["hosting"]).invitation) == recorded["link"]


def test_we_publish_the_entries_and_the_deletion_that_it_did():
    def form(event):
        return event["kind"], event["tags"], event["content"]

    def named(deletion):
        return sorted(tag if tag[0] != "e" else tag[:1] for tag in deletion["tags"])

    world = World(relays=1)
    ann, written = Author(world, FixedPhone(world, "ann").key), world.relays[0].written
    ann.win(TODAY - timedelta(1), 100)
    ann.win(TODAY, 110)
    world.wait(60)
    assert sorted(form(event) for *_, event in written) == sorted(map(form, RANKINGS["entries"]))
    ann.edit(Outbox.delete_everything)
    world.wait(5)
    assert named(written[-1][2]) == named(RANKINGS["deletion"])


def holding_its_entries():
    world = World(relays=2)
    world.wait(100)
    for event in RANKINGS["entries"]:
        world.relays[0].store(event)
    return world


def upgraded(world, name):
    stored = FakeStore({"freecell.outbox": RANKINGS[name]})
    Tab(store=stored)
    return Author(world, FixedPhone(world, "ann").key, stored)


def test_its_entries_are_ranked_until_its_deletion_is_seen_on_another_relay():
    world = holding_its_entries()
    assert listed(world) == LISTED
    world.relays[1].store(RANKINGS["deletion"])
    assert listed(world) == [[], [], []]


def test_its_outbox_goes_on_to_the_relays_that_missed_it_and_to_no_other():
    world = holding_its_entries()
    ann = upgraded(world, "outbox")
    world.wait(60)
    assert ([len(relay.written) for relay in world.relays], ann.owed) == ([0, 4], {})
    world.relays[0].stop()
    assert listed(world) == LISTED


def test_a_deletion_that_it_had_not_sent_is_sent():
    world = holding_its_entries()
    ann = upgraded(world, "outbox_deleting")
    world.wait(5)
    assert (world.relays[0].entries_of(ann.key.public), ann.outbox.is_empty) == ({}, True)
