import pytest
from hypothesis import given

from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError, IllegalMoveError
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.notation import format_moves, parse_moves, parse_rules
from freecell.engine.position import STANDARD
from freecell.engine.rules import Move, replay
from tests.tables import DEAL_1_WIN, games, played


def test_a_won_game_scores_520():
    game = played(1, format_moves(DEAL_1_WIN))
    assert (game.position.is_won, game.position.score) == (True, 520)


@given(games())
def test_undo_then_redo_changes_nothing(game):
    def state():
        return game.position, game.move_count, game.written()

    states = [state()]
    while game.undo():
        states.append(state())
    assert (game.position, game.move_count) == (game.start, 0)
    while game.redo():
        states.pop()
        assert state() == states[-1]
    assert len(states) == 1


@given(games())
def test_the_moves_alone_lead_to_the_position(game):
    moves = parse_moves(format_moves(game.moves()))
    assert (replay(game.start, moves), len(moves)) == (game.position, game.move_count)


def test_one_undo_takes_back_a_move_with_its_automatic_cards():
    game = played(1, "6a 6b", autoplay=True)
    assert (game.move_count, game.position.cards_home) == (5, 3)
    game.undo()
    assert (game.move_count, game.position) == (1, played(1, "6a").position)


def test_autoplay_waits_for_the_first_move():
    game = Game.numbered(2)
    assert game.position == deal(2)
    assert game.play(Move("3", "a"), autoplay=True)[1:] == parse_moves("1h")


def test_the_score_is_always_ten_for_each_card_home():
    game = played(1, "6a 6b")
    for _ in range(10):
        game.play(Move("6", "h"))
        assert game.position.score == 10
        game.undo()
        assert game.position.score == 0


def test_a_new_move_forgets_redo_but_a_refused_one_does_not():
    game = played(1, "1a 2b")
    game.undo()
    with pytest.raises(IllegalMoveError):
        game.play(Move("3", "a"))
    assert game.written() == (["1a"], ["2b"])
    game.play(Move("3", "b"))
    assert game.written() == (["1a", "3b"], [])


def test_an_undone_position_no_longer_counts_as_visited():
    game = played(1, "1a")
    assert game.has_been_in(played(1, "1c").position)
    game.undo()
    assert not game.has_been_in(played(1, "1c").position)


@given(games())
def test_a_layout_reads_back_the_same(game):
    assert parse_layout(format_layout(game.position), game.position.rules) == game.position


def test_a_layout_with_a_card_twice_names_both_faults():
    with pytest.raises(BadInputError, match="JD; missing: 5D"):
        parse_layout(format_layout(deal(1)).replace("5D", "JD"), STANDARD)


@pytest.mark.parametrize(("parse", "text"), [(parse_moves, "5a 9b"), (parse_rules, "f5")])
def test_garbled_notation_is_named(parse, text):
    with pytest.raises(BadInputError, match=f"got '{text[-2:]}'"):
        parse(text)
