"""A count to beat, following, and a ranking with few people in it."""

import pytest

from freecell.engine.deals import deal
from freecell.player.daily import date_at, deal_for
from tests.app.phones import OnlineTab
from tests.app.rankings import TODAY, looked, win
from tests.fakes import NOON
from tests.online.world import World


@pytest.fixture
def world():
    return World()


def shared(tab):
    tab.press("Share")
    return tab.device.clipboard.partition("#")[2]


def test_a_count_goes_to_a_friend_and_their_answer_comes_back_with_no_relay(world):
    ann, bob = OnlineTab(world, agrees=False), OnlineTab(world, agrees=False)
    hers = win(ann, detours=2)
    bob.follow(shared(ann))
    assert (f"Beat {hers}" in bob.line, bob.page.link, bob.results) == (True, TODAY, [])
    bob = bob.reloaded(TODAY)
    assert f"Beat {hers}" in bob.line
    win(bob)
    assert bob.text.startswith("You won by 4 moves")
    answer = shared(bob)
    assert f"I beat your {hers}." in bob.device.clipboard
    ann.follow("new")
    ann.follow(answer)
    assert "They won by 4 moves." in ann.text
    assert not any(relay.written for relay in world.relays)


@pytest.mark.parametrize("agrees", [False, True])
def test_a_players_own_link_is_no_rival(world, agrees):
    win(ann := OnlineTab(world, agrees=agrees))
    ann.follow(shared(ann))
    assert ("Beat" in ann.line, "Their moves" in ann.text) == (False, False)


@pytest.mark.parametrize("rest", ["&beat=11", "&beat=", "&by=ab", "&beat=<b>", "&beat=123456"])
def test_a_count_that_was_cut_short_still_opens_the_daily(world, rest):
    tab = OnlineTab(world, TODAY + rest, agrees=False)
    assert (tab.session.save.day, "Beat" in tab.line) == (date_at(NOON), False)


def test_a_newcomer_who_was_sent_a_count_is_first_told_how_to_move(world):
    tab = OnlineTab(world, f"{TODAY}&beat=116", agrees=False, welcomed=False)
    assert (tab.text.startswith("Build four piles"), "Beat 116" in tab.line) == (
        True,
        True,
    )


def test_a_win_with_help_sends_no_count(world):
    ann = OnlineTab(world, TODAY, agrees=False)
    ann.session.assist(ann.game)
    win(ann)
    assert (shared(ann), "with help" in ann.device.clipboard) == (TODAY, True)


def test_a_link_names_a_ranked_player_whose_counts_then_show_on_the_daily_page(world):
    ann, bob = OnlineTab(world), OnlineTab(world, agrees=False)
    moves = win(ann)
    bob.follow(shared(ann))
    bob.press("Follow")
    name = bob.profile.following.name_of(*bob.profile.following.players())
    bob.follow("daily")
    world.wait(5)
    assert name not in bob.text
    bob.press("See how your friends did", "Go online")
    bob.follow("daily")
    world.wait(5)
    assert f"Friends {name} {moves} moves" in bob.text


def test_a_small_ranking_has_marks_an_invitation_and_follow_on_each_row(world):
    ann, bob = OnlineTab(world), OnlineTab(world)
    moves = win(ann)
    bob.profile.pars.keep(deal(deal_for(date_at(NOON))), par := moves * 3 // 4)
    assert len(looked(bob)) == 1
    order = f"Par {par} moves", "Three stars", f"{moves} moves", "Two stars"
    assert sorted(order, key=bob.text.index) == list(order)
    bob.press("Follow")
    assert len(bob.profile.following.players()) == 1
    bob.press("Follow", "Invite a friend")
    assert (bob.profile.following.players(), bob.device.clipboard.endswith(TODAY)) == ([], True)
