"""Par, review and shown solutions."""

import pytest

from freecell.app.features.coach.review_words import Study, remark_words, standing_words
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.notation import parse_moves
from freecell.engine.rules import Move, replay
from freecell.solver.questions import Findings, Remark
from freecell.solver.reasons import Gain, Reason
from freecell.solver.solve import par
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN, UNSAFE_HOME, table

ENDGAME = replay(deal(1), DEAL_1_WIN[:60])


def test_the_summary_gets_par_and_the_result_keeps_it():
    tab = Tab.at(ENDGAME, autoplay=False)
    tab.play(DEAL_1_WIN[60:])
    assert "Par …" in tab.text
    tab.device.think()
    expected = len(next(filter(None, par(ENDGAME))).line)
    assert f"Par {expected}" in tab.text
    assert [result.par for result in tab.results] == [expected]
    again = tab.reopened()
    again.device.think()
    assert (f"Par {expected}" in again.text, again.device.background) == (True, None)


@pytest.mark.parametrize(
    ("over", "headline"),
    [(-2, "You beat par by 2 moves"), (0, "You won in par"), (3, "You won Your")],
)
def test_the_summary_says_when_par_is_beaten(over, headline):
    tab = Tab("deal=1", autoplay=False)
    tab.profile.pars.keep(deal(1), len(DEAL_1_WIN) - over)
    tab.play(DEAL_1_WIN)
    tab.device.think()
    assert tab.text.startswith(headline)


@pytest.fixture
def lost():
    tab = Tab.at(UNSAFE_HOME, autoplay=False)
    tab.play("6h")
    tab.menu("Review")
    tab.device.think()
    return tab


def test_a_review_marks_the_losing_move_and_says_why(lost):
    assert "Move 1, 4♣ home, lost the game. It sent the 4♣ home too soon." in lost.text
    assert ("4C" in lost.marked("data-fault"), lost.marked("data-hint")) == (True, set())
    lost.press("Step forward")
    assert "This position cannot be won." in lost.text


def test_try_again_goes_on_with_the_same_game_and_is_no_help(lost):
    lost.press("Try again from here")
    save = lost.session.save
    assert (lost.page.viewer, lost.actions, save.id, save.assisted) == (None, [], "custom00", False)
    assert lost.view.flags["watching"] is None


def test_looking_changes_nothing_in_the_game(lost):
    lost.tap("QD", "JH")
    lost.keys("3a uy i")
    lost.device.wait(60)
    assert (lost.selected, lost.reopened().actions) == (None, ["6h"])
    lost.app.commands.go_back()
    assert (lost.page.viewer, lost.actions, lost.view.clock) == (None, ["6h"], "0:00")


def test_a_review_of_a_win_finds_the_waste_and_leaves_the_result_unassisted():
    tab = Tab.at(replay(deal(1), DEAL_1_WIN[:30]), autoplay=False)
    tab.play(DEAL_1_WIN[30:])
    tab.device.think()
    result = tab.results
    tab.press("Review")
    tab.device.think()
    assert "more than par" in tab.text
    tab.press("Try again from here")
    assert tab.results == result == [result[0]._replace(assisted=False)]
    assert tab.session.save.id != result[0].id


def test_a_remark_names_a_run_as_the_player_moved_it():
    before = table("2C 9H 8S", "TS", "AD")
    remark = Remark(2, 3, Move("3", "h"), Reason(Gain.EMPTIES_COLUMN, column="3"))
    study = Study((0, 10, 14), Findings((60, 50, 49), remarks=(remark,)), False, None)
    said = remark_words(study, 2, before, parse_moves("1a 12 a2 3h"))
    assert said == "Move 11, 9♥’s run onto 10♠, cost 3 moves."


@pytest.mark.parametrize(
    ("wasted", "marked", "par", "said"),
    [
        ((0, 0, 0, 0), 0, 40, "No move was wasted."),
        ((0, 0, 0, 0), 0, 42, "No move was wasted."),
        ((2, 0, 0, 0), 0, 38, "You took 2 more than par. No single move stands out."),
        ((4, 3, 0, 0), 2, 33, "You took 7 more than par. The 2 marked moves cost all of that."),
        ((5, 3, 3, 1), 3, 28, "The 3 marked moves cost 11 of those."),
        ((5, 4, 4, 4), 3, 23, "The 3 marked moves cost 13 of those."),
    ],
)
def test_one_sentence_sums_a_game_up(wasted, marked, par, said):
    needed = [10 * (4 - done) - sum(wasted[done:]) for done in range(5)]
    remarks = [Remark(at + 1, wasted[at], None, None) for at in range(marked)]
    study = Study((0, 10, 20, 30, 40), Findings(needed, remarks=remarks), False, par)
    assert standing_words(study, 0).endswith(said)


def test_a_solution_obeys_one_card_per_move():
    tab = Tab("deal=1", one_card=True, autoplay=False)
    tab.play(DEAL_1_WIN[:45])
    tab.ask_for_answer()
    while not tab.page.viewer:
        tab.device.think(seconds=0.1)
    tab.device.wait(200)
    assert {len(action) for action in tab.watched.actions()} == {1}


@pytest.fixture
def solved():
    tab = Tab.at(ENDGAME)
    tab.ask_for_answer()
    while not tab.page.viewer:
        tab.device.background.step()
        tab.device.wait(0.05)
    return tab


def test_a_solution_plays_to_the_end_and_wins_nothing(solved):
    assert "This wins in" in solved.text
    solved.device.wait(100)
    assert solved.view.drawn.stats["score"] == "520"
    assert (solved.results, solved.actions, solved.session.save.assisted) == ([], [], True)


def test_the_player_controls_a_solutions_speed(solved):
    def steps_in(seconds):
        before = solved.watched.action_count
        solved.device.wait(seconds)
        return solved.watched.action_count - before

    assert steps_in(1.5) == 1
    solved.press("Speed")
    assert steps_in(1.5) == 2
    solved.press("Pause")
    assert steps_in(10) == 0
    solved.press("Step back", "Play on from here")
    assert solved.game.action_count == 2


def test_a_copy_of_a_game_goes_its_own_way():
    game = Game.numbered(1)
    game.play(Move("1", "a"))
    other = game.copy()
    other.play(Move("2", "b"))
    assert (game.written(), other.written()) == ((["1a"], []), (["1a", "2b"], []))
