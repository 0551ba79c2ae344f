"""What the engine can tell without a solver: safe cards, the finish, being stuck, a hint."""

import pytest

from freecell.engine.autoplay import can_finish, is_safe, safe_moves
from freecell.engine.cards import parse_card
from freecell.engine.game import Game
from freecell.engine.hint import simple_hint
from freecell.engine.notation import format_moves
from freecell.engine.rules import Move, replay
from freecell.engine.stuck import Stuck, stuck
from tests.tables import DEAL_1_WIN, UNSAFE_HOME, played, table


@pytest.mark.parametrize(
    ("card", "home", "safe"),
    [
        ("2H", (0, 0, 1, 0), True),
        ("5H", (4, 0, 4, 4), True),
        ("5H", (4, 9, 4, 3), False),
        ("5S", (0, 4, 4, 4), True),
        ("3S", (9, 1, 2, 2), False),
    ],
)
def test_a_card_is_safe_when_nothing_could_need_it(card, home, safe):
    assert is_safe(table(home=home), parse_card(card)) is safe


def test_autoplay_leaves_the_card_that_would_lose_the_game():
    assert list(safe_moves(UNSAFE_HOME)) == []


def test_finishing_is_possible_exactly_when_every_column_descends():
    assert can_finish(table("9H 9S 4D", "KC 2H"))
    assert not can_finish(table("9H 4D 5S"))
    positions = [played(1, format_moves(DEAL_1_WIN[:at])).position for at in range(60, 93)]
    ready = list(filter(can_finish, positions))
    assert 0 < len(ready) < len(positions)
    assert all(replay(position, safe_moves(position)).is_won for position in ready)


@pytest.mark.parametrize(
    ("number", "moves", "how"),
    [
        (169, "27 1a 1b 1c", None),
        (169, "27 1a 1b 1c 1d", Stuck.NO_MOVE),
        (101, "63 2a 5b 4c 6d 15", Stuck.NO_PROGRESS),
        (1, format_moves(DEAL_1_WIN), None),
    ],
)
def test_being_stuck(number, moves, how):
    assert stuck(played(number, moves).position) is how


def test_no_position_on_the_way_to_a_win_is_stuck():
    game = Game.numbered(1)
    for move in DEAL_1_WIN:
        assert stuck(game.position) is None
        game.play(move)


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("number", [673, 1, 2, 3])
def test_following_the_simple_hint_never_repeats_a_position(number, autoplay):
    game = Game.numbered(number)
    seen = [game.position.key()]
    while move := simple_hint(game, autoplay=autoplay):
        game.play(move, autoplay=autoplay)
        assert game.position.key() not in seen
        seen.append(game.position.key())
    assert len(seen) > 4


@pytest.mark.parametrize(
    ("columns", "hint"),
    [
        (("4D 9H", "TS", "5C AD"), Move("3", "h")),
        (("4D 9H", "TS"), Move("1", "2")),
        (("4D 9H 8S", "TS"), Move("1", "2", 2)),
        (("JD 9H", "AC 7S"), Move("2", "a")),
    ],
)
def test_the_simple_hint_prefers_home_then_a_build_then_a_free_spot(columns, hint):
    assert simple_hint(Game(table(*columns)), autoplay=False) == hint


def test_the_simple_hint_obeys_one_card_per_move():
    assert simple_hint(Game(table("4D 9H 8S", "TS")), autoplay=False, runs=False).cards == 1
