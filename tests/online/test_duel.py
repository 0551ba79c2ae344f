"""Two players, from the countdown to the rematch."""

from functools import partial
from itertools import pairwise

import pytest

from freecell.engine.lines import format_line
from freecell.engine.notation import parse_moves
from freecell.engine.outcomes import Outcome
from freecell.online.channel import Channel
from freecell.online.duel import Phase
from freecell.online.duel_save import DuelOutcome
from freecell.online.events import DUEL
from freecell.online.live import duel_topic
from freecell.online.relay import ROUTINE_GAP, RelayState
from freecell.online.search import find_anyone, rematch
from freecell.online.sides import MOST_MOVES, Grounds, Status
from tests.online.duels import reloaded, started, strangers
from tests.online.games import DEAD_END, WIN, win_in
from tests.online.world import Phone, World

pytestmark = pytest.mark.usefixtures("deal_1")


def assert_beats(winner, loser, reason):
    assert winner.result == DuelOutcome(Outcome.WON, reason, is_final=True)
    assert loser.result == DuelOutcome(Outcome.LOST, reason, is_final=True)


def claim(phone, duel, line, status, milliseconds, heard=1):
    """Send what an honest player would not."""
    topic = duel_topic(duel.pairing.id)
    message = {
        "side": [line, status, milliseconds],
        "heard": heard,
        "asks": False,
        "rematch": False,
    }
    channel = Channel(phone.pool, duel.pairing.key, "")
    channel.say(DUEL, (("t", topic),), message, phone.pool.send)
    phone.world.wait(1)


def test_no_move_counts_during_the_countdown(world):
    ann, _ = (find_anyone(Phone(world).pool) for _ in range(2))
    assert world.wait(5, lambda: ann.duel)
    assert (ann.duel.phase, ann.duel.countdown()) == (Phase.COUNTDOWN, 3)
    assert not ann.duel.play(WIN[:1])
    world.wait(3.01)
    assert ann.duel.play(WIN[:1])


def test_the_first_home_wins_and_the_loser_can_watch_how(world):
    _, _, ann, bob = strangers(world)
    bob.play(WIN[:5])
    world.wait(60)
    ann.play(WIN)
    world.wait(1)
    assert_beats(ann, bob, Grounds.FIRST_HOME)
    assert bob.theirs.moves() == WIN
    assert not bob.play(WIN[5:])


def test_of_two_who_finish_unaware_the_quicker_wins(world):
    _, bobs_phone, ann, bob = strangers(world)
    bobs_phone.go_offline()
    bob.play(WIN)
    world.wait(5)
    ann.play(WIN)
    world.wait(21)
    assert ann.result == DuelOutcome(Outcome.WON, Grounds.FIRST_HOME, is_final=False)
    bobs_phone.is_offline = False
    world.wait(40)
    assert_beats(bob, ann, Grounds.FIRST_HOME)


@pytest.mark.parametrize(
    ("bobs_moves", "reason"),
    [(WIN[:4], Grounds.MORE_CARDS), (win_in(len(WIN) + 1)[:6], Grounds.FEWER_MOVES)],
)
def test_after_eight_minutes_cards_decide_and_then_moves(world, bobs_moves, reason):
    _, _, ann, bob = strangers(world)
    ann.play(WIN[:5])
    bob.play(bobs_moves)
    world.wait(478)
    assert ann.phase is bob.phase is Phase.PLAYING
    world.wait(3)
    assert_beats(ann, bob, reason)


def test_equal_cards_and_moves_are_a_draw(world):
    _, _, ann, bob = strangers(world)
    world.wait(482)
    assert ann.result == bob.result == DuelOutcome(Outcome.DRAW, Grounds.LEVEL, is_final=True)


def test_a_stuck_player_waits_only_until_passed(world):
    _, _, ann, bob = strangers(world)
    bob.play(DEAD_END)
    ann.play(WIN[:4])
    world.wait(100)
    assert (bob.mine.status, bob.phase, ann.phase) == (Status.STUCK, Phase.WAITING, Phase.PLAYING)
    ann.play(WIN[4:5])
    world.wait(1)
    assert_beats(ann, bob, Grounds.MORE_CARDS)


def test_two_stuck_players_end_the_duel(world):
    _, _, ann, bob = strangers(world)
    ann.play(DEAD_END)
    bob.play(DEAD_END)
    world.wait(1)
    assert ann.result == bob.result == DuelOutcome(Outcome.DRAW, Grounds.LEVEL, is_final=True)


def test_resigning_loses_at_once_however_far_ahead(world):
    _, _, ann, bob = strangers(world)
    bob.play(WIN[:50])
    bob.resign()
    assert bob.result.outcome is Outcome.LOST
    world.wait(3)
    assert_beats(ann, bob, Grounds.RESIGNATION)
    assert bob.is_delivered


def test_a_side_too_long_to_send_ends_where_it_stands(world):
    _, _, ann, bob = strangers(world)
    assert ann.play(parse_moves("6a" + " ab ba" * (MOST_MOVES // 2 - 1) + " ab"))
    assert not ann.play(parse_moves("ba"))
    world.wait(1)
    assert (bob.theirs.status, bob.theirs.move_count) == (Status.STOPPED, MOST_MOVES)


def test_a_reload_resumes_with_the_clock_run_on(world):
    anns_phone, _, ann, bob = strangers(world)
    ann.play(WIN[:5])
    anns_phone.sleep()
    bob.play(WIN[:9])
    world.wait(100)
    anns_phone.wake()
    ann = reloaded(anns_phone, ann)
    world.wait(1)
    assert ann.seconds_left() == pytest.approx(bob.seconds_left(), abs=0.5)
    assert (ann.mine.move_count, ann.theirs.move_count) == (5, 9)
    ann.play(WIN[5:])
    world.wait(1)
    assert_beats(ann, bob, Grounds.FIRST_HOME)
    assert reloaded(anns_phone, ann).result == ann.result


def test_silence_forfeits_nothing(world):
    anns_phone, _, ann, bob = strangers(world)
    world.wait(200)
    assert not bob.opponent_is_silent
    ann.play(WIN[:5])
    world.wait(3)
    anns_phone.sleep()
    world.wait(600)
    assert bob.opponent_is_silent
    assert bob.result == DuelOutcome(Outcome.LOST, Grounds.MORE_CARDS, is_final=False)
    anns_phone.wake()
    assert not ann.play(WIN[5:])
    world.wait(15)
    assert_beats(ann, bob, Grounds.MORE_CARDS)


def test_setting_the_clock_back_gains_no_time(world):
    anns_phone, _, ann, _ = strangers(world)
    anns_phone.skew = -3600
    world.wait(100)
    assert ann.seconds_left() == pytest.approx(380, abs=0.5)


def test_a_duel_outlives_all_its_relays_but_one(world):
    _, _, ann, bob = strangers(world)
    for relay in world.relays[1:]:
        relay.stop()
    ann.play(WIN[:9])
    world.wait(ROUTINE_GAP + 1)
    assert bob.theirs.move_count == 9
    bob.play(WIN)
    world.wait(1)
    assert_beats(bob, ann, Grounds.FIRST_HOME)


def test_the_bar_keeps_up_while_each_relay_is_written_to_seldom(world):
    anns_phone, _, ann, bob = strangers(world)
    world.wait(10)
    began, counts = world.time, []
    for move in WIN[:-1]:
        ann.play([move])
        counts.append(ann.mine.cards_home)
        world.wait(0.5)
        assert bob.theirs.cards_home >= [0, 0, 0, 0, *counts][-5]
    for relay in world.relays:
        times = [time for time, phone, _ in relay.written if phone is anns_phone and time >= began]
        assert min(later - time for time, later in pairwise(times)) >= ROUTINE_GAP - 0.001


@pytest.mark.parametrize("pause", [0.5, 3, 7, 20])
@pytest.mark.parametrize(("shared", "seconds"), [(3, 5), (2, 5), (1, ROUTINE_GAP + 0.5)])
def test_the_bar_keeps_up_when_only_some_relays_are_shared(shared, seconds, pause):
    world = World(relays=10 - shared)
    phones = Phone(world, relays=world.relays[:5]), Phone(world, relays=world.relays[-5:])
    ann, bob = started(world, *(find_anyone(phone.pool) for phone in phones))
    world.wait(5)
    began, lags = world.time, []

    def look(count):
        lags.append(max(0, count - bob.theirs.cards_home))

    for move in WIN[:-1]:
        before = ann.mine.cards_home
        if ann.play([move]) and ann.mine.cards_home > before:
            world.later(seconds, partial(look, ann.mine.cards_home))
            world.wait(pause)
    assert set(lags) == {0}
    routine = (began, min(world.time, began + 470))  # the last word goes at once
    for relay in world.relays[:5]:
        times = [
            time
            for time, by, _ in relay.written
            if by is phones[0] and routine[0] <= time < routine[1]
        ]
        assert min(later - time for time, later in pairwise(times)) >= ROUTINE_GAP - 0.001


def test_progress_reaches_an_opponent_who_has_moved_to_other_relays(world):
    phones = Phone(world), Phone(world, relays=world.relays[:2])
    ann, bob = started(world, *(find_anyone(phone.pool) for phone in phones))
    phones[1].pool.use([world.relays[3].url])
    world.wait(10)
    ann.play(WIN[:5])
    assert world.wait(ROUTINE_GAP + 0.5, lambda: bob.theirs == ann.mine)


@pytest.mark.parametrize("pause", [0, 5])
def test_a_rematch_starts_when_both_ask(world, pause):
    anns_phone, bobs_phone, ann, bob = strangers(world)
    ann.play(WIN)
    world.wait(10)
    asking = rematch(anns_phone.pool, ann)
    world.wait(pause)
    assert (bob.opponent_wants_rematch, asking.duel) == (pause > 0, None)
    first, second = started(world, asking, rematch(bobs_phone.pool, bob))
    assert first.pairing.id == second.pairing.id != ann.pairing.id
    assert first.opponent_name == ann.opponent_name


@pytest.mark.parametrize(
    ("line", "status", "milliseconds"),
    [
        (format_line(WIN[:-1]), "finished", 20_000),
        (format_line(WIN[:5]) + "1h" * 52, "finished", 20_000),
        (format_line(WIN), "finished", 5000),
        (format_line(WIN), "finished", 480_001),
        (format_line(WIN), "playing", 20_000),
        (format_line(win_in(len(WIN) + 1)), "finished", 20_000),
        (format_line(WIN[:4]), "playing", 20_000),
        (format_line(WIN[:6]), "stuck", 20_000),
        (format_line(WIN[:6]), "<b>won</b>", 20_000),
        (format_line(WIN[:6]), ["playing"], 20_000),
        (format_line(WIN[:6]), "playing", True),
    ],
    ids=range(11),
)
def test_a_false_claim_is_dropped(world, line, status, milliseconds):
    anns_phone, _, ann, bob = strangers(world)
    world.wait(10)
    ann.play(WIN[:5])
    world.wait(3)
    claim(anns_phone, ann, line, status, milliseconds)
    assert bob.theirs == ann.mine
    claim(anns_phone, ann, format_line(WIN), "finished", 20_000)
    assert bob.theirs.status is Status.FINISHED


def test_a_loser_can_neither_call_the_duel_off_nor_take_back_an_end(world):
    anns_phone, _, ann, bob = strangers(world)
    claim(anns_phone, ann, "", "absent", 0, heard=0)
    assert bob.phase is Phase.PLAYING
    ann.resign()
    world.wait(1)
    claim(anns_phone, ann, format_line(WIN), "finished", 20_000)
    assert bob.result == DuelOutcome(Outcome.WON, Grounds.RESIGNATION, is_final=True)


def test_a_relay_that_floods_with_forgeries_delays_neither_the_page_nor_the_duel(world):
    anns_phone, bobs_phone, ann, bob = strangers(world)
    bobs_phone.seconds_to_verify = 0.004
    topic, key = duel_topic(ann.pairing.id), ann.pairing.key._replace(secret=bobs_phone.key.secret)
    resigned = '{"side":["","resigned",%d],"heard":1,"asks":false,"rematch":false}'
    for n in range(2500):
        forged = anns_phone.pool.signed(key, DUEL, (("t", topic),), resigned % n)
        world.later(n / 500, lambda forged=forged: world.relays[0].publish(forged._asdict()))
    world.wait(4)
    assert bob.phase is Phase.PLAYING
    assert bobs_phone.signatures_checked > 500
    ann.play(WIN)
    assert world.wait(0.5, lambda: ann.result)
    assert_beats(ann, bob, Grounds.FIRST_HOME)
    assert set(bobs_phone.pool.states().values()) == {RelayState.UP}
