import pytest

from freecell.online.identity import name_of
from tests.app.phones import OnlineTab
from tests.app.rankings import looked, win
from tests.app.tab import Tab


def test_three_players_see_one_ranking_although_one_won_offline(world):
    ann, bob, cat = (OnlineTab(world) for _ in range(3))
    cat.device.go_offline()
    counts = [win(ann, 2), win(bob, 2), win(cat)]
    assert looked(ann) == [(1, counts[0]), (1, counts[0])]
    cat.device.is_offline = False
    cat = cat.reloaded("")
    world.wait(10)
    assert not cat.is_connected
    expected = [(1, counts[2]), (2, counts[0]), (2, counts[0])]
    assert [looked(tab) for tab in (ann, bob, cat)] == [expected] * 3
    assert "You are 2nd of 3" in ann.text


def test_a_better_win_replaces_the_entry_and_an_assisted_one_does_not(world):
    tab, onlooker = OnlineTab(world), OnlineTab(world)
    win(tab, 5)
    better = win(tab, 2)
    tab.press("Play again")
    tab.ask_for_answer("Show the answer")
    win(tab)
    assert looked(onlooker) == [(1, better)]


def test_the_page_offers_going_online_at_once_and_then_publishes_an_earlier_win(world):
    tab = OnlineTab(world, online=False)
    moves = win(tab)
    assert (looked(tab), tab.is_connected) == ([], False)
    tab.press("Go online")
    world.wait(5)
    assert looked(OnlineTab(world)) == [(1, moves)]


def test_an_empty_ranking_says_so(world):
    tab = OnlineTab(world)
    assert looked(tab) == []
    assert "Nobody is on this list" in tab.text


def test_the_last_ranking_shows_offline_with_its_age(world):
    tab = OnlineTab(world)
    moves = win(OnlineTab(world))
    looked(tab)
    tab.device.go_offline()
    tab = tab.reloaded("")
    world.wait(7200)
    assert looked(tab) == [(1, moves)]
    assert "You may be offline. As it stood 2 hours ago." in tab.text


def test_the_week_and_the_streaks(world):
    tab = OnlineTab(world)
    moves = win(OnlineTab(world))
    looked(tab)
    for kind, score in (("This week", f"1 day · {moves} moves"), ("Streaks", "1 day")):
        tab.press(kind)
        world.wait(5)
        assert score in tab.text


def test_a_challenge_makes_a_friend_and_the_friends_ranking_has_no_one_else(world):
    ann, bob, stranger = (OnlineTab(world) for _ in range(3))
    counts = [win(ann, 1), win(stranger)]
    ann.menu("Statistics", "History", "Daily", "Share as a challenge")
    bob.follow(ann.device.clipboard.rpartition("#")[2])
    bob.win()
    bob.press(f"Follow {name_of(ann.app.services.online_store.key().public)}")
    assert len(looked(bob)) == 2
    bob.press("Friends")
    world.wait(5)
    assert bob.ranks == [(1, counts[0])]


@pytest.mark.parametrize("is_closed", [False, True])
def test_anothers_line_is_watched_after_closing_or_by_revealing(world, is_closed):
    tab = OnlineTab(world)
    moves = win(OnlineTab(world))
    world.wait(86_400 * is_closed)
    looked(tab)
    if is_closed:
        tab.press("Day before")
        world.wait(5)
    tab.press("1 ")
    if not is_closed:
        tab.press("Show the answer")
    assert tab.watched.length == moves


def test_publishing_can_be_stopped_and_entries_deleted(world):
    tab, onlooker = OnlineTab(world), OnlineTab(world)
    win(tab, 1)
    tab.menu("Duel", "Online settings", "Remove me from the rankings", "Delete")
    world.wait(30)
    win(tab)
    assert looked(onlooker) == []


def test_the_backup_carries_the_key_and_says_so_but_not_the_consent(world):
    old, new = OnlineTab(world), Tab()
    win(old)
    old.menu("Statistics", "Backup", "Export")
    assert "Keep the file to yourself" in old.text
    new.device.file = old.device.file
    new.menu("Statistics", "Backup", "Import a file")
    assert new.app.services.online_store.key() == old.app.services.online_store.key()
    assert not new.settings.online


def test_a_win_that_found_no_room_is_published_with_another_tabs(world):
    tab, onlooker = OnlineTab(world), OnlineTab(world)
    tab.device.go_offline()
    tab.store.is_full = True
    moves = win(tab)
    tab.store.is_full = False
    other = OnlineTab(world, "daily=2027-01-16", tab.store)
    other.win()
    tab.device.is_offline = False
    world.wait(120)
    assert looked(onlooker) == [(1, moves)]
    world.wait(86_400)
    assert looked(onlooker) == [(1, other.game.move_count)]
