"""The search for an opponent goes on behind other games, and an invitation can be withdrawn."""

import pytest

from freecell.app.features.duel import lobby
from tests.app.duels import invited, outcomes, started
from tests.app.phones import OnlineTab
from tests.tables import DEAL_169_LOSS

READY = "Someone is ready for a duel."


def searching(world):
    tab = OnlineTab(world, "duel")
    tab.press("Play online")
    return tab


def mark_on(tab):
    return "Looking for a rival…" in tab.text or None


def hide(tab, is_hidden=True):
    tab.device.is_hidden = is_hidden
    tab.app.set_visible(not is_hidden)


@pytest.fixture
def player(world):
    tab = searching(world)
    tab.press("Play while you wait")
    tab.follow("deal=617")
    tab.play("1a")
    world.wait(600)
    return tab


@pytest.mark.parametrize("place", ["", "daily", "learn=1"])
def test_a_player_who_has_gone_on_is_asked_and_their_game_waits(world, player, place):
    player.follow(place)
    watcher = searching(world)
    assert world.wait(20, lambda: READY in player.text)
    assert READY not in watcher.text
    player.press("Start the duel")
    started(world, player, watcher)
    assert ([save.game.number for save in player.unfinished], player.results) == ([617], [])
    assert mark_on(player) is None


def test_a_question_that_is_not_answered_goes_and_so_does_no_duel(world, player):
    watcher = searching(world)
    assert world.wait(20, lambda: READY in player.text)
    world.wait(20)
    assert (READY in player.text, player.is_racing, watcher.is_racing) == (False, False, False)
    assert mark_on(player)


def test_the_mark_stops_the_search(world, player):
    player.press("Stop looking")
    searching(world)
    world.wait(60)
    assert (mark_on(player), player.is_connected, READY in player.text) == (None, False, False)


def test_it_stops_by_itself_after_half_an_hour(world, player):
    world.wait(1210)
    assert (mark_on(player), player.is_connected) == (None, False)
    assert "stopped looking" in player.text


def test_nobody_is_met_while_the_page_is_hidden(world):
    tab = searching(world)
    hide(tab)
    other = searching(world)
    world.wait(60)
    assert (tab.is_racing, other.is_racing) == (False, False)
    hide(tab, False)
    started(world, tab, other)


def test_a_friends_duel_waits_until_its_host_is_looking(world):
    host, link = invited(world)
    hide(host)
    guest = OnlineTab(world, link)
    world.wait(60)
    assert (host.is_racing, guest.is_racing) == (False, False)
    hide(host, False)
    started(world, host, guest)


def test_the_duel_page_shows_an_open_invitation_and_withdraws_it(world):
    host, link = invited(world)
    host.press_back()
    assert "Your invitation is open" in host.text
    host.press("Withdraw the invitation")
    world.wait(30)
    guest = OnlineTab(world, link)
    world.wait(10)
    assert ("invitation" in host.text, "has withdrawn" in guest.text) == (False, True)


@pytest.mark.parametrize("way", ["button", "link"])
def test_leaving_the_computer_while_stuck_shows_the_result(world, monkeypatch, way):
    monkeypatch.setattr(lobby, "fresh_deal", lambda _random: 169)
    tab = OnlineTab(world, "duel")
    tab.press("Play the computer")
    tab.device.think()
    started(world, tab)
    tab.play(DEAL_169_LOSS)
    if way == "button":
        tab.press("See the result")
        assert outcomes(world, tab) == ["lost"]
    else:
        tab.follow("deal=5")
        assert "counts as a loss" in tab.text
    assert tab.outcomes == ["lost"]
