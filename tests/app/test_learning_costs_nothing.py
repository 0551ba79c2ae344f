"""Help is being shown a move. Reviews, second tries and defeats cost the player nothing."""

import pytest

from freecell.engine.deals import deal
from freecell.engine.outcomes import Outcome
from freecell.player.codes import Challenge, challenge_code
from tests.app.tab import Tab
from tests.app.test_deal_records import past, won
from tests.app.test_practice import LOSS, reviewed_loss
from tests.tables import DEAL_1_WIN

LOST = {"outcome": Outcome.LOST}
CHALLENGE = "challenge=" + challenge_code(Challenge(deal(1), 1, DEAL_1_WIN))


def test_a_shorter_win_after_a_review_is_a_new_best_with_its_stars():
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN[:1])
    tab.play("ab ba")
    tab.play(DEAL_1_WIN[1:])
    tab.press("Review")
    assert "Still studying" in tab.text
    tab.device.think()
    assert "Still studying" not in tab.text
    tab.deal_by_number(1)
    tab.play(DEAL_1_WIN)
    tab.device.think()
    assert ("A new best" in tab.text, tab.attribute("data-helped")) == (True, [])
    assert tab.attribute("data-stars") != ["0"]


def test_play_on_goes_on_from_the_players_own_move_with_no_help():
    tab = reviewed_loss()
    tab.press("Find the better move")
    tab.keys("18")
    tab.device.think()
    tab.press("Play on")
    assert (tab.actions, tab.session.save.assisted) == ([*LOSS.split()[:-1], "1d 18 d8"], False)


@pytest.mark.parametrize("way", ["Skip", "Back to the review"])
def test_back_returns_to_the_same_mark(way):
    tab = reviewed_loss()
    tab.press("Find the better move", way)
    assert tab.watched.action_count == 4


def test_showing_the_better_move_says_first_that_it_is_help():
    tab = reviewed_loss()
    tab.press("Find the better move")
    assert not tab.session.save.assisted
    tab.press("Show counts as help")
    assert (tab.session.save.assisted, "will earn no star" in tab.text) == (True, True)


def test_watching_a_rivals_game_is_help_with_later_wins_and_both_bests_show():
    tab = Tab(CHALLENGE, autoplay=False)
    tab.play(DEAL_1_WIN)
    tab.press("Their game counts as help")
    tab.deal_by_number(1)
    tab.play(DEAL_1_WIN)
    assert [result.assisted for result in tab.results] == [False, True]
    tab.press("Play again")
    tab.device.wait(1)
    assert "your best is 96, or 96 with help" in tab.text


@pytest.mark.parametrize(
    ("games", "run"),
    [
        (won(1, 1, 1, 2), 2),
        ([(1, {}), (2, LOST), (1, {}), (3, {})], 1),
        ([(1, LOST), (1, {}), (2, {})], 2),
        ([(1, {}), (2, {}), (1, LOST)], 2),
        ([(1, {"assisted": True}), (1, {})], 0),
    ],
)
def test_only_a_deals_first_win_counts_in_a_row(games, run):
    tab = past(Tab(), *games)
    tab.follow("statistics")
    assert tab.stats["in-a-row"] == str(run)
    most = int(tab.text.partition("Most in a row ")[2].split()[0])
    assert most == run


@pytest.mark.parametrize(("lapse", "run"), [("", 2), ("undo", 0), ("restart", 0)])
def test_the_run_without_undo_counts_from_this_release_and_survives_a_reload(lapse, run):
    tab = past(Tab("deal=2"), *won(5, 6))
    tab.win()
    tab.follow("deal=1")
    tab.play("1a")
    if lapse:
        tab.session.undo() if lapse == "undo" else tab.games.restart()
    tab = tab.reopened()
    tab.win()
    tab.follow("statistics")
    assert (tab.stats["in-a-row"], f"Without Undo {run}" in tab.text) == ("4", bool(run))


def test_history_narrows_to_defeats_and_a_lost_challenge_keeps_its_rival():
    tab = past(Tab(CHALLENGE), (5, LOST), (5, LOST), (6, LOST), (6, {}))
    tab.play("1a")
    tab.menu("New deal")
    tab.device.think()
    tab.play("1a")
    tab.menu("Statistics", "History")
    tab.enter("Only lost deals", "on")
    assert (tab.text.count("Try again"), "Deal 6" in tab.text) == (2, False)
    assert "Challenge · Deal 1 Lost" in tab.text
    tab.press("Try again")
    assert (tab.game.number, tab.session.save.rival) == (1, DEAL_1_WIN)
