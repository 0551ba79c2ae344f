"""The race against the computer."""

from itertools import pairwise

import pytest

from freecell.engine.outcomes import Outcome
from freecell.online.computer import ComputerDuel, Level, plan_race
from freecell.online.duel import Phase
from freecell.online.duel_save import DuelOutcome
from freecell.online.sides import Grounds, Status
from tests.fakes import FakeDevice
from tests.online.duels import format_duel, parse_duel
from tests.online.games import DEAD_END, WIN
from tests.online.world import Phone


@pytest.fixture
def phone(world):
    phone = Phone(world)
    phone.go_offline()
    return phone


def race(phone, recent_seconds=(200,)):
    duel = ComputerDuel(phone, plan_race(phone, 1, WIN, recent_seconds))
    phone.world.wait(3.01)
    return duel


def test_it_takes_about_the_players_usual_time_and_plays_unevenly(phone):
    times = plan_race(phone, 1, WIN, [20] * 30 + [190, 3000, 200, 210, 30] * 2).opponent.times
    assert 170_000 <= times[-1] <= 240_000
    pauses = sorted(later - time for time, later in pairwise(times))
    assert pauses[-1] > 3 * pauses[len(pauses) // 2]


def test_it_wins_if_the_player_is_slower(world, phone):
    duel, bars = race(phone), []
    duel.on_change = lambda: bars.append(duel.theirs.cards_home)
    world.wait(250)
    assert duel.result == DuelOutcome(Outcome.LOST, Grounds.FIRST_HOME, is_final=True)
    assert set(bars) >= set(range(1, 53))


def test_it_loses_at_once_to_a_finish(world, phone):
    duel = race(phone)
    world.wait(60)
    duel.play(WIN)
    assert duel.result == DuelOutcome(Outcome.WON, Grounds.FIRST_HOME, is_final=True)


def test_it_stops_when_it_passes_a_stuck_player(world, phone):
    duel = race(phone)
    duel.play(DEAD_END)
    assert duel.phase is Phase.WAITING
    assert world.wait(100, lambda: duel.result)
    assert duel.result == DuelOutcome(Outcome.LOST, Grounds.MORE_CARDS, is_final=True)
    assert duel.theirs.cards_home == 3


def test_a_slow_computer_runs_out_of_time(world, phone):
    duel = race(phone, [3000])
    duel.play(WIN[:-1])
    world.wait(481)
    assert duel.theirs.status is Status.OUT_OF_TIME
    assert duel.result == DuelOutcome(Outcome.WON, Grounds.MORE_CARDS, is_final=True)


@pytest.mark.parametrize("away", [50, 1000])
def test_it_plays_on_while_the_page_is_closed(world, phone, away):
    duel = race(phone)
    text = format_duel(duel.save)
    world.wait(away)
    resumed = ComputerDuel(FakeDevice(phone.now()), parse_duel(text))
    assert resumed.theirs == duel.theirs
    assert resumed.result == duel.result


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [(Level.QUICK, 127, 180), (Level.STEADY, 280, 396), (Level.GENTLE, 481, 864)],
)
def test_a_level_sets_its_pace_whatever_the_players_is(phone, level, least, most):
    for recent in ([], [50], [700]):
        assert least <= plan_race(phone, 1, WIN, recent, level).opponent.times[-1] / 1000 <= most
