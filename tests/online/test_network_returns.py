"""The whole game, with Rankings open while the network is away."""

import pytest

from tests.app.phones import OnlineTab
from tests.app.rankings import win


def holders(world):
    return [any(e["kind"] != 5 for e in relay.stored.values()) for relay in world.relays]


@pytest.mark.parametrize(("is_told", "seconds"), [(True, 3), (False, 33)], ids=["told", "untold"])
@pytest.mark.parametrize("waiting", ["a win", "a deletion"])
def test_what_waits_is_sent_when_the_network_returns(world, waiting, is_told, seconds):
    tab = OnlineTab(world, "ranking")
    if waiting == "a deletion":
        win(tab)
    tab.device.go_offline()
    if waiting == "a deletion":
        tab.app.services.publishing.delete_entries()
    else:
        win(tab)
    tab.follow("ranking")
    world.wait(1000)
    assert holders(world) == [waiting == "a deletion"] * 4
    tab.device.is_offline = False
    if is_told:
        tab.app.wake()
    world.wait(seconds)
    assert holders(world) == [waiting == "a win"] * 4
    assert len(tab.ranks) == (waiting == "a win")
