"""A review asks for the better move, on the table."""

import re

import pytest

from freecell.engine.deals import deal
from freecell.engine.rules import legal_moves, play, replay
from freecell.solver.solve import solve
from freecell.solver.verdicts import Winnable
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN, UNSAFE_HOME


def asked(start, moves, **settings):
    tab = Tab.at(start, autoplay=False, **settings)
    tab.play(moves)
    tab.menu("Review")
    tab.device.think()
    tab.press("Find the better move")
    return tab


@pytest.fixture
def lost():
    return asked(UNSAFE_HOME, "6h")


@pytest.fixture
def wasteful():
    return asked(replay(deal(1), DEAL_1_WIN[:30]), DEAL_1_WIN[30:])


def attempt(tab, move):
    tab.app.shell.board.exercise.play(move)
    tab.device.think(pause=0.001)


def test_it_shows_the_players_own_move_and_keeps_the_answer_back(lost):
    question = "You played 4♣ home. Can you find a move that still wins?"
    assert lost.text == f"{question} Show counts as help Skip Back to the review"
    assert ("4C" in lost.marked("data-fault"), lost.marked("data-hint")) == (True, set())


def test_every_move_that_keeps_the_win_is_accepted_and_no_other(lost):
    rulings = set()
    for move in legal_moves(UNSAFE_HOME):
        wins = isinstance(next(filter(None, solve(play(UNSAFE_HOME, move)))), Winnable)
        attempt(lost, move)
        assert lost.text.startswith("Yes!" if wins else "That move loses the game")
        lost.app.commands.run("undo") if wins else lost.device.wait(2)
        assert lost.app.shell.board.position == UNSAFE_HOME
        rulings.add(wins)
    assert rulings == {True, False}


def test_show_lights_a_move_that_is_accepted_and_can_be_played_on_from(lost):
    lost.press("Show")
    lost.obey_hint()
    lost.device.think(pause=0.001)
    shown = lost.app.shell.board.position
    lost.press("Play on")
    assert (lost.game.position, lost.session.save.assisted) == (shown, True)


def test_it_goes_through_each_marked_move_and_changes_no_record(wasteful):
    kept = wasteful.results, wasteful.actions, wasteful.profile.saves.ids()
    saved = []
    while not wasteful.page.viewer:
        wasteful.press("Show", "Play it")
        wasteful.device.think(pause=0.001)
        saved.append(re.match(r"Yes! That saves (\d+)", wasteful.text)[1])
        wasteful.press("Next move" if "Next move" in wasteful.text else "Back to the review")
    assert saved == re.findall(r"\+(\d+)", wasteful.text)
    wasteful.press("Close")
    assert (wasteful.results, wasteful.actions, wasteful.profile.saves.ids()) == kept
    assert wasteful.attribute("data-helped") == []


def test_the_same_move_again_is_no_better(wasteful):
    exercise = wasteful.app.shell.board.exercise
    attempt(wasteful, DEAL_1_WIN[30 + exercise.game.move_count])
    assert wasteful.text.startswith("There is a better move")


def test_skip_ends_in_the_review_and_a_new_deal_ends_it_all(lost):
    lost.press("Skip")
    assert lost.page.viewer
    lost.press("Find the better move")
    lost.app.shell.board.exercise.play(next(legal_moves(UNSAFE_HOME)))
    lost.menu("New deal")
    assert (lost.device.background.search, lost.text, lost.results) == (None, "", [])


def test_the_coachs_own_move_needs_no_worker_and_a_dead_one_is_owned_up_to(lost):
    lost.app.shell.board.exercise.play(next(legal_moves(UNSAFE_HOME)))
    lost.device.background.fail()
    assert lost.text.startswith("The coach found no win")
    lost.press("Show", "Play it")
    assert (lost.text.startswith("Yes!"), lost.device.background.search) == (True, None)
    lost.app.commands.go_back()
    assert "lost the game" in lost.text
