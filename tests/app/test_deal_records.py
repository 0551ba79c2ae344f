"""A record of every deal: the next number, the map, the summary and the statistics."""

import pytest

from freecell.engine.deals import deal
from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD, Rules
from freecell.player.codes import Challenge, challenge_code
from freecell.player.modes import DUEL, SOLO
from freecell.player.result import Result
from freecell.solver.difficulty import grading
from freecell.solver.graded_deals import known_grade
from freecell.solver.grades import Grade
from tests.app.tab import Tab, text_of, walk
from tests.fakes import NOON
from tests.tables import DEAL_1_WIN


def past(tab, *games):
    """Store results, each a deal and the ways in which it is no plain win in 108."""
    plain = Result("", SOLO, STANDARD, 0, None, NOON - 999, 0, Outcome.WON, False, 108, 60, 90)
    tab.profile.results.add(
        plain._replace(id=f"past{at:04}", deal=number, ended=NOON - 999 + at, **unusual)
        for at, (number, unusual) in enumerate(games)
    )
    return tab


def won(*numbers):
    return [(number, {}) for number in numbers]


@pytest.mark.parametrize(
    ("games", "said"),
    [
        ([(617, {"moves": 120}), (617, {})], "Won; your best is 108."),
        ([(617, {"assisted": True})], "Won with help; your best is 108."),
        ([(617, {"outcome": Outcome.LOST})], "You have tried this deal, and not won it yet."),
        ([(618, {}), (617, {"mode": DUEL}), (617, {"rules": Rules(2)})], ""),
    ],
)
def test_opening_a_deal_that_was_played_before_says_so_until_the_first_move(games, said):
    tab = past(Tab(guides=False), *games)
    tab.follow("deal=617")
    tab.device.wait(1)
    assert tab.text == said
    tab.play("1a")
    assert tab.text == ""


def test_next_deal_is_the_next_one_not_yet_won():
    tab = past(Tab("deal=1", autoplay=False), *won(2, 3), (4, {"outcome": Outcome.LOST}))
    tab.play(DEAL_1_WIN)
    tab = tab.reopened("")
    assert tab.control("Next deal").attributes["class"] == "main"
    tab.press("Next deal")
    assert (tab.game.number, tab.page.link) == (4, "deal=4")


def test_a_deal_drawn_by_chance_has_no_next():
    tab = Tab()
    tab.win()
    assert (tab.control("New deal").attributes["class"], "Next" in tab.text) == ("main", False)


def test_the_deal_that_cannot_be_won_is_passed_over_with_a_word():
    tab = Tab("deal=11981")
    tab.win()
    tab.menu("Deal by number")
    (field,) = (node for node in walk(*tab.shown) if node.tag == "input")
    assert (field.attributes["value"], "11982 cannot be won" in tab.text) == ("11983", True)
    tab.close_dialog()
    tab.press("Next deal")
    assert (tab.game.number, "11982 cannot be won" in tab.text) == (11983, True)


def test_the_map_shows_how_each_deal_went_and_plays_one_at_a_tap():
    tab = Tab("deal=171")
    tab.play("1a")
    tab.follow("new")
    lost, helped = {"outcome": Outcome.LOST}, {"assisted": True, "moves": 90}
    past(tab, *won(*range(1, 169), 40_000), (169, lost), (170, {"moves": 140}), (172, helped))
    tab.menu("Statistics", "Map of deals")
    assert "170 won; the first still to win is 169" in tab.text
    squares = [node.attributes for node in walk(*tab.shown) if text_of(node).isdigit()]
    assert [(each["aria-label"], each["class"]) for each in squares[67:73]] == [
        ("Deal 168: Won · 3 stars of 3.", "won stars-3"),
        ("Deal 169: Lost", "lost"),
        ("Deal 170: Won · 1 star of 3.", "won stars-1"),
        ("Deal 171: Unfinished", "unfinished"),
        ("Deal 172: Won", "won"),
        ("Deal 173: Unplayed", "unplayed"),
    ]
    tab.press("The hundred before", "Deal 99:")
    assert (tab.game.number, tab.page.sheet) == (99, None)


def test_the_summary_says_how_the_win_stands():
    tab = past(Tab("deal=1", autoplay=False), (5, {"moves": 70}), (1, {}))
    tab.profile.pars.keep(deal(1), 76)
    tab.play(DEAL_1_WIN)
    tab.device.wait(1)
    assert tab.text.startswith("You won A new best for this deal; it was 108")
    assert ("Moves 96 Par 76" in tab.text, "2 wins in a row" in tab.text) == (True, True)
    tab.press("Try again")
    tab.play("1a ab")
    tab.win()
    tab.device.wait(1)
    assert ("your best on this deal is 96" in tab.text, "new best" in tab.text) == (True, False)


@pytest.mark.parametrize(("earlier", "is_best"), [([], False), ([97], True), ([96], False)])
def test_the_fewest_moves_ever_are_a_new_best(earlier, is_best):
    tab = past(Tab("deal=1", autoplay=False), *((5, {"moves": moves}) for moves in earlier))
    tab.play(DEAL_1_WIN)
    tab.device.wait(1)
    assert ("your fewest moves ever" in tab.text) == is_best


@pytest.mark.parametrize(
    ("theirs", "mine", "headline"), [(2, 0, "You won by 2 moves"), (0, 2, "They won by 2 moves")]
)
def test_a_challenge_leads_with_who_did_better_and_history_keeps_their_count(
    theirs, mine, headline
):
    def line(detour):
        tab = Tab("deal=1", autoplay=False)
        tab.play(DEAL_1_WIN[:1])
        tab.play("ab ba" if detour else "")
        return (*tab.game.moves(), *DEAL_1_WIN[1:])

    tab = Tab("challenge=" + challenge_code(Challenge(deal(1), 1, line(theirs))), autoplay=False)
    tab.profile.pars.keep(deal(1), 99)
    tab.play(line(mine))
    tab.device.wait(1)
    assert tab.text.startswith(headline)
    tab.menu("Statistics", "Backup", "Export")
    phone = Tab()
    phone.import_file(tab.device.file)
    phone.menu("Statistics", "History")
    assert f"Won · {96 + mine} moves · theirs {96 + theirs}" in phone.text


def test_history_tells_an_assisted_win_apart_by_its_picture():
    tab = past(Tab(), (1, {}), (2, {"assisted": True}))
    tab.menu("Statistics", "History")
    icons = [node.attributes["href"] for node in walk(*tab.shown) if node.tag == "use"]
    assert icons[:3:2] == ["#icon-graduation-cap", "#icon-trophy"]


def test_statistics_lead_with_the_runs_and_grade_past_games():
    easy = [number for number in range(1, 99) if known_grade(number) is Grade.EASY]
    far = next(number for number in range(700_000, 700_099) if grading(number).grade is Grade.EASY)
    lost = {"outcome": Outcome.LOST}
    tab = past(Tab(), (easy[0], lost), (easy[1], {"moves": 95}), (far, {}))
    tab.menu("Statistics")
    assert tab.text.startswith("Wins in a row 2 Daily streak 0")
    assert "Easy 2 50% +5 Medium 0 – –" in tab.text
    assert "1 game is not in this table yet" in tab.text
    tab.device.think()
    tab.device.wait(1)
    assert ("Easy 3 67% +12" in tab.text, "not in this table" in tab.text) == (True, False)


def test_a_link_to_a_deal_does_not_cost_the_player_their_place():
    tab = past(Tab(), *won(412))
    tab.deal_by_number(412)
    tab.follow("deal=900000")
    tab.menu("New deal")
    tab.menu("Deal by number")
    assert [node.attributes["value"] for node in walk(*tab.shown) if node.tag == "input"] == ["413"]
