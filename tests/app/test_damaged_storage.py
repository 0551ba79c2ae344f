"""Damage to one stored key spreads to no other."""

import pytest

from tests.app.tab import Tab
from tests.fakes import FakeDevice, FakeStore


@pytest.mark.parametrize("junk", ["", "\0}{"])
def test_each_key_garbled_in_turn_costs_only_its_own_data(winner, junk):
    winner.device.think()
    winner.press("New deal")
    winner.play("1a")
    whole = dict(winner.reopened().store)
    lasting = [key for key in whole if key.split(".")[1] not in ("game", "picture", "table")]
    assert {"moves", "results", "settings"} <= {key.split(".")[1] for key in lasting}
    for key, text in whole.items():
        damaged = text[: len(text) // 2] + junk
        tab = Tab(store=FakeStore(whole | {key: damaged}), device=FakeDevice(winner.device.time))
        is_game = key.startswith("freecell.game.")
        assert (tab.actions == []) == is_game, key
        assert not is_game or damaged in tab.store.values()
        assert all(tab.store[name] == whole[name] for name in lasting if name != key), key
