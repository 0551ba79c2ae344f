"""Practice, from the game's own positions and from the player's."""

from datetime import date

import pytest

from freecell.engine.game import action_for
from freecell.engine.rules import legal_moves, replay
from freecell.player.daily import deal_for
from freecell.solver.habits import Habit, Slip
from freecell.solver.practice_positions import parse_row, shipped_rows
from freecell.solver.solve import solve
from freecell.solver.verdicts import Unwinnable
from tests.app.tab import Tab
from tests.app.test_deal_records import past
from tests.tables import played, slip_in

FIRST, SECOND = map(parse_row, list(shipped_rows().values())[:2])
LOSS = "4a 4b 31 8c 2d"  # of deal 103630


def drill(tab):
    return tab.app.shell.board.exercise


def practise(tab):
    tab.follow("practice")
    tab.device.think()
    return tab


def make(tab, *moves):
    for move in moves:
        drill(tab).play(move)
        tab.device.think()


def obey_hints(tab):
    while not tab.attribute("data-outcome"):
        tab.app.commands.run("hint")
        tab.device.think()
        tab.obey_hint()
        tab.device.think()


def reviewed_loss():
    tab = Tab("deal=103630")
    tab.play(LOSS)
    tab.menu("Review")
    tab.device.think()
    return tab


def test_a_solved_position_gives_way_to_the_next_and_touches_no_statistics():
    tab = practise(Tab("deal=617"))
    assert drill(tab).game.position == FIRST.position
    make(tab, *FIRST.way)
    assert (tab.attribute("data-outcome"), "come back" in tab.text) == (["won"], False)
    tab = tab.reopened()
    assert (drill(tab).game.position, tab.results, tab.game.number) == (SECOND.position, [], 617)


def test_a_verdict_that_changes_nothing_leaves_the_card_in_hand():
    tab = practise(Tab())
    drill(tab).play(FIRST.way[0])
    tab.keys(FIRST.way[1].source)
    tab.device.think()
    assert tab.selected


def test_a_hinted_position_comes_back_three_days_later():
    obey_hints(tab := practise(Tab()))
    assert "come back in a few days" in tab.text
    for days, expected in ((1, SECOND), (2, FIRST)):
        tab.device.wait(days * 86_400)
        assert drill(practise(tab)).game.position == expected.position


def test_hints_lead_to_the_goal_from_off_the_shipped_way():
    def keeps_win(move):
        after = replay(FIRST.position, action_for(FIRST.position, move, autoplay=True))
        return not isinstance(next(filter(None, solve(after))), Unwinnable)

    others = (move for move in legal_moves(FIRST.position) if move.source != FIRST.way[0].source)
    make(tab := practise(Tab()), next(filter(keeps_win, others)))
    obey_hints(tab)
    assert FIRST.goal.is_met(drill(tab).game.position)


def test_the_players_own_loss_comes_first_and_the_losing_move_is_stopped():
    tab = practise(reviewed_loss())
    assert drill(tab).game.position == played(103630, LOSS[:-3]).position
    tab.keys(LOSS[-2:])
    tab.device.think()
    assert tab.text.startswith("That move loses the game. It filled the last free cell. After this")
    assert not drill(tab).takes_moves
    tab.app.commands.run("undo")
    assert (drill(tab).can_undo, drill(tab).takes_moves) == (False, True)


@pytest.mark.parametrize("is_won", [False, True])
def test_a_hint_is_help_only_with_a_deal_still_to_be_won_and_says_so_first(is_won):
    tab = practise(past(reviewed_loss(), *[(103630, {})] * is_won))
    tab.app.commands.run("hint")
    assert (bool(tab.marked("data-hint")), tab.game.start in tab.profile.helped) == (is_won, False)
    if not is_won:
        tab.press("Show counts as help")
    obey_hints(tab)
    assert (tab.game.start in tab.profile.helped) != is_won


def test_an_open_daily_is_never_used():
    tab, daily = Tab(), played(deal_for(date(2027, 1, 15)), "1a 2b")
    tab.profile.studies.keep(daily, [slip_in(daily, 2, 9, Habit.BURYING)])
    assert drill(practise(tab)).game.position == FIRST.position
    tab.device.wait(3 * 86_400)
    assert str(daily.number) in drill(practise(tab)).title


def test_statistics_name_a_habit_with_its_own_position_and_its_lesson():
    tab = Tab()
    for number in (1, 2):
        game = played(number, "1a 2b")
        slips = [slip_in(game, 2, 3 + number, Habit.LAST_CELL), Slip(1, 2, None)]
        tab.profile.studies.keep(game, slips)
    tab.follow("statistics")
    assert "In 2 games that you reviewed Filling the last free cell 9 moves wasted" in tab.text
    assert "Everything else: 4 moves wasted" in tab.text
    tab.press("Practise it")
    tab.device.think()
    assert drill(tab).title == "Practice · Deal 2"
    tab.follow("statistics")
    tab.press("See the lesson")
    assert drill(tab).title.endswith("The last free cell")


@pytest.mark.parametrize("habit", Habit)
def test_each_habit_has_a_lesson(habit):
    tab = Tab()
    for number in (1, 2):
        tab.profile.studies.keep(played(number, "1a"), [Slip(1, 9, habit)])
    tab.follow("statistics")
    tab.press("See the lesson")
    assert drill(tab).title.startswith("Lesson")
