import pytest

from freecell.app.ports import Install
from freecell.engine.autoplay import can_finish
from freecell.engine.deals import deal
from freecell.engine.outcomes import Outcome
from freecell.player.codes import Challenge, challenge_code
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN


def won(**options):
    tab = Tab("deal=1", autoplay=False, **options)
    tab.play(DEAL_1_WIN)
    return tab


def test_a_win_is_summed_up_with_the_next_deal_one_tap_away():
    tab = won()
    assert tab.page.panel.attributes["data-outcome"] == "won"
    assert f"Moves {len(DEAL_1_WIN)}" in tab.text
    tab.press("New deal")
    assert (tab.page.panel, tab.actions, tab.view.celebrations) == (None, [], 1)
    assert [(result.outcome, result.moves) for result in tab.results] == [
        (Outcome.WON, len(DEAL_1_WIN))
    ]


def test_a_reload_shows_the_summary_and_counts_the_win_once():
    again = won().reopened()
    assert "You won" in again.text
    assert (len(again.results), again.view.celebrations) == (1, 0)


def test_win_undo_and_win_again_is_one_win():
    tab = won()
    tab.keys("u" * 40 + "y" * 40)
    assert tab.game.position.is_won
    assert len(tab.results) == 1


@pytest.mark.parametrize("leaves", [False, True])
def test_finishing_is_offered_and_leaving_then_still_counts_one_win(leaves):
    tab = Tab("deal=1", autoplay=False)
    moves = iter(DEAL_1_WIN)
    while not can_finish(tab.game.position):
        assert tab.text == ""
        tab.play([next(moves)])
    if leaves:
        tab.menu("New deal")
    else:
        tab.press("Finish")
        assert tab.game.position.is_won
    assert [result.outcome for result in tab.results] == [Outcome.WON]


@pytest.mark.parametrize(
    ("number", "moves", "notice"),
    [(169, "27 1a 1b 1c 1d", "No move is left"), (101, "63 2a 5b 4c 6d 15", "No useful move")],
)
def test_a_stuck_player_is_told_and_pointed_to_undo(number, moves, notice):
    tab = Tab(f"deal={number}", autoplay=False)
    tab.play(moves)
    assert tab.text.startswith(notice)
    assert tab.view.flags["stuck"] == ""
    tab.keys("uu")
    assert (tab.text, tab.view.flags["stuck"]) == ("", None)


def test_a_newcomer_gets_one_line_until_the_first_move():
    tab = Tab("deal=1", welcomed=False)
    assert (tab.text.endswith("then where it should go. Learn to play"), tab.page.sheet) == (
        True,
        None,
    )
    tab.play("1a")
    assert (tab.text, tab.profile.preferences.settings.welcomed) == ("", True)


def test_installing_is_offered_at_the_first_win_only():
    tab = Tab("deal=1", autoplay=False)
    tab.device.install = Install.BY_SHARE_MENU
    tab.play(DEAL_1_WIN)
    tab.press("Install")
    assert "Add to Home Screen" in tab.text
    tab.menu("Restart")
    tab.play(DEAL_1_WIN)
    assert "Install" not in tab.text


def test_a_challenges_summary_leaves_the_offer_to_install_for_the_next_win():
    code = challenge_code(Challenge(deal(1), 1, DEAL_1_WIN))
    tab = Tab(f"challenge={code}", autoplay=False)
    tab.device.install = Install.BY_SHARE_MENU
    tab.play(DEAL_1_WIN)
    assert (tab.outcomes, "Install" in tab.text) == ([Outcome.WON], False)
    tab.follow("deal=1")
    tab.play(DEAL_1_WIN)
    assert "Install" in tab.text
