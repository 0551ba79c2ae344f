import pytest

from freecell.player.modes import COMPUTER_RACE, DUEL
from tests.app.duels import WIN, invited, outcomes, started
from tests.app.phones import OnlineTab


def test_nothing_connects_until_the_player_agrees_or_after_they_leave(world):
    tab = OnlineTab(world, "duel", online=False)
    tab.press("Online settings", "Servers")
    tab.menu("Duel", "Play online")
    world.wait(30)
    assert ("internet address" in tab.text, tab.device.links[4:]) == (True, [])
    assert not tab.is_connected
    tab.press("Go online")
    assert tab.is_connected
    tab.press("Stop looking")
    world.wait(1)
    assert not tab.is_connected


def test_the_cards_and_the_mode_wait_for_the_countdown(world):
    first, second = OnlineTab(world, "deal=5"), OnlineTab(world, "duel")
    first.menu("Duel", "Play online")
    second.press("Play online")
    assert world.wait(30, lambda: "Your rival is" in first.text)
    assert (first.game.number, first.view.drawn.table["mode"]) == (5, "solo")
    started(world, first)
    assert (first.game.number, first.view.drawn.table["mode"], first.page.sheet) == (
        1,
        "duel",
        None,
    )


def test_a_reload_during_the_countdown_uncovers_the_table_when_it_ends(world):
    ann, bob = OnlineTab(world, "duel"), OnlineTab(world, "duel")
    for tab in (ann, bob):
        tab.press("Play online")
    assert world.wait(30, lambda: "Your rival is" in ann.text)
    ann = ann.reloaded()
    assert "Your rival is" in ann.text
    started(world, ann)
    assert ann.page.sheet is None


def test_a_duel_has_autoplay_a_live_count_and_no_undo_or_hint(world, strangers):
    ann, bob = strangers
    ann.keys("6a 6b u z i n")
    world.wait(60.5)
    assert (ann.game.move_count, ann.marked("data-hint"), ann.view.drawn.usable) == (
        5,
        set(),
        ("menu", "daily"),
    )
    assert (bob.view.drawn.stats["opponent"], bob.view.clock) == ("3", "7:00")


def test_a_win_shows_on_both_screens_and_is_recorded_once(world, strangers):
    ann, bob = strangers
    ann.play(WIN)
    assert outcomes(world, ann, bob) == ["won", "lost"]
    assert "Home Moves Time You 0 0 –" in bob.text
    bob.keys("1a")
    assert bob.actions == []
    bob.press("Their game")
    assert bob.watched.length == ann.game.move_count
    ann = ann.reloaded()
    assert outcomes(world, ann) == ["won"]
    ann.press("Leave")
    assert [(each.mode, each.outcome) for each in ann.results + bob.results] == [
        *((DUEL, "won"), (DUEL, "lost"))
    ]
    world.wait(10)
    assert not ann.is_connected
    assert not ann.profile.duels.open()


@pytest.mark.parametrize(
    ("anns", "bobs", "expected"),
    [
        ("6a 6b", "1a", ["won", "lost"]),
        ("1a 2b", "1a", ["lost", "won"]),
        ("1a", "2a", ["draw"] * 2),
    ],
)
def test_at_eight_minutes_cards_decide_and_then_moves(world, strangers, anns, bobs, expected):
    for tab, moves in zip(strangers, (anns, bobs), strict=True):
        tab.play(moves)
    world.wait(465)
    assert outcomes(world, *strangers) == []
    assert outcomes(world, *strangers) == expected
    assert "Home Moves You" in strangers[0].text


def test_resigning_and_a_rematch(world, strangers):
    ann, bob = strangers
    ann.play("1a")
    ann.menu("Resign", "Resign")
    assert outcomes(world, ann, bob) == ["lost", "won"]
    ann.press("Rematch")
    world.wait(5)
    bob.press("Accept rematch")
    started(world, ann, bob)
    assert (ann.actions, ann.page.panel, len(ann.results), ann.unfinished) == (
        [],
        None,
        1,
        [],
    )


def test_a_request_for_a_rematch_is_told_to_someone_who_is_watching_the_game(world, strangers):
    ann, bob = strangers
    ann.play(WIN)
    outcomes(world, ann, bob)
    bob.press("Their game")
    ann.press("Rematch")
    assert world.wait(10, lambda: "asks for a rematch" in bob.text)


def test_a_rematch_that_nobody_answers_says_so_and_offers_a_new_duel(world, strangers):
    ann, bob = strangers
    bob.menu("Resign", "Resign", "Leave")
    outcomes(world, ann)
    ann.press("Rematch")
    assert world.wait(16, lambda: "may have left" in ann.text)
    ann.press("New duel", "Play online")


@pytest.mark.parametrize("fragment", ["", "deal=617", "daily"])
def test_an_invitation_survives_a_reload_whatever_the_address_was(world, fragment):
    host = OnlineTab(world, fragment)
    host.menu("Duel", "Play with a friend")
    link = host.attribute("data-invite")
    host = host.reloaded()
    assert host.attribute("data-invite") == link
    host.close_dialog()
    assert host.reloaded().page.sheet is None


def test_a_guest_reads_the_rules_before_agreeing_to_go_online(world):
    guest = OnlineTab(world, invited(world)[1], online=False)
    assert guest.text.startswith("A friend wants a duel. You both play the same deal")


@pytest.mark.parametrize("fragment", [None, ""])
def test_a_reload_resumes_the_duel_while_its_clock_runs_on(world, strangers, fragment):
    ann, bob = strangers
    ann.play(WIN[:9])
    ann.device.load_page()
    world.wait(120)
    ann = ann.reloaded(fragment)
    assert (ann.is_racing, ann.view.clock) == (True, "6:00")
    ann.play(WIN[9:])
    assert outcomes(world, ann, bob) == ["won", "lost"]


def test_a_link_in_mid_duel_leaves_the_duel_waiting(world, strangers):
    ann, _ = strangers
    ann.play("1a")
    ann.follow("deal=9")
    world.wait(5)
    assert (ann.is_connected, ann.view.drawn.table["race"]) == (False, "0")
    ann.menu("Duel", "Back to your duel")
    assert (ann.is_racing, ann.actions) == (True, ["1a"])


def test_an_invitation_outlives_the_hosts_page_and_a_third_person_is_told(world):
    host, link = invited(world)
    host.device.load_page()
    guest = OnlineTab(world, link + ".", online=False)
    guest.press("Go online")
    world.wait(40)
    host = host.reloaded("")
    started(world, host, guest)
    third = OnlineTab(world, link)
    assert world.wait(30, lambda: "Someone else took" in third.text)
    assert guest.reloaded(link).is_racing


def test_two_windows_of_one_browser_can_duel_and_each_reloads_its_own_side(world):
    host, link = invited(world)
    guest = OnlineTab(world, link, host.store)
    started(world, host, guest)
    host.play("1a")
    guest.play("2a")
    assert (host.reloaded().actions, guest.reloaded().actions) == (["1a"], ["2a"])


def test_a_duel_that_a_second_tab_shows_is_left_to_the_one_that_plays(world, strangers):
    ann, bob = strangers
    idle = OnlineTab(world, "", ann.store)
    ann.play(WIN)
    assert outcomes(world, ann, bob) == ["won", "lost"]
    assert ("another tab" in idle.text, len(ann.results)) == (True, 1)


def test_a_friend_can_be_followed_after_the_duel(world):
    host, link = invited(world)
    guest = OnlineTab(world, link)
    started(world, host, guest)
    host.menu("Resign", "Resign")
    world.wait(10)
    guest.press("Follow")
    assert guest.app.services.online_store.following.players() == [
        host.app.services.online_store.key().public
    ]


def test_an_empty_lobby_says_so_and_offers_the_computer_which_is_labelled(world):
    tab = OnlineTab(world, "duel")
    tab.press("Play online")
    world.wait(16)
    assert "Nobody else is here" in tab.text
    tab.press("Play the computer")
    tab.device.think()
    started(world, tab)
    assert tab.view.drawn.stats["rival"] == "Computer"
    stranger = OnlineTab(world, "duel")
    stranger.press("Play online")
    assert not world.wait(60, lambda: "Waiting for them" in stranger.text)
    stranger.press("Stop looking")
    world.wait(480)
    assert outcomes(world, tab) == ["lost"]
    assert [result.mode for result in tab.results] == [COMPUTER_RACE]


def test_with_every_relay_down_the_screen_says_so_within_ten_seconds(world):
    for relay in world.relays:
        relay.is_mute = True
    tab = OnlineTab(world, "duel")
    tab.press("Play online")
    assert world.wait(10, lambda: "There is no connection" in tab.text)


def test_a_garbled_invitation_or_duel_gets_a_sentence(world, strangers):
    assert (
        OnlineTab(world, "invite=1abc").text
        == "That link is cut short or altered; ask for it again."
    )
    ann, _ = strangers
    key = f"freecell:duels.{ann.session.save.id[:2]}"
    ann.store[key] = ann.store[key].replace('"pairing":["', '"pairing":["x')
    ann.store.disk.clear()
    ann = ann.reloaded()
    assert ("could not be opened" in ann.text, ann.session.mode.name) == (True, "solo")


def test_the_player_can_edit_the_relays(world):
    tab = OnlineTab(world, "duel")
    tab.press("Online settings", "Servers")
    tab.enter("One address", "https://example.org")
    assert "Expected a server" in tab.text
    tab.enter("One address", world.relays[2].url)
    world.wait(1)
    assert tab.attribute("data-state") == ["up"]
    assert [bool(relay.links) for relay in world.relays] == [False, False, True, False]


def test_word_that_the_player_is_stuck_returns_after_a_refused_undo(world, stuck_duellist):
    ann, _ = stuck_duellist
    ann.keys("u")
    assert ann.page.toast == "Moves cannot be taken back in this game."
    world.wait(5)
    assert ann.page.toast.startswith("You are stuck")


def test_a_duel_whose_time_has_run_out_is_not_listed_and_is_settled_unseen(world, strangers):
    ann, _ = strangers
    ann.follow("deal=9")
    assert len(ann.unfinished) == 1
    world.wait(600)
    assert ann.unfinished == []
    ann.menu("Duel")
    assert "Back to your duel" not in ann.text
    world.wait(30)
    assert ann.outcomes == ["draw"]
