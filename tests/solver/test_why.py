"""Why a position is lost, against a search that uses only the engine and prunes nothing."""

from itertools import islice

import pytest

from benchmarks.solver.naive import naive_why
from freecell.engine.cards import parse_card
from freecell.engine.deals import deal
from freecell.engine.game import action_for
from freecell.engine.notation import parse_moves
from freecell.engine.position import CELLS, COLUMNS, HOME, Rules
from freecell.engine.rules import Move, play, replay
from freecell.solver import decide
from freecell.solver.losing import explain_loss
from freecell.solver.losses import Loss, Mistake, Why, mistake_words, why_words
from tests.solver.referee import answers, endgame, random_game
from tests.solver.test_hints import layout
from tests.tables import UNSAFE_HOME


def why_lost(position):
    return (loss and loss.why for loss in explain_loss(position, []))


@pytest.mark.parametrize("rules", [Rules(), Rules(2), Rules(1), Rules(0), Rules(2, True)], ids=str)
def test_it_agrees_with_a_naive_search(rules):
    compared = sent_more_home = 0
    for number in range(1, 91):
        position = replay(*random_game(number, rules, number % 30))
        if not (expected := naive_why(position, most_positions=300)):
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


def lost_games(rules):
    """Yield the positions, the actions and the loss of random games that one move lost."""
    for number in range(1, 70):
        start, moves = random_game(number, rules, 25)
        actions = [(move,) for move in moves]
        loss = next(filter(None, islice(explain_loss(start, actions), 6)), None)
        if loss and loss.losing_action:
            yield replay(start, moves[: loss.first_lost - 1]), moves[loss.first_lost - 1], loss


@pytest.fixture(scope="module")
def losses():
    return list(lost_games(Rules(3)))


def test_what_the_walk_back_gathers_is_true_of_the_first_lost_position(losses):
    naive = [(naive_why(play(before, move), 300), loss.why) for before, move, loss in losses]
    compared = [(expected, found) for expected, found in naive if expected]
    assert len(compared) >= 10
    assert all(expected == found for expected, found in compared)


def test_a_mistake_is_named_just_where_it_is_true(losses):
    for before, move, loss in losses:
        under = before.pile(move.to) if move.to in COLUMNS else ()
        buried = [card for card in under if card < 12 and card in loss.why.never_free]
        expected = None
        if move.to == HOME:
            expected = Mistake.HOME_TOO_SOON
        elif move.to in CELLS and before.cells.count(None) == 1:
            expected = Mistake.LAST_CELL_FILLED
        elif move.to in COLUMNS and not under:
            expected = Mistake.EMPTY_COLUMN_GIVEN
        elif buried:
            expected = Mistake.LOW_CARD_BURIED
            assert loss.card == min(buried)
        assert (loss.mistake, bool(mistake_words(loss))) == (expected, bool(expected))
    assert {None, Mistake.LAST_CELL_FILLED, Mistake.LOW_CARD_BURIED} <= {
        loss.mistake for *_, loss in losses
    }


def test_a_card_sent_home_too_soon_is_named_and_not_the_safe_ones_that_follow():
    action = action_for(UNSAFE_HOME, Move("6", HOME), autoplay=True)
    [loss] = answers(explain_loss(UNSAFE_HOME, [action]))
    assert mistake_words(loss) == "It sent the 4♣ home too soon."


@pytest.mark.parametrize(
    ("cells", "action", "words"),
    [
        ("KS/KH//", "14", "It gave away an empty column."),
        ("KS/KH/QH/", "1d", "It filled the last free cell."),
        ("KS/KH//", "1c", ""),
        ("KS/KH/QH/", "2d 23 d3", ""),  # a run only borrows the last cell
    ],
)
def test_a_mistake_is_about_where_the_action_left_its_cards(cells, action, words):
    before = layout("JD KD", "TD QD JC", "QC KC", cells=cells)
    loss = Loss(1, 0, Why((), 0)).blaming(before, parse_moves(action))
    assert mistake_words(loss) == words


@pytest.mark.parametrize(
    ("never_free", "most_home", "words"),
    [
        ("AC AD AH AS 2C", 0, "After this, no ace can ever be freed."),
        ("AD AH AS", 1, "After this, the A♦ can never be freed. At most 1 card can go home."),
        ("2C 3C", 6, "After this, the 2♣ can never be freed. At most 6 cards can go home."),
        ("", 9, "At most 9 cards can go home."),
    ],
)
def test_the_words_say_what_can_never_happen(never_free, most_home, words):
    why = Why(tuple(map(parse_card, never_free.split())), most_home)
    assert " ".join(why_words(why)) == words
    assert "After" not in " ".join(why_words(why, after_move=False))


def test_the_cards_to_light_are_the_lowest_of_each_suit():
    never_free = tuple(map(parse_card, ("AD", "2C", "2D", "9C", "KS")))
    assert Why(never_free, 0).locked == tuple(map(parse_card, ("AD", "2C", "KS")))
