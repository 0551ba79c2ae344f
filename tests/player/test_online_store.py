import json

import pytest

from freecell.engine.game import Game
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile
from freecell.player.save import Save
from tests.fakes import FakeStore, storage_on
from tests.released.samples import sample

STORED = json.loads(sample("1.0/online-storage.json"))
DUEL, DAY = "ljq66zuu", "2027-01-15"
NEWER = '{"version":9}'


def store_on(keys):
    return OnlineStore(storage_on(keys))


def everything_in(store):
    return {
        "key": store.key(),
        "outbox": store.outbox().wins.lines,
        "hosting": store.hosting(),
        f"duel.{DUEL}": store.duel(DUEL),
        f"ranking.{DAY}": store.ranking(DAY),
    }


OURS = store_on(FakeStore(STORED))
WHOLE = everything_in(OURS)


@pytest.mark.parametrize("name", WHOLE)
def test_a_key_cut_short_is_set_aside_and_costs_no_other(name):
    cut = STORED[f"freecell.{name}"][:40]
    keys = FakeStore(STORED | {f"freecell.{name}": cut})
    assert [each for each, kept in everything_in(store_on(keys)).items() if not kept] == [name]
    assert keys[f"freecell.unread.{name}.1"] == cut


def test_what_a_newer_release_stored_is_neither_overwritten_nor_removed():
    names = [*WHOLE, *(f"ranking.2027-02-0{day}" for day in range(1, 8))]
    newer = {f"freecell.{name}": NEWER for name in names}
    keys = FakeStore(newer)
    store = store_on(keys)
    store.keep_key(OURS.key())
    store.keep_outbox(OURS.outbox())
    store.keep_hosting(OURS.hosting())
    store.end_hosting()
    store.keep_duel(DUEL, OURS.duel(DUEL))
    Profile(storage_on(keys)).saves.discard(Save(DUEL, Game.numbered(1), 0))
    store.keep_ranking(DAY, OURS.ranking(DAY))
    assert newer.items() <= keys.items()


def test_the_six_rankings_fetched_last_are_kept():
    store, table = store_on(FakeStore()), OURS.ranking(DAY)
    for name, time in zip("abcdefgh", (5, 1, 6, 2, 7, 8, 9, 10), strict=True):
        store.keep_ranking(name, table._replace(fetched_at=time))
    assert "".join(filter(store.ranking, "abcdefgh")) == "acefgh"
