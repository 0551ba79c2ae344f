"""Sync as a player meets it."""

import pytest

from freecell.online.events import SYNC
from freecell.online.identity import name_of
from freecell.sync.packer import PASSING_KEPT
from tests.app import rankings
from tests.app.phones import OnlineTab
from tests.online.world import Link, World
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
from tests.tables import DEAL_1_WIN


@pytest.fixture
def world():
    return World()


@pytest.fixture
def pair(world):
    laptop = win(device(world))
    phone = join(device(world), turn_on(laptop))
    settle(world, laptop, phone)
    for tab in (laptop, phone):
        tab.close_dialog()
    return laptop, phone


def events_on(world):
    return [event for relay in world.relays for event in relay.stored.values()]


def test_nothing_connects_until_it_is_turned_on_and_it_joins_no_ranking(world):
    tab = device(world, "sync")
    rankings.win(tab)
    assert (tab.is_connected, tab.view.flags.get("sync")) == (False, None)
    turn_on(tab)
    settle(world, tab)
    world.wait(600)
    assert {event["kind"] for event in events_on(world)} == {SYNC}


def test_two_devices_that_are_never_online_together_lose_nothing(world):
    laptop, phone = give_history(device(world), days=8, games_a_day=3), win(device(world))
    laptop.profile.lessons.keep("first-win", 2)
    laptop.profile.following.follow("ab" * 32)
    laptop.set(one_tap=True, large_print=True, outgrew_guides=True)
    code = turn_on(laptop)
    settle(world, laptop)
    close(laptop)
    phone.follow(f"sync={code.lower()}")
    world.wait(2)
    assert phone.text.startswith("24 games · 8-day streak")
    assert (len(phone.results), "sync" in phone.view.flags) == (1, False)
    assert code.lower() not in phone.page.link.lower()
    phone.press("Join")
    settle(world, phone)
    assert (len(phone.results), phone.settings.one_tap, phone.settings.large_print) == (25, 1, 0)
    held = records(phone)
    close(phone)
    laptop = laptop.reloaded("")
    settle(world, laptop)
    assert records(laptop) == held
    assert code not in phone.device.file.decode() + laptop.device.file.decode()


def test_a_win_shows_on_another_open_device_within_seconds_with_its_moves(world, pair):
    laptop, phone = pair
    win(laptop)
    assert not is_done(laptop)
    assert world.wait(5, lambda: len(phone.results) == 2)
    world.wait(1)
    assert tuple(phone.game_of(phone.results[-1]).moves()) == DEAL_1_WIN


def test_the_moves_of_the_last_twenty_games_travel(world, pair):
    laptop, phone = pair
    close(phone)
    for _ in range(PASSING_KEPT + 2):
        win(laptop)
        world.wait(5)
    phone = phone.reloaded("")
    settle(world, laptop, phone)
    kept = [bool(phone.game_of(each)) for each in phone.results]
    assert kept == [False] * 3 + [True] * PASSING_KEPT


def test_a_game_goes_on_from_the_same_move_with_its_undo(world, pair):
    laptop, phone = pair
    phone.follow("deal=617")
    phone.play("1a 2b")
    settle(world, laptop, phone)
    laptop.menu("Unfinished", "Deal 617")
    laptop.keys("u")
    assert laptop.game.written() == (["1a"], ["2b"])
    settle(world, laptop, phone)
    assert (phone.game.written(), phone.unfinished) == ((["1a"], ["2b"]), [])


def test_nothing_replaces_the_game_on_the_table_in_mid_move(world, pair):
    laptop, phone = pair
    phone.follow("deal=617")
    phone.play("1a")
    settle(world, laptop, phone)
    laptop.follow("deal=617")
    phone.keys("3")
    laptop.play("2b")
    settle(world, laptop, phone)
    assert (phone.actions, bool(phone.selected)) == (["1a"], True)
    phone.app.commands.run("cancel")
    world.wait(2)
    assert phone.actions == ["1a", "2b"]


def test_devices_at_rest_send_nothing_and_a_reload_writes_nothing(world, pair):
    world.wait(60)
    heard = [len(relay.received) for relay in world.relays]
    world.wait(7200)
    assert [len(relay.received) for relay in world.relays] == heard
    written = len(world.relays[0].written)
    settle(world, *(tab.reloaded("") for tab in pair))
    world.wait(60)
    assert len(world.relays[0].written) == written


def test_a_days_play_rewrites_two_events_however_long_the_history(world):
    tab = give_history(device(world), days=200)
    turn_on(tab)
    settle(world, tab)
    world.wait(60)
    before = len(world.relays[0].written)
    for _ in range(10):
        tab.set(autoplay=False)
        tab.deal_by_number(1)
        for part in (DEAL_1_WIN[:40], DEAL_1_WIN[40:]):
            tab.play(part)
            world.wait(100)
    assert len({event["tags"][0][1] for _, _, event in world.relays[0].written[before:]}) == 2


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (lambda relay: relay.stop(), "Waiting for a connection"),
        (lambda relay: setattr(relay, "refusal", "blocked: no"), "cannot be sent just now"),
        (lambda relay: setattr(relay, "refusal", "error: full"), "cannot be sent just now"),
        (
            lambda relay: relay.notices.update(REQ="subscription rejected"),
            "cannot be sent just now",
        ),
    ],
)
def test_the_status_says_what_is_waiting_and_why(world, fault, said):
    for relay in world.relays:
        fault(relay)
    turn_on(tab := win(device(world)))
    assert not world.wait(50, lambda: is_done(tab) or "Up to date" in tab.text)
    assert said in tab.text


def test_a_mistyped_code_is_named_and_leaves_the_address(world):
    code = turn_on(device(world))
    wrong = code[:-1] + ("2" if code[-1] != "2" else "3")
    tab = device(world, f"sync={wrong}")
    assert ("typing mistake" in tab.text, tab.page.link, tab.is_connected) == (True, "", False)
    tab.follow("sync")
    tab.enter("Already have a code?", code.replace("-", " "))
    world.wait(5)
    assert tab.text.startswith("0 games")


def test_stopping_on_one_device_leaves_the_other_and_can_be_undone(world, pair):
    laptop, phone = pair
    phone.follow("sync")
    [code] = phone.attribute("data-sync-code")
    phone.press("Stop on this device", "Stop on this device")
    settle(world, win(laptop))
    assert (len(phone.results), phone.view.flags["sync"], phone.is_connected) == (1, None, False)
    assert not [name for name in phone.store.disk if "parts" in name]
    settle(world, join(phone, code))
    assert len(phone.results) == 2


@pytest.mark.parametrize("way", ["Change the code", "Delete the online copy"])
def test_giving_a_code_up_stops_the_others_and_clears_even_a_relay_that_was_down(world, pair, way):
    laptop, phone = pair
    world.wait(30)
    [author] = {event["pubkey"] for event in events_on(world)}
    laptop.follow("sync")
    [old] = laptop.attribute("data-sync-code")
    world.relays[0].stop()
    laptop.press(way, way)
    world.wait(30)
    assert ("Sync has stopped" in phone.text, len(phone.results)) == (True, 1)
    world.relays[0].is_down = False
    laptop = laptop.reloaded("sync")
    world.wait(30)
    assert [len(relay.entries_of(author)) for relay in world.relays] == [1] * 4  # the last word
    stranger = device(world, f"sync={old}")
    world.wait(5)
    assert stranger.text.startswith("That code is no longer used.")
    for code in laptop.attribute("data-sync-code"):
        settle(world, join(stranger, code))
    assert len(stranger.results) == (way == "Change the code")


def test_two_names_in_the_rankings_become_one_and_the_others_entries_go(world):
    one, other = OnlineTab(world), OnlineTab(world)
    best = min(rankings.win(one, detours=1), rankings.win(other))
    world.wait(30)
    assert len(rankings.looked(OnlineTab(world))) == 2
    join(other, turn_on(one))
    world.wait(300)
    keys = [tab.app.services.online_store.key() for tab in (one, other)]
    onlooker = OnlineTab(world)
    assert (keys[0], rankings.looked(onlooker)) == (keys[1], [(1, best)])
    assert name_of(keys[0].public) in onlooker.text


def test_no_socket_carries_both_sync_and_the_players_name(world, monkeypatch):
    def send(link, text, real=Link.send):
        sent.setdefault(link, []).append(text)
        real(link, text)

    sent = {}
    monkeypatch.setattr(Link, "send", send)
    tab = OnlineTab(world)
    turn_on(tab)
    rankings.win(tab)
    rankings.looked(tab)
    settle(world, tab)
    name = tab.app.services.online_store.key().public
    seen = {(name in (said := "".join(texts)), f"[{SYNC}]" in said) for texts in sent.values()}
    assert seen == {(True, False), (False, True)}


def test_two_tabs_of_one_device_both_sync(world, pair):
    laptop, phone = pair
    second = OnlineTab(world, "", laptop.store, agrees=False)
    for tab in (laptop, second):
        tab.follow(f"deal={2 if tab is second else 3}")
        tab.win()
    settle(world, laptop, second, phone)
    world.wait(30)
    assert sorted(result.deal for result in phone.results) == [1, 2, 3]


def test_it_is_offered_once_when_there_is_a_streak_of_three(world):
    tab, offers = give_history(device(world), days=2, games_a_day=1), []
    for days in (0, 3, 0):
        give_history(tab, days, games_a_day=1).follow("new")
        world.wait(2)
        offers.append("Keep your games safe" in tab.text)
    assert offers == [False, True, False]


def test_an_open_page_shows_what_arrives(world, pair):
    laptop, phone = pair
    for page, name, days in (("daily", "streak", 3), ("statistics", "played", 0)):
        phone.follow(page)
        before = int(phone.stats[name])
        give_history(laptop, days, games_a_day=1) if days else win(laptop)
        world.wait(5)
        assert int(phone.stats[name]) == before + (days or 1)
