"""These samples were made with the tests' stand-in for cryptography, and are checked with it."""

import json
from datetime import date

from freecell.engine.deals import deal
from freecell.engine.notation import format_moves
from freecell.online.events import parse_event
from freecell.online.invitations import parse_invitation
from freecell.online.sides import Side, advanced
from tests.app.phones import OnlineTab
from tests.fakes import FakeStore
from tests.online.world import World
from tests.released.samples import sample

EVENTS = [json.loads(line) for line in sample("1.0/events.jsonl").splitlines()]


def test_its_duel_resumes_and_its_key_friends_entries_and_invitation_open():
    world = World()
    world.wait(60)
    tab = OnlineTab(world, store=FakeStore(json.loads(sample("1.0/online-storage.json"))))
    store = tab.app.services.online_store
    assert (tab.is_racing, tab.game.number, tab.actions) == (True, 688796, ["1a", "6h", "2h"])
    assert (store.key().public, store.following.players()) == (EVENTS[0]["pubkey"], ["ab" * 32])
    assert list(store.outbox().wins.lines) == [date(2027, 1, 15)]
    code = sample("1.0/invitation.txt").strip().removeprefix("#invite=")
    assert store.hosting().invitation == parse_invitation(code)
    (kept,) = (key.removeprefix("freecell.ranking.") for key in tab.store if ".ranking." in key)
    assert [row.entry.moves for row in store.ranking(kept).rows] == [118]


def test_its_entries_are_ranked():
    world = World()
    for event in EVENTS:
        world.relays[0].store(event)
    tab = OnlineTab(world, "ranking")
    for kind in ("Day", "This week", "Streaks"):
        tab.press(kind)
        world.wait(5)
        assert tab.ranks == [(1, 118)]


def test_its_side_of_a_duel_is_read():
    claim = json.loads(parse_event(EVENTS[-1]).content)["side"]
    assert format_moves(advanced(Side(deal(787858)), claim).moves()) == "1a 3h 6h 1h"
