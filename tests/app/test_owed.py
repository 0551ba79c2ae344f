"""What is owed is owed to each relay, and no screen says otherwise."""

import random

import pytest

from freecell.online.relay_list import format_relays
from tests.app.phones import OnlineTab
from tests.app.rankings import looked, win
from tests.online.world import World


def holders(world, tab):
    player = tab.app.services.online_store.key().public
    return [bool(relay.entries_of(player)) for relay in world.relays]


def settings_text(tab):
    tab.menu("Duel", "Online settings")
    tab.world.wait(30)
    return tab.text


def test_a_relay_that_was_away_is_named_and_gets_the_entry_when_it_is_back(world):
    tab = OnlineTab(world)
    world.relays[1].stop()
    win(tab)
    assert f"Still to be sent {world.relays[1].url}" in settings_text(tab)
    assert holders(world, tab) == [True, False, True, True]
    world.relays[1].is_down = False
    world.wait(700)
    assert (holders(world, tab), "Still to be sent" in tab.text) == ([True] * 4, False)


@pytest.mark.parametrize(
    ("refusal", "said"),
    [
        ("", "Your latest win is waiting to be sent."),
        ("invalid: created_at is too far off", "Your latest win was refused. This device’s date"),
    ],
)
def test_an_entry_that_no_relay_holds_has_no_place(world, refusal, said):
    tab = OnlineTab(world)
    for relay in world.relays:
        relay.refusal, relay.is_down = refusal, not refusal
    win(tab)
    assert looked(tab) == []
    world.wait(30)
    assert (said in tab.text, "You are" in tab.text, "nobody" in tab.text) == (True, False, False)


def test_when_every_relay_refuses_the_search_says_so_and_why(world):
    for relay in world.relays:
        relay.refusal = "restricted: members only"
    tab = OnlineTab(world, "duel")
    tab.press("Play online")
    assert world.wait(30, lambda: "payment or a sign-in" in tab.text)


def test_going_offline_with_a_deletion_unsent_offers_to_send_it_first(world):
    tab = OnlineTab(world)
    win(tab)
    world.wait(30)
    world.relays[0].stop()
    tab.menu("Duel", "Online settings", "Remove me from the rankings", "Delete")
    world.wait(60)
    tab.press("Go offline", "Send it first")
    world.wait(60)
    assert (tab.settings.online, "has not reached every server" in tab.text) == (True, True)
    world.relays[0].is_down = False
    tab.press("Send it first")
    world.wait(60)
    assert (tab.settings.online, holders(world, tab)) == (False, [False] * 4)


def test_a_new_list_takes_effect_beside_a_finished_duel_and_deleting_reaches_the_old(
    world, strangers
):
    ann, _ = strangers
    ann.menu("Resign", "Resign")
    ann.set(relays=world.relays[0].url)
    win(ann)
    ann.menu("Duel", "Online settings", "Servers")
    ann.enter("One address", "nonsense")
    ann.enter("One address", world.relays[3].url)
    world.wait(30)
    assert (holders(world, ann), "Expected" in ann.text) == ([True, False, False, True], False)
    ann.press_back()
    ann.press("Remove me from the rankings", "Delete")
    world.wait(60)
    assert holders(world, ann) == [False] * 4


def test_not_yet_goes_back_to_the_rankings(world):
    tab = OnlineTab(world)
    win(OnlineTab(world))
    ranks = looked(tab)
    tab.press("1 ", "Not yet")
    assert tab.ranks == ranks != []


def test_the_consent_is_plain_and_has_its_details_one_tap_on(world):
    tab = OnlineTab(world, "ranking", online=False)
    assert "erver" not in tab.text
    tab.press("How it works")
    assert "Anyone can read" in tab.text
    tab.press_back()
    tab.press("Go online")
    world.wait(5)
    assert "erver" not in tab.text


@pytest.mark.parametrize("seed", range(4))
def test_through_any_weather_no_screen_claims_what_the_relays_do_not_hold(seed):
    chance, world = random.Random(seed), World()
    tab, detours, wants_entry = OnlineTab(world), 9, False
    for _ in range(12):
        for relay in world.relays:
            relay.is_down, relay.deletes = False, chance.random() < 0.7
            relay.refusal = "error: full" * (chance.random() < 0.3)
            if chance.random() < 0.4:
                relay.stop()
        match chance.choice(["win", "win", "delete", "reload", "list"]):
            case "win" if detours:
                tab.app.services.publishing.set_publishing(True)
                win(tab, detours := detours - 1)
                wants_entry = True
            case "delete" if wants_entry:
                tab.menu("Duel", "Online settings", "Remove me from the rankings", "Delete")
                wants_entry = False
            case "reload":
                tab = tab.reloaded("")
            case "list":
                tab.set(relays=format_relays([each.url for each in chance.sample(world.relays, 2)]))
        looked(tab)
        world.wait(30)
        if "You are 1st" in tab.text and "As it stood" not in tab.text:
            assert any(holders(world, tab))
        if "Still to be sent" not in settings_text(tab):
            assert_relays_hold_what_is_wanted(world, tab, wants_entry)
    for relay in world.relays:
        relay.is_down, relay.refusal = False, ""
    tab.close_dialog()
    world.wait(7300)
    assert_relays_hold_what_is_wanted(world, tab, wants_entry)


def assert_relays_hold_what_is_wanted(world, tab, wants_entry):
    listed = tab.app.services.relays.urls()
    for relay, holds in zip(world.relays, holders(world, tab), strict=True):
        assert holds == wants_entry or (wants_entry and relay.url not in listed)
