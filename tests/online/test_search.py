"""Finding a stranger or a friend."""

import json
from functools import partial

import pytest

from freecell.engine.deals import UNWINNABLE
from freecell.online.duel import Phase
from freecell.online.events import DUEL, digest
from freecell.online.handshake import Handshake
from freecell.online.identity import introduced, introduction, name_of
from freecell.online.invitations import (
    LASTS,
    format_hosting,
    format_invitation,
    new_hosting,
    parse_hosting,
    parse_invitation,
)
from freecell.online.search import SearchState, find_anyone, host, join
from freecell.online.withdrawal import withdraw_invitation
from tests.fakes import FakeStore, online_store_on
from tests.online.duels import started, strangers
from tests.online.world import FOUL, Phone, World


def invite(phone):
    hosting = new_hosting(phone, phone)
    return hosting, parse_invitation(format_invitation(hosting.invitation))


def test_each_pair_gets_its_own_winnable_deal(world):
    deals = [[duel.save.number for duel in strangers(world)[2:]] for _ in range(5)]
    assert all(ann == bob and ann not in UNWINNABLE for ann, bob in deals)
    assert len({ann for ann, _ in deals}) == 5


def test_an_empty_lobby_is_said_to_be_so_and_the_search_goes_on(world):
    search = find_anyone(Phone(world).pool)
    world.wait(14.9)
    assert search.state is SearchState.SEARCHING
    world.wait(600)
    assert search.state is SearchState.LONELY
    newcomer = find_anyone(Phone(world).pool)
    assert world.wait(2, lambda: search.duel and newcomer.duel)


def test_a_closed_search_pairs_with_nobody_and_falls_silent(world):
    ann = Phone(world)
    search = find_anyone(ann.pool)
    world.wait(1)
    search.close()
    other, closed_at = find_anyone(Phone(world).pool), world.time
    world.wait(60)
    assert search.duel is other.duel is None
    assert all(time < closed_at for time, phone, _ in world.relays[0].written if phone is ann)


def test_a_duel_that_one_player_never_hears_of_is_called_off(world):
    ann, bob = Phone(world), Phone(world)
    for relay in world.relays:  # Ann's side of a duel arrives, and Bob's does not.

        def publish(event, relay=relay, deliver=relay.publish):
            is_bobs = any(phone is bob and each == event for _, phone, each in relay.written)
            if not (is_bobs and event["kind"] == DUEL):
                deliver(event)

        relay.publish = publish
    anns, bobs = find_anyone(ann.pool), find_anyone(bob.pool)
    assert world.wait(5, lambda: bobs.duel)
    world.wait(30)
    assert (anns.duel, bobs.duel.phase, bobs.duel.result) == (None, Phase.CALLED_OFF, None)


def test_a_nonce_that_breaks_its_pledge_is_no_agreement(world):
    agreed, sent = [], []
    handshake = Handshake(
        Phone(world), "b" * 64, "", lambda _, m: sent.append(m), agreed.append, print
    )
    offer = {"step": "offer", "pledge": digest("1" * 32), "nonce": "", "introduction": ""}
    handshake.hear("a" * 64, offer)
    handshake.hear("a" * 64, offer | {"step": "reveal", "nonce": "2" * 32})
    handshake.hear("c" * 64, offer | {"step": "reveal", "nonce": "1" * 32})
    assert agreed == []
    world.wait(60)
    handshake.hear("a" * 64, offer)
    assert len({message["nonce"] for message in sent}) == 1


def test_friends_learn_who_each_other_is_and_the_relays_learn_nothing(world):
    ann, bob, stranger = Phone(world), Phone(world), Phone(world)
    hosting, invitation = invite(ann)
    lobby = find_anyone(stranger.pool)
    anns, bobs = started(
        world, host(ann.pool, hosting, ann.key), join(bob.pool, invitation, bob.key)
    )
    assert (anns.pairing.friend, bobs.opponent_name) == (bob.key.public, name_of(ann.key.public))
    assert lobby.duel is None
    said = json.dumps(
        [event for _, phone, event in world.relays[0].written if phone is not stranger]
    )
    for secret in (hosting.secret, ann.key.public, bob.key.public, "pledge", "playing"):
        assert secret not in said


def test_an_introduction_holds_for_one_alias_only(world):
    ann = Phone(world)
    proof = introduction(ann, ann.key, "a" * 64)
    assert introduced(ann, proof, "a" * 64) == ann.key.public
    assert introduced(ann, proof, "b" * 64) == ""


def test_an_invitation_outlives_the_hosts_page(world):
    ann, bob = Phone(world), Phone(world)
    hosting, invitation = invite(ann)
    host(ann.pool, hosting, ann.key)
    stored = format_hosting(hosting)
    ann.load_page()
    guest = join(bob.pool, invitation, bob.key)
    world.wait(600)
    assert guest.state is SearchState.LONELY
    back = host(ann.pool, parse_hosting(stored), ann.key)
    assert world.wait(2, lambda: back.duel and guest.duel)


@pytest.mark.parametrize("seed", range(10))
def test_of_several_guests_one_plays_and_the_rest_are_told(seed):
    world = World(seed, weather=FOUL)
    ann, *guests = (Phone(world) for _ in range(4))
    hosting, invitation = invite(ann)
    host(ann.pool, hosting, ann.key)
    searches = [join(guest.pool, invitation, guest.key) for guest in guests]
    world.wait(60)
    assert sorted(search.state.value for search in searches) == ["found", "taken", "taken"]
    ann.load_page()
    late = Phone(world)
    search = join(late.pool, invitation, late.key)
    assert world.wait(1, lambda: search.state is SearchState.TAKEN)


def test_an_invitation_over_a_day_old_is_known_to_have_expired(world):
    ann, bob = Phone(world), Phone(world)
    hosting, invitation = invite(ann)
    ann.pool.disconnect()
    world.wait(LASTS - 100)
    guest = join(bob.pool, invitation, bob.key)
    world.wait(99)
    assert guest.state is SearchState.LONELY
    world.wait(62)
    assert guest.state is SearchState.EXPIRED
    late = join(bob.pool, invitation, bob.key)
    assert late.state is SearchState.EXPIRED
    ann.pool.connect()
    hosts = host(ann.pool, hosting, ann.key)
    world.wait(60)
    assert {late.state, hosts.state} == {SearchState.EXPIRED}


def test_a_guest_whose_clock_is_days_ahead_still_meets_the_host(world):
    ann, bob = Phone(world), Phone(world, skew=3 * LASTS)
    hosting, invitation = invite(ann)
    assert started(world, host(ann.pool, hosting, ann.key), join(bob.pool, invitation, bob.key))


def test_a_link_is_dated_by_the_corrected_clock(world):
    ann = Phone(world, skew=-3 * LASTS)
    hosting = new_hosting(ann, ann, clock_error=3 * LASTS)
    assert hosting.invitation.expires_at == world.time + LASTS


def test_a_held_host_starts_no_duel_until_released(world):
    ann, bob = Phone(world), Phone(world)
    hosting, invitation = invite(ann)
    hosts = host(ann.pool, hosting, ann.key)
    world.wait(5)
    hosts.set_held(True)
    guest, held_at = join(bob.pool, invitation, bob.key), world.time
    world.wait(600)
    assert (hosts.state, guest.state) == (SearchState.HELD, SearchState.LONELY)
    assert all(time < held_at for time, phone, _ in world.relays[0].written if phone is ann)
    hosts.set_held(False)
    assert world.wait(2, lambda: hosts.duel and guest.duel)


@pytest.mark.parametrize("hundredths", range(0, 160, 4))
def test_a_host_held_in_the_middle_of_meeting_leaves_no_guest_in_a_duel_alone(world, hundredths):
    ann, bob = Phone(world), Phone(world)
    hosting, invitation = invite(ann)
    hosts, guest = host(ann.pool, hosting, ann.key), join(bob.pool, invitation, bob.key)
    world.wait(hundredths / 100)
    had_started = hosts.duel is not None
    hosts.set_held(True)
    world.wait(60)
    is_playing = bool(guest.duel and guest.duel.phase is Phase.PLAYING)
    assert (hosts.duel is not None, is_playing) == (had_started, had_started)
    if not had_started:
        guest.close()
        hosts.set_held(False)
        started(world, hosts, join(bob.pool, invitation, bob.key))


def test_a_withdrawn_invitation_is_known_to_waiting_guests_and_to_later_ones(world):
    ann, bob, ended = Phone(world), Phone(world), []
    hosting, invitation = invite(ann)
    waiting = join(bob.pool, invitation, bob.key)
    world.wait(30)
    world.relays[0].stop()
    ann.load_page()
    withdraw_invitation(ann.pool, hosting, lambda: ended.append(True))
    world.wait(1)
    assert (ended, waiting.state) == ([True], SearchState.WITHDRAWN)
    ann.pool.disconnect()
    world.wait(3600)
    late = join(bob.pool, invitation, bob.key)
    assert world.wait(1, lambda: late.state is SearchState.WITHDRAWN)
    assert ended == [True]


def test_only_the_host_can_withdraw_an_invitation(world):
    ann, bob, cat = Phone(world), Phone(world), Phone(world)
    hosting, invitation = invite(ann)
    withdraw_invitation(cat.pool, hosting._replace(key=cat.key), int)
    world.wait(5)
    assert started(world, host(ann.pool, hosting, ann.key), join(bob.pool, invitation, bob.key))


def test_withdrawing_while_offline_ends_at_once(world):
    ann, ended = Phone(world), []
    ann.go_offline()
    withdraw_invitation(ann.pool, invite(ann)[0], lambda: ended.append(True))
    assert world.wait(1, lambda: ended)


def hosting_tabs(world):
    """Return a store, and two tabs' searches for its one invitation. The second is in front."""
    store, tabs = online_store_on(FakeStore()), []
    store.keep_hosting(hosting := invite(Phone(world))[0])
    for name in ("behind", "front"):
        phone = Phone(world)
        store.take_invitation(name)
        tabs.append(host(phone.pool, hosting, phone.key, partial(store.claim, hosting, name)))
        world.wait(world.random.uniform(0, 3))
    return store, *tabs


@pytest.mark.parametrize("seed", range(10))
def test_the_tab_in_front_takes_the_duel_and_the_other_knows_where_it_is(seed):
    world = World(seed)
    store, behind, front = hosting_tabs(world)
    guest = Phone(world)
    started(world, front, join(guest.pool, store.hosting().invitation, guest.key))
    assert behind.state is SearchState.ELSEWHERE
    store.end_hosting()
    store.take_invitation("behind")
    world.wait(2)
    assert (behind.state, behind.duel) == (SearchState.TAKEN, None)


def test_a_tab_behind_waits_until_it_comes_to_the_front_again(world):
    store, behind, front = hosting_tabs(world)
    front.close()
    store.release_invitation("front")
    guest = Phone(world)
    search = join(guest.pool, store.hosting().invitation, guest.key)
    assert not world.wait(60, lambda: search.duel)
    store.take_invitation("behind")
    store.release_invitation("front")
    assert world.wait(4, lambda: search.duel and behind.duel)
