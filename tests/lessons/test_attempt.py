from random import Random

import pytest

from freecell.engine.game import Game
from freecell.engine.notation import parse_moves
from freecell.engine.position import CELLS, COLUMNS
from freecell.engine.rules import Move, play
from freecell.lessons.attempt import GoalMet, NoWayOn, OffLine, OnLine, Trapped, follow, standing
from freecell.lessons.course import LESSONS
from freecell.lessons.first_steps import FIRST_WIN, MOVE_A_RUN, SAFE_CARDS
from freecell.lessons.making_room import EMPTY_COLUMN, KING_TOO_SOON, LAST_CELL
from freecell.lessons.shorthand import plays
from tests.lessons.playing import after, make
from tests.lessons.search import quickest
from tests.tables import players_moves

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def played(lesson, moves):
    game = Game(lesson.position)
    for move in parse_moves(moves):
        make(lesson, game, move)
    return game


def variants(position, move):
    """Return a move, to each place that is as good as its own."""
    for places in (position.empty(CELLS), position.empty(COLUMNS)):
        if move.to in places:
            return [move._replace(to=place) for place in places]
    return [move]


def follow_hints(lesson, game):
    """Return the steps that were offered, and how the attempt then stands."""
    steps = []
    while isinstance(now := standing(lesson, game), OnLine):
        steps.append(now.step)
        make(lesson, game, variants(game.position, now.move)[-1])
    return tuple(steps), now


@each_lesson
def test_hints_give_the_steps_in_order_whichever_cell_or_column_is_used(lesson):
    assert follow_hints(lesson, Game(lesson.position)) == (lesson.steps, GoalMet(3))


def test_a_step_finds_its_card_in_the_cell_that_the_player_chose():
    assert standing(MOVE_A_RUN, played(MOVE_A_RUN, "1d 1b 12")).move == Move("b", "2")


def test_steps_may_be_made_in_another_order():
    one, two, three, four, five, six = FIRST_WIN.steps
    game = after(FIRST_WIN, [four.play, two.play])
    assert follow_hints(FIRST_WIN, game) == ((one, three, five, six), GoalMet(3))


def test_a_step_made_too_soon_for_the_rest_to_follow_is_off_the_line():
    lesson = KING_TOO_SOON._replace(traps=())
    assert standing(lesson, after(lesson, [lesson.steps[3].play])) == OffLine(1)


def test_a_run_may_be_moved_at_once_in_place_of_its_steps():
    for lesson, move in ((MOVE_A_RUN, Move("1", "2", 3)), (EMPTY_COLUMN, Move("1", "2", 4))):
        game = Game(lesson.position)
        make(lesson, game, move)
        assert standing(lesson, game) == GoalMet(3)


def test_a_way_round_comes_back_to_the_line_and_costs_stars():
    game = played(MOVE_A_RUN, "1a ab")
    assert follow_hints(MOVE_A_RUN, game) == (MOVE_A_RUN.steps[1:], GoalMet(2))
    assert follow_hints(MOVE_A_RUN, played(MOVE_A_RUN, "1a ab bc cd da"))[1] == GoalMet(1)


def test_off_the_line_counts_actions_back_to_the_last_position_on_it():
    game = played(SAFE_CARDS, "1h 3a 4b")
    assert standing(SAFE_CARDS, game) == OffLine(2)
    game.undo()
    assert standing(SAFE_CARDS, game) == OffLine(1)


@each_lesson
def test_a_move_is_on_the_line_exactly_if_the_target_can_still_be_met(lesson):
    random, game = Random(lesson.id), Game(lesson.position)
    while not lesson.goal.is_met(game.position):
        right = []
        for move in players_moves(game.position):
            make(lesson, tried := game.copy(), move)
            now, left = standing(lesson, tried), lesson.target - tried.move_count
            # A way round is forgiven once it is back among the lesson's own steps.
            if not (isinstance(now, OnLine) and now.step):
                is_right = isinstance(now, OnLine) or now == GoalMet(3)
                assert is_right == (quickest(lesson.goal, tried.position, left)[0] is not None)
                right += [tried] * is_right
        if right:
            game = random.choice(right)
        else:
            make(lesson, game, standing(lesson, game).move)
    assert standing(lesson, game) == GoalMet(3)


def test_it_says_when_no_move_is_left():
    assert standing(LAST_CELL, played(LAST_CELL, "2d 2h")) == NoWayOn(2)


@each_lesson
def test_each_variant_of_a_trap_is_that_trap_and_its_sequel_can_be_played(lesson):
    for trap in lesson.traps:
        start = after(lesson, [step.play for step in lesson.steps[: trap.after]])
        for move in variants(start.position, trap.play.move(start.position)):
            game = start.copy()
            make(lesson, game, move)
            now = standing(lesson, game)
            assert (type(now), now.trap, now.actions_back) == (Trapped, trap, 1)
            for shown in now.sequel:
                make(lesson, game, shown)
            assert type(standing(lesson, game)) in (
                (NoWayOn, Trapped) if trap.loses else (GoalMet,)
            )


@each_lesson
def test_after_any_play_going_back_as_told_and_following_the_hints_meets_the_goal(lesson):
    random = Random(lesson.id)
    for length in range(1, 7):
        game = Game(lesson.position)
        for _ in range(length):
            if (moves := players_moves(game.position)) and not lesson.goal.is_met(game.position):
                make(lesson, game, random.choice(moves))
        if isinstance(now := standing(lesson, game), Trapped | OffLine | NoWayOn):
            game.go_to(game.action_count - now.actions_back)
        assert type(follow_hints(lesson, game)[1]) is GoalMet


def test_a_play_that_cannot_be_made_has_no_move():
    position = play(FIRST_WIN.position, Move("2", "h"))
    impossible = plays("9H cell", "9S cell", "TS column", "TS KS", "TS 9H", "QH home")
    assert [each.move(position) for each in impossible] == [None] * 6
    with pytest.raises(ValueError, match="first-win"):
        follow(FIRST_WIN, position, impossible)
