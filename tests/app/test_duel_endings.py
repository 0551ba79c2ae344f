"""A duel always ends clearly."""

import pytest

from freecell.online.computer import LEVEL_SECONDS, Level
from tests.app.duels import WIN, invited, outcomes, started
from tests.app.phones import OnlineTab


def history(tab):
    tab.menu("Statistics", "History")
    return tab.text


def test_a_win_against_a_closed_tab_is_counted_as_not_final_and_stays(world, strangers):
    ann, bob = strangers
    bob.device.load_page()
    ann.play(WIN)
    world.wait(25)
    assert (ann.outcomes, "This may change" in ann.text) == (["won"], True)
    ann = ann.reloaded()
    assert outcomes(world, ann) == ["won"]
    ann.press("Leave")
    ann.menu("Duel")
    assert ("Back to your duel" in ann.text, "1 result is not final." in ann.text) == (False, True)
    assert "Won · not final" in history(ann)


def both_think_that_they_won(world, ann, bob):
    bob.device.go_offline()
    bob.play(WIN)
    world.wait(5)
    ann.play(WIN)
    world.wait(25)
    ann.press("Leave")
    assert (ann.outcomes, bob.outcomes) == (["won"], ["won"])
    return ann, bob


def test_a_result_that_was_left_is_corrected_when_the_other_end_arrives(world, strangers):
    ann, bob = both_think_that_they_won(world, *strangers)
    ann.device.load_page()
    bob.device.is_offline = False
    bob.app.wake()
    world.wait(60)
    ann = ann.reloaded("")
    assert world.wait(30, lambda: "counts as a loss" in ann.text)
    assert (ann.outcomes, bob.outcomes, "not final" in history(ann)) == (["lost"], ["won"], False)


def test_a_player_who_is_stuck_can_leave_and_the_result_follows(world, stuck_duellist):
    ann, bob = stuck_duellist
    ann.press("Leave")
    assert (ann.session.mode.name, ann.outcomes, ann.unfinished) == ("solo", [], [])
    bob.menu("Resign", "Resign")
    assert world.wait(30, lambda: "counts as a win" in ann.text)
    assert (ann.outcomes, bob.outcomes) == (["won"], ["lost"])


def test_resigning_asks_first(world, strangers):
    ann, _ = strangers
    ann.menu("Resign")
    assert "as a loss" in ann.text
    ann.press("Play on")
    assert (outcomes(world, ann), ann.is_racing, ann.page.sheet) == ([], True, None)


def test_a_rematch_after_going_offline_asks_to_go_online(world, strangers):
    ann, bob = strangers
    ann.play(WIN)
    outcomes(world, ann, bob)
    ann.menu("Duel", "Online settings", "Go offline")
    ann.press("Rematch")
    world.wait(30)
    assert (ann.is_connected, "may have left" in ann.text) == (False, False)
    ann.press("Go online")
    world.wait(5)
    bob.press("Accept rematch")
    started(world, ann, bob)


def test_a_rematch_and_leaving_leave_nothing_of_either_duel_behind(world, strangers):
    ann, bob = strangers
    ann.menu("Resign", "Resign")
    outcomes(world, ann, bob)
    for tab in (ann, bob):
        tab.press("Rematch" if tab is ann else "Accept rematch")
        world.wait(3)
    started(world, ann, bob)
    ann.play(WIN)
    outcomes(world, ann, bob)
    ann.follow("deal=5")
    world.wait(60)
    assert (sorted(ann.outcomes), ann.profile.duels.open(), ann.is_connected) == (
        ["lost", "won"],
        {},
        False,
    )


def test_the_tab_in_front_takes_an_invited_duel_and_the_other_says_where_it_is(world):
    behind, link = invited(world)
    behind.app.set_visible(False)
    front = OnlineTab(world, "", behind.store)
    world.wait(2)
    assert "another tab" in behind.text
    guest = OnlineTab(world, link)
    started(world, front, guest)
    world.wait(2)
    assert (behind.is_racing, "ended in another tab" in behind.text) == (False, True)


def test_coming_back_to_the_first_tab_brings_the_invitation_back(world):
    first, link = invited(world)
    second = OnlineTab(world, "", first.store)
    first.app.set_visible(True)
    world.wait(2)
    started(world, first, OnlineTab(world, link))
    assert not second.is_racing


def test_a_host_who_follows_their_own_link_goes_on_waiting_for_their_friend(world):
    host, link = invited(world)
    host.follow(link)
    assert "Waiting for your friend…" in host.text
    host = host.reloaded(link)
    world.wait(60)
    assert "This is your own invitation." in host.text
    host.press("Wait here instead")
    started(world, host, OnlineTab(world, link))


def test_two_windows_of_one_browser_can_race_by_an_invitation(world):
    host, link = invited(world)
    started(world, host, OnlineTab(world, link, host.store))


def test_an_invitation_over_a_day_old_has_expired_for_both(world):
    host, link = invited(world)
    host.device.load_page()
    world.wait(86_400 + 120)
    assert "This invitation has expired." in OnlineTab(world, link).text
    host = host.reloaded("duel")
    host.press("Play with a friend")
    assert link not in host.attribute("data-invite")[0]


def test_the_link_of_a_finished_duel_shows_each_player_their_result(world):
    host, link = invited(world)
    guest = OnlineTab(world, link)
    started(world, host, guest)
    guest.play(WIN)
    outcomes(world, host, guest)
    for tab, outcome in ((guest, "won"), (host, "lost")):
        tab.press("Leave")
        again = tab.reloaded(link)
        assert (outcomes(world, again), "Someone else" in again.text) == ([outcome], False)


def test_the_link_of_a_duel_in_progress_leads_each_player_back_to_it(world):
    host, link = invited(world)
    guest = OnlineTab(world, link)
    for tab in started(world, host, guest):
        tab.follow(link)
        world.wait(10)
        assert (tab.is_racing, tab.page.sheet) == (True, None)


@pytest.mark.parametrize("level", LEVEL_SECONDS)
def test_the_computer_plays_at_the_level_that_is_chosen(world, level):
    tab = OnlineTab(world, "duel")
    tab.enter("Its speed", level)
    tab.press("Play the computer")
    tab.device.think()
    started(world, tab)
    seconds = tab.profile.duels.records.get(tab.session.save.id)["plan"][1][-1] / 1000
    assert 0.8 < seconds / LEVEL_SECONDS[Level(level)] < 1.25


def test_a_nickname_stands_for_a_friend_in_duels_and_travels_in_a_backup(world):
    host, link = invited(world)
    guest = OnlineTab(world, link)
    started(world, host, guest)
    host.menu("Resign", "Resign")
    world.wait(10)
    guest.press("Follow", "Leave")
    friend = host.app.services.online_store.key().public
    guest.menu("Duel", "Online settings", guest.app.services.online_store.following.name_of(friend))
    guest.enter("Nickname", "<b>Gran</b>")
    assert "<b>Gran</b>" in guest.reloaded(link).text
    guest.menu("Statistics", "Backup", "Export")
    other = OnlineTab(world)
    other.import_file(guest.device.file)
    assert other.app.services.online_store.following.name_of(friend) == "<b>Gran</b>"


def test_with_no_room_leaving_a_duel_does_not_lose_it(world, stuck_duellist):
    ann, bob = stuck_duellist
    ann.store.is_full = True
    ann.press("Leave")
    ann.store.is_full = False
    ann = ann.reloaded("deal=5")
    bob.menu("Resign", "Resign")
    world.wait(700)
    ann.app.wake()
    assert world.wait(100, lambda: ann.outcomes == ["won"])


def test_a_correction_that_finds_no_room_is_made_again(world, strangers):
    ann, bob = both_think_that_they_won(world, *strangers)
    ann.store.is_full = True
    bob.device.is_offline = False
    bob.app.wake()
    world.wait(60)
    ann.store.is_full = False
    ann = ann.reloaded("")
    assert world.wait(200, lambda: ann.outcomes == ["lost"])


def test_the_duel_page_tells_of_a_duel_that_was_left_and_then_counts_it(world, stuck_duellist):
    ann, bob = stuck_duellist
    ann.press("Leave")
    ann.menu("Duel")
    assert "1 result is not final." in ann.text
    bob.menu("Resign", "Resign")
    assert world.wait(30, lambda: "You have won 1," in ann.text and "not final" not in ann.text)


def test_a_rematch_that_was_asked_before_going_offline_can_be_asked_again(world, strangers):
    ann, bob = strangers
    ann.menu("Resign", "Resign")
    outcomes(world, ann, bob)
    ann.press("Rematch")
    ann.menu("Duel", "Online settings", "Go offline")
    world.wait(60)
    ann.press("Rematch", "Go online")
    world.wait(3)
    assert "may have left" not in ann.text
    bob.press("Accept rematch")
    started(world, ann, bob)


def test_new_words_during_a_rematchs_countdown_leave_the_duel_alone(world, strangers):
    ann, bob = strangers
    bob.menu("Resign", "Resign")
    outcomes(world, ann, bob)
    ann.press("Rematch")
    world.wait(3)
    bob.press("Accept rematch")
    assert world.wait(30, lambda: "Your rival is" in ann.text)
    ann.set(language="en")
    started(world, ann, bob)


def test_an_invitation_that_a_second_tab_lets_go_comes_back(world):
    first, link = invited(world)
    OnlineTab(world, "", first.store).close_dialog()
    world.wait(2)
    started(world, first, OnlineTab(world, link))
