"""Every lesson is as its words say."""

import re
from collections import Counter
from gettext import NullTranslations
from itertools import islice
from string import Formatter

import pytest

from freecell import language
from freecell.engine.autoplay import is_safe
from freecell.engine.cards import label, parse_card
from freecell.engine.game import Game
from freecell.engine.position import HOME, STANDARD, Position
from freecell.engine.rules import legal_moves, play, run_capacity
from freecell.lessons import first_steps, making_room, thinking_ahead
from freecell.lessons.course import LESSONS
from freecell.lessons.lesson import Lesson, To
from freecell.solver.solve import solve
from freecell.solver.verdicts import Unwinnable, Winnable
from tests.lessons.playing import after, solved, sprung
from tests.lessons.search import at_least, children, quickest, state_of, within_reach

TRAPS = [(lesson, trap) for lesson in LESSONS for trap in lesson.traps]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def each_trap(loses):
    chosen = [(lesson, trap) for lesson, trap in TRAPS if trap.loses == loses]
    return pytest.mark.parametrize(("lesson", "trap"), chosen, ids=[each.id for each, _ in chosen])


def verdict(position):
    return next(filter(None, solve(position)))


def position_of(state):
    columns, cells, home = state
    return Position(columns, (*cells, None, None, None, None)[:4], home)


def sentences(lesson):
    parts = (lesson.goal, *lesson.steps, *lesson.traps)
    return [lesson.title, lesson.moral, *(part.sentence for part in parts)]


def test_stored_ids_and_linked_numbers_stay_as_they_are():
    assert " ".join(lesson.id for lesson in LESSONS) == (
        "first-win move-a-run keep-cells-free dig-out-an-ace safe-cards short-column empty-column "
        "plan-first last-cell two-places buried-low-card home-too-soon king-too-soon "
        "low-card-too-soon work-backward"
    )


def test_every_lesson_that_is_written_is_in_the_course():
    modules = (first_steps, making_room, thinking_ahead)
    written = [each for module in modules for each in vars(module).values() if type(each) is Lesson]
    assert Counter(written) == Counter(LESSONS)


def test_the_first_lesson_is_a_guided_win_with_every_kind_of_move():
    lesson = LESSONS[0]
    game = solved(lesson)
    assert (lesson.is_guided, game.position.is_won, game.action_count) == (True, True, 6)
    assert {step.play.to for step in lesson.steps} == {To.HOME, To.CELL, parse_card("JD")}
    assert [len(action) for action in game.actions()] == [1, 1, 1, 1, 1, 13]


@each_lesson
def test_the_position_is_small_and_holds_each_card_once(lesson):
    position = lesson.position
    in_play = [card for place in position.places for card in position.pile(place)]
    home = [card for suit in range(4) for card in position.foundation(suit)]
    assert sorted(in_play + home) == list(range(52))
    assert (position.rules, len(position.columns)) == (STANDARD, 8)
    assert len(in_play) <= 26


@each_lesson
def test_the_steps_meet_the_goal_with_the_last_of_them_and_in_the_target(lesson):
    game, met = solved(lesson), []
    assert game.move_count == lesson.target
    for count in range(len(lesson.steps) + 1):
        game.go_to(count)
        met.append(lesson.goal.is_met(game.position))
    assert met == [False] * len(lesson.steps) + [True]


@each_lesson
def test_no_way_beats_the_target_and_every_way_that_meets_it_can_go_on_to_win(lesson):
    moves, ends = quickest(lesson.goal, lesson.position, lesson.target)
    assert moves == lesson.target
    assert state_of(solved(lesson).position) in ends
    assert {type(verdict(position_of(end))) for end in ends} == {Winnable}


@each_trap(loses=True)
def test_a_losing_trap_loses_and_is_shown_to_leave_no_move(lesson, trap):
    game = sprung(lesson, trap)
    assert verdict(game.position) == Unwinnable()
    assert all(at_least(lesson.goal, state) for state in within_reach(game.position))
    assert not list(legal_moves(after(lesson, trap.sequel, game).position))


@each_trap(loses=False)
def test_any_other_trap_puts_the_target_out_of_reach_and_is_shown_to_be_slow(lesson, trap):
    game = sprung(lesson, trap)
    assert quickest(lesson.goal, game.position, lesson.target - game.move_count) == (None, [])
    after(lesson, trap.sequel, game)
    assert (lesson.goal.is_met(game.position), game.move_count > lesson.target) == (True, True)


@pytest.mark.parametrize(("lesson", "trap"), TRAPS, ids=[lesson.id for lesson, _ in TRAPS])
def test_a_trap_says_how_it_fails_and_lights_cards_in_play(lesson, trap):
    text, game = trap.sentence.text().lower(), sprung(lesson, trap)
    assert bool(re.search("no move is left|game is lost", text)) == trap.loses
    assert trap.lit
    assert HOME not in map(game.position.place_of, trap.lit)
    if "wastes a move" in text:
        assert after(lesson, trap.sequel, game).move_count == lesson.target + 1


@pytest.mark.parametrize(
    ("lesson", "covered"),
    [(making_room.KING_TOO_SOON, "9C"), (making_room.LOW_CARD_TOO_SOON, "AS")],
)
def test_a_card_that_is_said_to_stay_covered_does(lesson, covered):
    for columns, _, _ in within_reach(sprung(lesson, lesson.traps[0]).position):
        assert any(parse_card(covered) in column[:-1] for column in columns)


def test_runs_are_as_long_as_the_lessons_say():
    def capacities(lesson):
        trapped = {run_capacity(sprung(lesson, trap).position) for trap in lesson.traps}
        return run_capacity(lesson.position), trapped

    assert capacities(first_steps.KEEP_CELLS_FREE) == (3, {2})
    assert capacities(making_room.EMPTY_COLUMN) == (4, {3})


@each_lesson
def test_a_card_that_is_called_safe_is_safe(lesson):
    game = Game(lesson.position)
    for step in lesson.steps:
        if re.search("safe|no card needs", step.sentence.text()):
            assert is_safe(game.position, step.play.card)
        after(lesson, [step.play], game)


@pytest.mark.parametrize("lesson", [first_steps.SAFE_CARDS, thinking_ahead.HOME_TOO_SOON])
def test_in_a_lesson_on_safety_no_unsafe_card_goes_home_on_a_way_to_three_stars(lesson):
    level = {lesson.position}
    for left in reversed(range(lesson.target)):
        ways = [
            (position, move)
            for position in level
            for move in legal_moves(position)
            if quickest(lesson.goal, play(position, move), left)[0] is not None
        ]
        assert ways
        for position, move in ways:
            assert move.to != HOME or is_safe(position, position.pile(move.source)[-1])
        level = {play(*way) for way in ways}


def test_the_card_sent_home_too_soon_is_not_safe():
    lesson = thinking_ahead.HOME_TOO_SOON
    assert not is_safe(lesson.position, lesson.traps[0].play.card)


@each_lesson
def test_a_step_names_the_cards_that_it_moves_and_where_they_go(lesson):
    game = Game(lesson.position)
    for step in lesson.steps:
        text, (card, to) = step.sentence.text(), step.play
        moved = game.position.cards_from(card)
        for each in moved[:1] if "its run" in text else moved:
            assert label(each) in text
        places = {To.HOME: "home", To.CELL: "Park", To.EMPTY_COLUMN: "column"}
        assert (places.get(to) or label(to)) in text
        after(lesson, [step.play], game)


@each_lesson
def test_sentences_are_short_and_name_cards_only_by_fields(lesson):
    assert len(lesson.title.text()) <= 22
    for sentence in sentences(lesson):
        fields = {field for _, field, _, _ in Formatter().parse(sentence.message) if field}
        assert fields == dict(sentence.cards).keys()
        assert not re.search("[♣♦♥♠]", sentence.message)
        assert len(sentence.text()) <= 105


def test_a_sentence_is_translated_when_it_is_asked_for():
    class Terse(NullTranslations):
        def gettext(self, message):
            return "{base} ← {card}"

    language.use(Terse())
    assert LESSONS[0].steps[1].sentence.text() == "J♦ ← 10♠"


def test_stars_fall_as_the_moves_pass_the_target():
    lesson = LESSONS[0]
    assert [lesson.stars(lesson.target + over) for over in (0, 1, 3, 4, 500)] == [3, 2, 2, 1, 1]


@each_lesson
def test_the_search_agrees_with_the_engine_and_its_bound_never_overshoots(lesson):
    for start in (lesson.position, solved(lesson).position):
        for state in islice(within_reach(start), 25):
            position, bound = position_of(state), at_least(lesson.goal, state)
            moved = {state_of(play(position, move)) for move in legal_moves(position)}
            assert children(state) == moved - {state}
            assert lesson.goal.is_met(position) == (bound == 0)
            if not bound:
                continue
            assert bound <= 1 + min((at_least(lesson.goal, each) for each in moved), default=bound)
