"""Why a position is lost, against a search that uses only the engine and prunes nothing."""

import pytest

from freecell.engine.cards import DECK, parse_card
from freecell.engine.deals import deal
from freecell.engine.position import Rules
from freecell.engine.rules import Move, legal_moves, play, replay
from freecell.solver import decide
from freecell.solver.losing import explain_loss
from freecell.solver.losses import Why
from tests.solver.referee import TooLargeError, answers, endgame, random_game


def why_lost(position):
    return (loss and loss.why for loss in explain_loss(position, []))


def naive_why(start, most_positions):
    waiting, seen = [start], {start.key()}
    covered, most_home = set(DECK), 0
    while waiting:
        position = waiting.pop()
        covered &= {card for column in position.columns for card in column[:-1]}
        most_home = max(most_home, position.cards_home)
        for move in legal_moves(position):
            after = play(position, move)
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
        if len(seen) > most_positions:
            raise TooLargeError
    return Why(tuple(sorted(covered)), most_home)


@pytest.mark.parametrize("rules", [Rules(), Rules(2), Rules(1), Rules(0), Rules(2, True)], ids=str)
def test_it_agrees_with_a_naive_search(rules):
    compared = sent_more_home = 0
    for number in range(1, 91):
        position = replay(*random_game(number, rules, number % 30))
        try:
            expected = naive_why(position, most_positions=300)
        except TooLargeError:
            continue
        assert answers(why_lost(position)) == [expected], number
        compared += 1
        sent_more_home += expected.most_home > position.cards_home
    assert compared >= 15
    assert sent_more_home


def test_it_names_the_aces_that_are_locked_in():
    lost = replay(deal(103630), [Move(*text) for text in ("4a", "4b", "31", "8c", "2d")])
    [found] = answers(why_lost(lost))
    assert found.never_free[:4] == tuple(map(parse_card, ("AC", "AD", "AH", "AS")))
    assert found.most_home == 0


def test_it_claims_nothing_of_a_position_that_can_be_won():
    assert answers(why_lost(endgame(1, Rules(), cards=8))) == []


@pytest.mark.parametrize("bound", ["MOST_SEEN", "MOST_WAITING"])
def test_it_pauses_and_claims_nothing_when_memory_runs_out(monkeypatch, bound):
    monkeypatch.setattr(decide, bound, 2000)
    assert set(why_lost(deal(11982))) == {None}
