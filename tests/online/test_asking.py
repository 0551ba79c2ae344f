"""A long search, whose player may have gone on to another game and must be asked."""

from bisect import bisect_left
from itertools import pairwise

import pytest

from freecell.online.events import LOBBY, digest
from freecell.online.handshake import ANSWER_TIME, Handshake
from freecell.online.relay import ROUTINE_GAP
from freecell.online.search import LONGEST_SEARCH, SearchState, find_anyone
from freecell.online.seekers import LEFT_ALONE
from tests.online.duels import started
from tests.online.world import Phone, World

ASKING, OTHER_IS_ASKED = SearchState.ASKING, SearchState.OTHER_IS_ASKED
LOOKING = {SearchState.SEARCHING, SearchState.LONELY}


def searching(world, *, is_watching, phone=None):
    """Return a search that keeps the states it has been in."""
    search = find_anyone((phone or Phone(world)).pool)
    search.states = []
    search.on_change = lambda: search.states.append(search.state)
    search.set_watching(is_watching)
    return search


@pytest.fixture(params=["Ann offers", "Bob offers"])
def meeting(request, world):
    """Return Ann's and Bob's searches. Whoever was there first hears the other call, and offers."""

    def meet(*, bob_watches):
        watching = [False, bob_watches][:: 1 if request.param == "Ann offers" else -1]
        first = searching(world, is_watching=watching[0])
        world.wait(20)
        second = searching(world, is_watching=watching[1])
        world.wait(2)
        return (first, second) if request.param == "Ann offers" else (second, first)

    return meet


def test_only_the_player_who_is_not_watching_is_asked(world, meeting):
    ann, bob = meeting(bob_watches=True)
    assert (ann.state, bob.state) == (ASKING, OTHER_IS_ASKED)
    world.wait(ann.seconds_to_answer() - 0.1)
    assert (ann.state, ann.duel, bob.duel) == (ASKING, None, None)
    ann.accept()
    assert world.wait(1, lambda: ann.duel and bob.duel)
    assert ASKING not in bob.states
    assert ann.duel.countdown() == pytest.approx(bob.duel.countdown(), abs=0.2)


@pytest.mark.parametrize("order", [1, -1])
def test_two_who_are_not_watching_are_asked_together_and_both_must_accept(world, meeting, order):
    first, second = meeting(bob_watches=False)[::order]
    assert first.state is second.state is ASKING
    first.accept()
    world.wait(12)
    assert (first.state, second.state) == (OTHER_IS_ASKED, ASKING)
    second.accept()
    assert world.wait(1, lambda: first.duel and second.duel)


@pytest.mark.parametrize("bob_watches", [True, False])
def test_a_decline_frees_the_other_at_once_and_is_never_asked_again(world, meeting, bob_watches):
    ann, bob = meeting(bob_watches=bob_watches)
    ann.decline()
    world.wait(0.5)
    assert {ann.state, bob.state} <= LOOKING
    world.wait(1000)
    assert (ann.states.count(ASKING), bob.states.count(ASKING)) == (1, not bob_watches)
    ann.close()
    bob.set_watching(True)
    assert started(world, bob, searching(world, is_watching=True))


def test_silence_frees_both_and_they_are_asked_again_after_a_while(world, meeting):
    ann, bob = meeting(bob_watches=True)
    world.wait(ANSWER_TIME)
    assert {ann.state, bob.state} <= LOOKING
    ann.accept()
    assert not world.wait(LEFT_ALONE - 5, lambda: ann.state not in LOOKING)
    assert world.wait(45, lambda: ann.state is ASKING)
    ann.accept()
    assert started(world, ann, bob)


@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize(("way", "seconds"), [("close", 0.5), ("hold", 0.5), ("vanish", 12)])
def test_a_player_who_leaves_frees_the_other(world, meeting, leaver, way, seconds):
    searches = meeting(bob_watches=True)
    gone, left = searches[leaver], searches[1 - leaver]
    ways = {"close": gone.close, "hold": lambda: gone.set_held(True)}
    ways.get(way, gone._pool.device.load_page)()
    world.wait(seconds)
    assert left.state in LOOKING


def test_a_player_who_stops_watching_while_the_other_is_asked_is_asked_too(world, meeting):
    ann, bob = meeting(bob_watches=True)
    world.wait(10)
    bob.set_watching(False)
    ann.accept()
    world.wait(ANSWER_TIME - 1)
    assert (bob.state, ann.duel, bob.duel) == (ASKING, None, None)
    bob.accept()
    assert started(world, ann, bob)


def test_coming_back_to_watch_is_a_yes(world, meeting):
    ann, bob = meeting(bob_watches=True)
    ann.set_watching(True)
    assert world.wait(1, lambda: ann.duel and bob.duel)


def test_a_player_who_missed_a_question_is_found_once_they_watch_again(world, meeting):
    ann, bob = meeting(bob_watches=True)
    world.wait(ANSWER_TIME)
    bob.close()
    cat = searching(world, is_watching=True)
    assert not world.wait(60, lambda: cat.state not in LOOKING)
    ann.set_watching(True)
    assert world.wait(3, lambda: ann.duel and cat.duel)


def test_a_peer_cannot_keep_us_waiting_for_ever(world):
    failed = []
    handshake = Handshake(Phone(world), "b" * 64, "", lambda *_: None, print, failed.append)
    offer = {"step": "offer", "pledge": digest("1" * 32), "nonce": "", "introduction": ""}
    handshake.hear("a" * 64, offer)
    for _ in range(30):
        handshake.hear("a" * 64, offer | {"step": "wait"})
        world.wait(2)
    assert failed == ["a" * 64]


def test_a_question_at_the_end_of_the_half_hour_can_still_be_answered(world):
    ann = searching(world, is_watching=False)
    world.wait(LONGEST_SEARCH - 3)
    bob = searching(world, is_watching=True)
    world.wait(10)
    ann.accept()
    assert started(world, ann, bob)


def most_within(times, seconds):
    return max(bisect_left(times, time + seconds) - place for place, time in enumerate(times))


def writes_by(phone, relay):
    return [time for time, writer, event in relay.written if writer is phone]


def test_a_lonely_search_calls_seldom_and_ends_after_half_an_hour(world):
    phone = Phone(world)
    search, began = searching(world, is_watching=False, phone=phone), world.time
    assert world.wait(2 * LONGEST_SEARCH, lambda: search.state is SearchState.TIMED_OUT)
    assert world.time - began == pytest.approx(LONGEST_SEARCH)
    world.wait(600)
    for relay in world.relays:
        times = writes_by(phone, relay)
        assert min(later - time for time, later in pairwise(times)) >= ROUTINE_GAP
        assert (most_within(times, 60) <= 6, len(times) <= 70) == (True, True)
        assert times[-1] < began + LONGEST_SEARCH
        assert (relay.most_subscriptions, [link.filters for link in relay.links]) == (1, [{}])


@pytest.mark.parametrize("others", [1, 8])
def test_an_hour_of_unanswered_questions_stays_within_the_relays_limits(others):
    world = World(relays=2)
    phones = [Phone(world) for _ in range(1 + others)]
    for _ in range(2):
        searches = [searching(world, is_watching=False, phone=phone) for phone in phones]
        world.wait(LONGEST_SEARCH + 60)
        assert all(search.state is SearchState.TIMED_OUT for search in searches)
        assert all(ASKING in search.states for search in searches)
    for relay in world.relays:
        assert {event["kind"] for *_, event in relay.written} == {LOBBY}
        for phone in phones:
            times = writes_by(phone, relay)
            assert most_within(times, 60) <= 30
            assert most_within(times, 3600) <= 450
