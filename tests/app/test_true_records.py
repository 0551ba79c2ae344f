"""Nothing is recorded that did not happen."""

import pytest

from freecell.engine.boards import format_board
from freecell.engine.deals import deal
from freecell.engine.outcomes import Outcome
from freecell.engine.rules import replay
from freecell.ui.words import number, percentage
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN

WON, LOST = Outcome.WON, Outcome.LOST
DAY = 86_400


def give_up(tab):
    tab.menu("New deal")
    tab.play("1a")


def statistics(tab):
    tab.menu("Statistics")
    return tab.text


def test_trying_a_win_again_and_leaving_with_no_move_is_no_loss(winner):
    winner.press("Review", "Step forward", "Try again from here")
    give_up(winner)
    assert winner.outcomes == [WON]


def test_a_loss_after_a_win_was_undone_and_restarted_is_recorded(winner):
    winner.keys("u" * 60)
    winner.menu("Restart")
    winner.play("1a")
    give_up(winner)
    assert winner.outcomes == [WON, LOST]


def test_a_deal_whose_solution_was_shown_stays_assisted_and_its_challenge_says_so():
    tab = Tab("deal=1", autoplay=False)
    tab.ask_for_answer()
    tab.device.think()
    tab.follow("deal=2")
    tab = tab.reopened("deal=1")
    tab.play(DEAL_1_WIN)
    tab.press("Share")
    assert [result.assisted for result in tab.results] == [True]
    assert "I had help." in tab.device.clipboard
    friend = Tab(tab.device.clipboard.rpartition("#")[2]).reopened("")
    assert "Your friend had help." in friend.text


def test_a_hint_in_one_tab_marks_the_win_in_another():
    first = Tab("deal=1", autoplay=False)
    second = first.beside()
    first.keys("i")
    first.device.think()
    second.play(DEAL_1_WIN)
    assert [result.assisted for result in first.results] == [True]


def test_analysing_a_copy_of_the_board_marks_the_game_that_it_came_from():
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN[:60])
    tab.paste(format_board(tab.game.position))
    tab.press("Show the answer")
    tab.device.think()
    tab.follow("deal=1")
    tab.play(DEAL_1_WIN[60:])
    assert [result.assisted for result in tab.results] == [True]


def test_help_travels_in_a_backup():
    tab, phone = Tab("deal=1"), Tab(autoplay=False)
    tab.keys("i")
    tab.device.think()
    tab.menu("Statistics", "Backup", "Export")
    phone.import_file(tab.device.file)
    phone.follow("deal=1")
    assert phone.session.save.assisted


@pytest.mark.parametrize("moves_first", [False, True])
def test_a_game_won_in_one_tab_is_not_also_lost_in_the_other(moves_first):
    first = Tab("deal=1", autoplay=False)
    second = first.beside()
    second.play("8a" * moves_first)
    first.play(DEAL_1_WIN)
    second.play("7b")
    give_up(second)
    assert first.outcomes == [WON]


def test_a_custom_board_sets_no_record_and_is_no_part_of_a_run(winner):
    winner.paste(format_board(replay(deal(1), DEAL_1_WIN[:-9])))
    winner.press("Play")
    winner.play(DEAL_1_WIN[-9:])
    assert [result.moves for result in winner.results] == [96, 9]
    assert statistics(winner).startswith("Wins in a row 1 ")
    assert "Most in a row 1 Fewest moves 96 Average moves 96" in winner.text


def test_a_board_that_is_already_decided_is_won_only_by_a_move():
    tab = Tab.at(replay(deal(1), DEAL_1_WIN[:-3]))
    assert tab.outcomes == []
    tab.press("Finish")
    assert tab.outcomes == [WON]


def test_deal_by_number_deals_a_won_deal_afresh(winner):
    winner.deal_by_number(1)
    assert (winner.actions, winner.page.panel, winner.outcomes) == ([], None, [WON])


def test_history_is_in_the_order_that_games_ended():
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN[:1])
    tab.follow("deal=2")
    tab.device.wait(70 * DAY)
    tab.follow("deal=3")
    tab.win()
    tab.follow("deal=1")
    tab.device.wait(60)
    tab.play(DEAL_1_WIN[1:])
    tab.menu("Statistics", "History")
    assert tab.text.index("Deal 1") < tab.text.index("Deal 3")


def test_figures_are_rounded_as_people_do():
    assert [number(83.5), number(94.5), number(1234.4)] == ["84", "95", "1,234"]
    shares = [(7, 9), (1, 8), (999, 1000), (1, 1000), (0, 3), (3, 3)]
    assert [percentage(*each) for each in shares] == ["78%", "13%", "99%", "1%", "0%", "100%"]


def test_a_deleted_result_stays_gone_through_a_reload_and_an_older_backup(winner):
    winner.menu("Statistics", "Backup", "Export")
    backup = winner.device.file
    winner.menu("Statistics", "History", "Deal 1", "Delete this result", "Keep it")
    assert winner.outcomes == [WON]
    winner.press("Delete this result", "Delete")
    assert winner.text == "No game has ended yet."
    again = winner.reopened()
    again.import_file(backup)
    assert (again.results, b"moves." in again.export()) == ([], False)


def test_starting_afresh_keeps_the_history_and_the_streak_and_outlasts_an_older_backup():
    tab = Tab("daily=2027-01-15")
    tab.win()
    tab.device.wait(5)
    tab.menu("Statistics", "Backup", "Export")
    tab.menu("Statistics", "Start afresh", "Start afresh")
    tab.import_file(tab.device.file)
    assert "Played 0 Won 0 You started these afresh on" in statistics(tab)
    tab.press("History")
    assert "Daily, 15 January" in tab.text
    tab.menu("Daily")
    assert "Streak 1" in tab.text
    tab.device.wait(5)
    tab.press("Play again")
    tab.win()
    assert "Played 1 " in statistics(tab)


def test_a_fresh_start_by_a_clock_that_was_ahead_hides_no_later_game():
    tab = Tab("deal=1", autoplay=False)
    tab.profile.results.count_from(tab.device.time + 365 * DAY)
    tab.play(DEAL_1_WIN)
    assert "Played 1" in statistics(tab)
