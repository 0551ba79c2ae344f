from itertools import product

import pytest
from hypothesis import given

from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import deal
from freecell.engine.errors import IllegalMoveError
from freecell.engine.position import CELLS, COLUMNS, HOME, Rules
from freecell.engine.rules import Move, legal_moves, play, refusal, replay, run_capacity
from tests.tables import DEAL_1_WIN, codes, games, table

NINE = "TS 9H 8S 7H 6S 5H 4S 3H 2S"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("1", "2"), None),
        (Move("1", "5"), None),
        (Move("1", "b"), None),
        (Move("a", "h"), None),
        (Move("1", "3"), "9♥ cannot go on 10♦, which takes a black 9."),
        (Move("1", "4"), "9♥ cannot go on A♠, which takes no card."),
        (Move("1", "a"), "That cell already holds 3♣."),
        (Move("1", "h"), "9♥ cannot go home before A♥."),
        (Move("1", "1"), "9♥ is already there."),
        (Move("1", "d"), "This game has no cell d."),
        (Move("5", "1"), "Column 5 is empty."),
        (Move("h", "5"), "A card that is home stays there."),
        (Move("1", "5", 2), "Those cards are not a run, so they cannot move together."),
        (Move("2", "b", 2), "A cell takes one card at a time."),
    ],
)
def test_a_refused_move_says_why(move, reason):
    position = table("4D 9H", "JH TS", "TD", "AS", "", cells="3C - -", home=(2, 0, 0, 0))
    assert refusal(position, move) == reason


def test_an_illegal_move_raises_its_reason():
    with pytest.raises(IllegalMoveError, match="cannot go home"):
        play(table("9H"), Move("1", "h"))


def test_bakers_game_builds_by_suit():
    position = table("9H", "TS", "TH", bakers=True)
    assert refusal(position, Move("1", "2")) == "9♥ cannot go on 10♠, which takes 9♠."
    assert codes(play(position, Move("1", "3")).pile("3")) == "TH 9H"


@pytest.mark.parametrize(("cells", "columns", "room"), [(4, 0, 5), (2, 1, 6), (1, 2, 8), (0, 0, 1)])
def test_run_capacity(cells, columns, room):
    assert run_capacity(table(*[""] * columns, cells="- " * cells)) == room


def test_one_cell_and_two_columns_carry_eight_onto_a_card_and_four_into_a_column():
    position = table(NINE, "TC", "JH", "", "", cells="-")
    assert refusal(position, Move("1", "2", 8)) is None
    assert refusal(position, Move("1", "3", 9)) == "That run needs room for 9; you have 8."
    assert refusal(position, Move("1", "4", 4)) is None
    assert refusal(position, Move("1", "4", 5)) == (
        "That run needs room for 5; you have 4. The column it moves to does not count."
    )


def test_four_cards_with_room_for_three():
    position = table("5H 4S 3H 2S", "6C", cells="KH KD - -")
    assert refusal(position, Move("1", "2", 4)) == "That run needs room for 4; you have 3."


def naive_moves(position):
    """The rules once more, from the cards' names alone."""
    top = {place: codes(position.pile(place)[-1:]) for place in position.places}
    value = "A23456789TJQK".index
    for source, card in top.items():
        if not card:
            continue
        if position.foundations["CDHS".index(card[1])] == value(card[0]):
            yield Move(source, HOME)
        for to, base in top.items():
            if not base:
                yield Move(source, to)
            elif to in COLUMNS and value(base[0]) == value(card[0]) + 1:
                alternates = (card[1] in "DH") != (base[1] in "DH")
                if card[1] == base[1] if position.bakers else alternates:
                    yield Move(source, to)


@given(games())
def test_legal_moves_agree_with_refusals_and_with_a_naive_reading(game):
    position = game.position
    every = (Move(*ends) for ends in product([*COLUMNS, *CELLS, HOME], repeat=2))
    allowed = {move for move in every if not refusal(position, move)}
    assert set(legal_moves(position)) == allowed == set(naive_moves(position))


def naive_play(position, move):
    piles = {place: list(position.pile(place)) for place in position.places} | {HOME: []}
    piles[move.to].append(piles[move.source].pop())
    homes = [codes(piles[HOME])[1:] == suit for suit in "CDHS"]
    return position._replace(
        columns=tuple(tuple(piles[place]) for place in COLUMNS),
        cells=tuple((piles[place] or [None])[0] for place in position.places[8:]),
        foundations=tuple(map(sum, zip(position.foundations, homes, strict=True))),
    )


def perft(position, depth, moves, play):
    """Count the lines of that many moves, as chess programs do to check their rules."""
    if depth == 1:
        return len(list(moves(position)))
    return sum(perft(play(position, move), depth - 1, moves, play) for move in moves(position))


@pytest.mark.parametrize(
    ("position", "depth", "count"),
    [
        (deal(1), 3, 19_804),
        (deal(617, Rules(2)), 5, 44_012),
        (deal(2, Rules(3, bakers=True)), 4, 98_969),
        (replay(deal(1), DEAL_1_WIN[:60]), 3, 1_516),
    ],
    ids=["a deal", "two cells", "Baker's Game", "an endgame"],
)
def test_perft_agrees_with_the_naive_rules(position, depth, count):
    ours = perft(position, depth, legal_moves, play)
    assert ours == perft(position, depth, naive_moves, naive_play) == count


@given(games())
def test_there_are_always_52_cards(game):
    position = game.position
    piles = [*map(position.pile, position.places), *map(position.foundation, range(4))]
    assert sorted(CARD_CODES[card] for pile in piles for card in pile) == sorted(CARD_CODES)
