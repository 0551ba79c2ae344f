"""Choosing how hard a deal is, and the line that names the game."""

import pytest

from freecell.engine.deals import deal
from freecell.engine.position import Rules
from freecell.player import known_grades
from freecell.solver.difficulty import grading
from freecell.solver.graded_deals import known_grade
from freecell.solver.grades import Grade
from tests.app.tab import Tab, walk

UNGRADED = 700_001


def test_a_players_first_deal_is_an_easy_one():
    assert {known_grade(Tab().game.number) for _ in range(10)} == {Grade.EASY}


def test_the_menu_chooses_a_grade_and_remembers_it():
    tab = Tab("deal=1")
    tab.menu()
    tab.enter("Difficulty", "expert")
    tab.press("New deal")
    first = tab.game.number
    tab = tab.reopened()
    tab.keys("n")
    assert (grading(first).grade, known_grade(tab.game.number)) == (Grade.EXPERT, Grade.EXPERT)
    assert (tab.game.number != first, tab.device.background) == (True, None)


def test_a_link_deals_its_grade_once_and_loses_no_game():
    tab = Tab("deal=1", rules=Rules(2))
    tab.play("1a")
    tab.follow("new=HARD")
    tab.play("1d")
    assert (known_grade(tab.game.number), tab.settings.grade) == (Grade.HARD, None)
    assert (tab.reopened().game.number, tab.results, len(tab.unfinished)) == (
        tab.game.number,
        [],
        1,
    )


def test_a_link_to_no_grade_gets_a_sentence():
    assert "is not one that FreeCell knows" in Tab("new=fiendish").text


def test_a_graded_deal_is_one_that_was_never_played_even_when_the_table_runs_out(monkeypatch):
    def from_two(grade, played, random_below):
        return next((number for number in (2, 3) if number not in played), None)

    monkeypatch.setattr(known_grades, "graded_deal", from_two)
    tab, dealt = Tab("deal=1", grade=Grade.MEDIUM), []
    for _ in range(4):
        tab.keys("n")
        dealt.append(tab.game.number)
        tab.play("1a")
        tab.device.think()
    assert (dealt[:2], len(set(dealt))) == ([2, 3], 4)
    assert [grading(number).grade for number in dealt[2:]] == [Grade.MEDIUM] * 2


def test_with_no_deal_of_the_grade_at_hand_one_is_searched_for(monkeypatch):
    monkeypatch.setattr(known_grades, "graded_deal", lambda *_: None)
    tab = Tab("new=easy")
    assert tab.page.toast == "Finding a deal…"
    tab.device.think()
    assert (grading(tab.game.number).grade, tab.page.toast) == (Grade.EASY, None)


def test_the_line_gets_the_grade_and_par_once_the_page_is_idle_and_that_is_no_help():
    tab = Tab(f"deal={UNGRADED}")
    assert (tab.line, tab.device.background) == (f"Deal {UNGRADED}", None)
    tab.device.idle()
    par = tab.profile.pars.get(tab.game.start)
    assert tab.line == f"Deal {UNGRADED} · {grading(UNGRADED).grade.title()} · Par {par}"
    (shown,) = walk(*tab.page.game_line)
    assert (shown.attributes, shown.children) == ({"data-stat": "deal"}, (str(UNGRADED),))
    assert tab.reopened().line == tab.line


def test_the_line_names_unusual_rules_help_and_the_run_of_wins():
    tab = Tab(autoplay=False)
    tab.profile.pars.keep(deal(1), 82)
    for number in (1, 3):
        tab.deal_by_number(number)
        tab.win()
    tab.follow("deal=2")
    tab.keys("i")
    tab.device.think(seconds=2)
    assert tab.line == f"Deal 2 · {known_grade(2).title()} · With help · 2 wins in a row"
    tab.set(rules=Rules(3, bakers=True))
    tab.deal_by_number(2)
    tab.device.wait(1)
    assert tab.line == "Deal 2 · Baker’s Game · 3 cells"


def test_the_line_names_a_daily_and_its_streak():
    tab = Tab("daily=2027-01-15")
    tab.win()
    tab.device.wait(86_400)
    tab.follow("daily=2027-01-16")
    tab.device.wait(1)
    assert tab.line == "Daily, 16 January · 1-day streak"


def test_menu_is_marked_while_todays_daily_is_unplayed():
    tab = Tab()

    def is_marked(after=1):
        tab.device.wait(after)
        return tab.view.flags["daily-waits"] is not None

    assert is_marked()
    tab.follow("daily=2027-01-15")
    assert is_marked()
    tab.play("1a")
    assert not is_marked()
    assert is_marked(after=43_200)


@pytest.mark.parametrize("key", ["n", "N", "F2"])
def test_keys_that_deal_anew(key):
    tab = Tab("deal=1", single_keys=key != "F2")
    tab.app.commands.key(key)
    assert tab.game.number != 1


def test_with_a_mouse_the_prompts_say_click():
    tab = Tab("deal=1", welcomed=False)
    tab.device.mouse = True
    tab.follow("deal=2")
    assert tab.text.count("Click a card") == 1
    tab.menu("Help", "Controls")
    assert ("Double-click" in tab.text, "Tap" in tab.text) == (True, False)
