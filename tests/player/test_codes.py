import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell.engine.deals import LAST_DEAL, deal
from freecell.engine.errors import BadInputError
from freecell.engine.notation import parse_moves
from freecell.engine.rules import replay
from freecell.player.codes import (
    Challenge,
    board_code,
    challenge_code,
    parse_board_code,
    parse_challenge_code,
)
from tests.tables import DEAL_1_WIN, games

WIN = Challenge(deal(1), 1, DEAL_1_WIN)
KEY = "00" + "fe" * 31


@pytest.mark.parametrize(
    "challenge",
    [
        WIN,
        WIN._replace(key=KEY),
        Challenge(replay(deal(1), DEAL_1_WIN[:30]), None, DEAL_1_WIN[30:]),
    ],
)
def test_a_challenge_reads_back_the_same(challenge):
    assert parse_challenge_code(challenge_code(challenge)) == challenge


def test_a_120_move_win_with_a_key_leaves_room_for_an_address():
    padded = (*DEAL_1_WIN[:1], *parse_moves("ab ba " * 12), *DEAL_1_WIN[1:])
    assert len(padded) == 120
    code = challenge_code(Challenge(deal(1), LAST_DEAL, padded, "ff" * 32))
    assert len("#challenge=" + code) < 180


@given(games())
def test_a_board_reads_back_the_same(game):
    assert parse_board_code(board_code(game.position)) == game.position


def test_a_link_cut_or_altered_anywhere_is_refused():
    code = challenge_code(WIN)
    cut = [code[:at] for at in range(len(code))]
    altered = [
        code[:at] + ("3" if code[at] == "2" else "2") + code[at + 1 :] for at in range(len(code))
    ]
    for damaged in cut + altered:
        with pytest.raises(BadInputError, match="cut short or altered"):
            parse_challenge_code(damaged)


@pytest.mark.parametrize("false", [WIN._replace(line=DEAL_1_WIN[:50]), WIN._replace(number=2)])
def test_a_link_that_is_whole_but_does_not_win_is_not_believed(false):
    with pytest.raises(BadInputError, match="do not win"):
        parse_challenge_code(challenge_code(false))


@given(st.text("01-fb4AZz9é", max_size=80))
def test_any_other_text_gets_our_own_error(text):
    for parse in (parse_board_code, parse_challenge_code):
        with pytest.raises(BadInputError):
            parse(text)
