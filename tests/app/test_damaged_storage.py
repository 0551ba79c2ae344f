"""Damage to one stored key spreads to no other, and the durable copy mends it."""

import pytest

from tests.app.tab import Tab
from tests.fakes import FakeDevice, FakeDisk, FakeStore


@pytest.fixture
def player(winner):
    winner.device.think()
    winner.press("New deal")
    winner.play("1a")
    return winner.reopened()


def damaged(player, junk):
    assert {"games", "results", "settings"} <= {key[9:].split(".")[0] for key in player.store}
    for key, text in player.store.items():
        yield key, player.store | {key: text[: len(text) * 2 // 3] + junk}


@pytest.mark.parametrize("junk", ["", "\0}{"])
def test_each_key_garbled_in_turn_costs_only_its_own_data(player, junk):
    for key, keys in damaged(player, junk):
        tab = Tab(store=FakeStore(keys), device=FakeDevice(player.device.time))
        is_game = key.startswith("freecell:games.")
        assert (tab.actions == []) == is_game, key
        assert not is_game or tab.store[key] == keys[key]
        assert (tab.results == player.results) != key.startswith("freecell:results."), key


def test_a_key_that_was_cut_short_is_mended_from_the_durable_copy(player):
    for key, keys in damaged(player, ""):
        store = FakeStore(keys, FakeDisk(player.store.disk))
        tab = Tab(store=store, device=FakeDevice(player.device.time))
        assert (tab.actions, tab.results) == (player.actions, player.results), key
        assert tab.settings == player.settings, key
