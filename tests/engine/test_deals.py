import pytest

from freecell.engine.deals import (
    LAST_DEAL,
    UNWINNABLE,
    WINNABLE_DEALS,
    deal,
    fresh_deal,
    parse_deal_number,
    winnable_deal,
)
from freecell.engine.errors import BadInputError
from tests.fc_solve import fc_solves
from tests.tables import codes


def test_deal_1_is_microsofts():
    columns = deal(1).columns
    assert codes(columns[0]) == "JD KD 2S 4C 3S 6D 6S"
    assert codes(columns[7]) == "5H 3H 3C 7S 7D TC"


def test_layouts_match_fc_solves():
    rows = fc_solves("deals")
    assert max(row["deal"] for row in rows) == LAST_DEAL
    for row in rows:
        assert [codes(column) for column in deal(row["deal"]).columns] == row["columns"]


def test_fc_solve_proves_each_unwinnable_deal_lost():
    assert fc_solves("unwinnable") == [{"deal": n, "verdict": "unwinnable"} for n in UNWINNABLE]


def test_chance_reaches_every_winnable_deal_and_no_other():
    reached = [winnable_deal(index) for index in range(WINNABLE_DEALS)]
    assert reached == [number for number in range(1, 1_000_001) if number not in UNWINNABLE]
    assert fresh_deal(lambda limit: limit - 1) == 1_000_000
    assert fresh_deal(lambda _: 11981) == 11983


@pytest.mark.parametrize(
    "text", ["11982", " #11982\n", "11,982", "11 982", "11\u00a0982", "011982"]
)
def test_a_deal_number_is_read_as_people_write_it(text):
    assert parse_deal_number(text) == 11982


def test_an_empty_deal_number_is_asked_for():
    with pytest.raises(BadInputError, match=r"^Give a deal number, from 1 to 8,589,934,591\.$"):
        parse_deal_number("")


@pytest.mark.parametrize("text", ["0", "-1", "1.5", "1e3", "six", "8589934592", "9" * 5000, "²"])
def test_a_wrong_deal_number_gets_the_range(text):
    with pytest.raises(BadInputError, match=r"^There is no deal .{2,27}: .* 1 to 8,589,934,591\.$"):
        parse_deal_number(text)
