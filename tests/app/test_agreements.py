"""Nothing leaves a device without the agreement that covers it."""

import json
import random

import pytest

from freecell.app.links import parse_link
from freecell.online.events import DAILY, DELETION, DUEL, LEADERBOARD, LOBBY
from tests.app.phones import OnlineTab
from tests.app.rankings import TODAY, looked, win
from tests.fakes import FakeStore
from tests.online.world import World
from tests.released.samples import sample
from tests.tables import DEAL_1_WIN

NOTHING = [[], [], []]


def newcomer(world, fragment=""):
    return OnlineTab(world, fragment, online=False, rankings=False)


def listed(world):
    """Return the rows that another player sees, in each of the three rankings."""
    onlooker, tables = OnlineTab(world, "ranking"), []
    for period in ("Day", "This week", "Streaks"):
        onlooker.press(period)
        world.wait(5)
        tables.append(onlooker.ranks)
    return tables


def kinds_sent(world, tab, since=0):
    written = (each for relay in world.relays for each in relay.written)
    return {event["kind"] for at, phone, event in written if phone is tab.device and at > since}


def test_going_online_for_a_duel_puts_no_win_in_the_rankings(world):
    tab = newcomer(world)
    win(tab)
    tab.menu("Duel", "Play online")
    assert "Daily" not in tab.text
    tab.press("Go online")
    world.wait(30)
    win(tab)
    world.wait(600)
    assert (kinds_sent(world, tab), looked(tab)) == ({LOBBY}, [])
    assert "Everyone can see" in tab.text


def test_joining_the_rankings_is_no_agreement_to_duels(world):
    tab = newcomer(world, "ranking")
    tab.press("Go online")
    tab.menu("Duel", "Play online")
    world.wait(30)
    assert ("Go online" in tab.text, kinds_sent(world, tab)) == (True, set())


@pytest.mark.parametrize("state", ["duels only", "joined", "left"])
def test_a_challenge_names_only_a_sender_who_is_in_the_rankings(world, state):
    tab = OnlineTab(world, "duel", autoplay=False, rankings=state != "duels only")
    tab.press("Play with a friend")
    tab.app.services.publishing.set_publishing(state != "left")
    tab.follow("deal=1")
    tab.play(DEAL_1_WIN)
    tab.press("Share")
    assert bool(parse_link(tab.device.clipboard.rpartition("#")[2]).key) == (state == "joined")


def from_1_1(world, **outbox):
    keys = json.loads(sample("1.1/storage.json"))
    keys["freecell.outbox"] = json.dumps(json.loads(keys["freecell.outbox"]) | outbox)
    keys["freecell.settings"] = keys["freecell.settings"].replace(',"language":"de"', "")
    world.wait(200)
    return OnlineTab(world, "deal=2", FakeStore(keys), agrees=False)


def test_a_player_of_1_1_stays_in_the_rankings_and_is_told_once(world):
    tab = from_1_1(world)
    assert "in the public rankings" in tab.text
    tab.play("1a")
    world.wait(60)
    assert ("public rankings" in tab.reloaded().text, listed(world)[0]) == (False, [(1, 118)])


def test_they_can_leave_in_one_step(world):
    tab = from_1_1(world)
    world.wait(60)
    tab.press("Leave the rankings")
    world.wait(60)
    assert (listed(world), "public rankings" in tab.reloaded().text) == (NOTHING, False)


@pytest.mark.parametrize("outbox", [{"is_publishing": False}, {"receipts": {}}])
def test_a_player_of_1_1_who_was_not_in_the_rankings_is_not_put_there(world, outbox):
    tab = from_1_1(world, **outbox)
    world.wait(60)
    assert ("public rankings" in tab.text, listed(world)) == (False, NOTHING)


@pytest.mark.parametrize("way", [("Remove me from the rankings", "Delete"), ("Put my Daily",)])
def test_leaving_from_online_settings_sends_no_win_that_was_waiting(world, way):
    tab = OnlineTab(world)
    tab.device.go_offline()
    win(tab)
    tab.device.is_offline = False
    tab.menu("Settings", "Online settings")
    world.wait(30)
    tab.press(*way)
    world.wait(4000)
    assert not kinds_sent(world, tab) & {DAILY, LEADERBOARD}


def test_someone_who_has_gone_offline_can_still_delete_their_entries_and_unfollow(world):
    tab = OnlineTab(world)
    win(tab)
    world.wait(30)
    tab.profile.following.follow("ab" * 32)
    tab.menu("Settings", "Online settings", "Go offline")
    name = tab.profile.following.name_of("ab" * 32)
    tab.menu("Settings", "Online settings", name, "Stop following")
    assert (tab.profile.following.players(), tab.is_connected) == ([], False)
    tab.press("Remove me from the rankings", "Delete")
    world.wait(60)
    assert listed(world) == NOTHING


def test_deleting_a_daily_win_takes_it_out_of_every_ranking(world):
    tab = OnlineTab(world)
    longer = win(tab, detours=1)
    win(tab)
    for left in ([[(1, longer)]] * 3, NOTHING):
        tab.menu("Statistics", "History", "Daily", "Delete this result", "Delete")
        world.wait(120)
        assert listed(world) == left


def test_a_deletion_that_a_backup_brings_does_so_too(world):
    tab, other = OnlineTab(world), newcomer(world)
    win(tab)
    other.import_file(tab.export())
    other.profile.results.delete(*other.results)
    tab.import_file(other.export())
    world.wait(120)
    assert listed(world) == NOTHING


def test_someone_who_has_left_sees_that_and_no_entry_as_their_own(world):
    tab = OnlineTab(world)
    moves = win(tab)
    world.wait(30)
    tab.app.services.publishing.set_publishing(False)
    assert looked(tab) == [(1, moves)]
    assert "You have left the rankings." in tab.text
    assert not any(words in tab.text for words in ("(you)", "You are"))
    tab.press("Join again")
    world.wait(5)
    assert "You are 1st" in tab.text


def test_the_page_says_why_a_late_win_is_absent(world):
    tab = OnlineTab(world, TODAY)
    world.wait(86_400 + 60)
    win(tab)
    tab.press("Rankings")
    world.wait(5)
    assert (tab.ranks, "came too late" in tab.text) == ([], True)


def test_closing_a_game_from_a_row_returns_to_that_ranking(world):
    tab = OnlineTab(world)
    moves = win(tab)
    world.wait(86_400)
    looked(tab)
    tab.press("Day before")
    world.wait(5)
    tab.press("1 ")
    tab.app.commands.go_back()
    world.wait(5)
    assert tab.ranks == [(1, moves)]


@pytest.mark.parametrize("seed", range(6))
def test_through_any_play_each_event_has_its_agreement(seed):
    chance, world = random.Random(seed), World(seed)
    world.relays[0].cuts_answers, world.relays[1].lag = True, 3
    tab, rival, detours = newcomer(world), OnlineTab(world, "duel"), 9
    rival.set(relays="\n".join(relay.url for relay in world.relays[1:3]))
    rival.press("Play online")
    allowed = set()
    for _ in range(10):
        since = world.time
        match chance.choice(["win", "win", "duel", "rankings", "leave", "offline", "reload"]):
            case _ if tab.is_racing:
                tab.menu("Resign", "Resign")
            case "win" if detours:
                win(tab, detours := detours - 1)
            case "duel":
                tab.menu("Duel", "Play online")
                tab.press(*["Go online"] * (LOBBY not in allowed))
                allowed |= {LOBBY, DUEL, DELETION}
            case "rankings":
                tab.follow("ranking")
                world.wait(5)
                tab.press(*(each for each in ("Go online", "Join again") if each in tab.text))
                allowed |= {DAILY, LEADERBOARD, DELETION}
            case "leave" if DAILY in allowed:
                tab.menu("Settings", "Online settings", "Put my Daily")
                allowed, since = allowed - {DAILY, LEADERBOARD}, world.time
            case "offline" if allowed:
                tab.menu("Settings", "Online settings", "Go offline")
                allowed, since = set(), world.time
            case "reload":
                tab = tab.reloaded("")
        world.wait(40)
        assert kinds_sent(world, tab, since) <= allowed
