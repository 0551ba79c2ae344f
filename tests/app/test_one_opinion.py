"""Par, hints, the solution and the review never contradict each other."""

import re

import pytest

from freecell.engine.deals import deal
from freecell.engine.rules import replay
from tests.app.tab import Tab, walk
from tests.tables import DEAL_1_WIN

MIDGAME = replay(deal(1), DEAL_1_WIN[:30])


def chart_start(tab):
    chart = next(each for each in walk(*tab.shown) if each.attributes.get("class") == "chart")
    return int(re.search(r"from (\d+)", chart.attributes["aria-label"])[1])


def par_of(tab):
    return tab.profile.pars.get(tab.game.start)


@pytest.fixture
def studied():
    tab = Tab.at(MIDGAME, autoplay=False)
    tab.device.idle()
    return tab


def test_thinking_ahead_is_no_assistance_and_makes_par_and_the_first_hint_instant(studied):
    assert (f"Par {par_of(studied)}" in studied.line, studied.session.save.assisted) == (
        True,
        False,
    )
    tab = studied.reopened()
    tab.app.commands.run("hint")
    assert len(tab.marked("data-hint")) == 2


def test_the_next_hint_is_worked_on_before_par_is():
    tab = Tab("deal=1")
    tab.device.idle(seconds=0)
    tab.app.commands.run("hint")
    while not tab.marked("data-hint"):
        tab.device.background.step()
        tab.device.wait(0.01)
    tab.press("Play it")
    lines = tab.app.services.opinions.lines(deal(1))
    while not lines.best(tab.game.position).effort:
        tab.device.background.step()
    assert par_of(tab) is None


def test_par_is_ready_for_a_player_who_has_only_followed_hints():
    tab = Tab("deal=1")
    tab.device.idle(seconds=0)
    while not tab.game.position.is_won:
        tab.app.commands.run("hint")
        tab.device.think(seconds=1 if tab.game.position.cards_home < 10 else 4)
        tab.press("Play it")
    assert f"Par {par_of(tab)}" in tab.text


def test_par_is_on_the_summary_at_once(studied):
    studied.play(DEAL_1_WIN[30:])
    assert f"Par {par_of(studied)}" in studied.text


def test_the_solution_and_the_hints_take_par_and_the_review_blames_neither(studied):
    par = par_of(studied)
    studied.ask_for_answer()
    while not studied.page.viewer:
        studied.device.background.step()
    assert f"This wins in {par} moves" in studied.text
    studied.press("Close")
    while not studied.game.position.is_won:
        studied.app.commands.run("hint")
        studied.device.think()
        studied.press("Play it")
    assert studied.game.move_count == par_of(studied) <= par
    studied.press("Review")
    studied.device.think()
    assert "No move was wasted." in studied.text


def test_the_chart_begins_at_par_and_says_the_same_when_it_is_opened_again(studied):
    studied.play(DEAL_1_WIN[30:])
    studied.press("Review")
    assert not re.search(r"\d", studied.text.replace("1×", ""))
    studied.device.think()
    said = studied.text
    assert chart_start(studied) == par_of(studied) == studied.results[0].par
    assert f"You took {len(DEAL_1_WIN[30:]) - par_of(studied)} more than par." in said
    studied.press("Close", "Review")
    assert studied.text == said


def test_a_shorter_par_reaches_the_summary_and_the_result(winner):
    winner.profile.pars.keep(deal(1), 99)
    winner.device.think()
    assert winner.results[0].par == 99
    winner.app.services.opinions.think(winner.app.shell.board.scope, winner.game, deal(1))
    winner.device.think(pause=0.001)
    winner.press("Review", "Close")
    assert winner.results[0].par == par_of(winner) < 99
    assert f"Par {par_of(winner)}" in winner.text


def test_a_move_that_hint_gave_is_not_blamed_even_after_a_reload():
    tab = Tab.at(MIDGAME, autoplay=False)
    tab.play(DEAL_1_WIN[30:])
    tab.press("Review")
    tab.device.think()
    number = re.search(r"Move (\d+)", tab.text)[1]
    before = replay(MIDGAME, DEAL_1_WIN[30 : 30 + int(number) - 1])
    after = replay(MIDGAME, DEAL_1_WIN[30 : 30 + int(number)])
    tab.app.services.opinions.hints.add(MIDGAME, before, after)
    tab = tab.reopened()
    tab.press("Review")
    tab.device.think()
    assert not re.search(rf"Move {number}\b", tab.text)


def seconds_thought(tab, pause=0.05):
    """Let the worker think for as long as it will, and return how long that was."""
    began = tab.device.time
    tab.device.idle(pause)
    return tab.device.time - began - 0.5


def test_thinking_ahead_stops_within_five_seconds_however_often_it_starts():
    tab = Tab("deal=617")
    spent = seconds_thought(tab)
    for _ in range(3):
        tab.app.set_visible(False)
        tab.app.set_visible(True)
        spent += seconds_thought(tab)
    assert 4 < spent <= 5


def test_nothing_is_thought_unasked_while_the_page_is_hidden():
    tab = Tab("deal=617")
    tab.device.is_hidden = True
    tab.app.set_visible(False)
    assert (seconds_thought(tab), tab.device.background) == (0, None)


def test_thinking_ahead_shows_nothing_of_a_dailys_line():
    tab = Tab("daily=2027-01-15")
    tab.device.idle(pause=0.1)
    tab.app.commands.run("hint")
    assert tab.text.startswith("You could try")
    assert (tab.session.save.assisted, tab.session.save.day in tab.profile.revealed) == (
        False,
        False,
    )


def test_a_line_that_finds_no_room_raises_no_warning():
    tab = Tab.at(MIDGAME)
    tab.store.room = tab.store.size + 100
    tab.device.idle()
    assert tab.text == ""


def test_a_game_that_is_laid_in_a_hidden_tab_is_not_studied():
    tab = Tab("deal=617")
    tab.device.is_hidden = True
    tab.follow("deal=618")
    assert seconds_thought(tab) == 0
