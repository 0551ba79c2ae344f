from hypothesis import given
from hypothesis import strategies as st

from freecell.engine.position import STANDARD, Rules
from freecell.player.results import LOST, WON, Result, Results, format_result, parse_result
from freecell.player.save import Mode
from tests.fakes import NOON, FakeStore, storage_on

WIN = Result("abcd1234", Mode.SOLO, STANDARD, 617, "", NOON, NOON + 300, WON, False, 112, 280, 84)
DAILY = WIN._replace(mode=Mode.DAILY, date="2027-01-15", rules=Rules(2, True), assisted=True)


def test_a_result_is_one_short_row():
    assert format_result(WIN) == "1,abcd1234,s,f4,h5,,trok00,8c,w,34,7s,2c."
    assert [parse_result(format_result(each)) for each in (WIN, DAILY)] == [WIN, DAILY]


def test_a_row_that_is_cut_anywhere_is_not_believed():
    row = format_result(DAILY)
    assert not any(parse_result(row[:length]) for length in range(len(row)))


def test_each_month_has_a_key():
    store = FakeStore()
    later = WIN._replace(id="later000", started=NOON + 31 * 86400, ended=NOON + 32 * 86400)
    Results(storage_on(store)).add([later, WIN])
    assert sorted(store) == ["freecell.results.2027-01", "freecell.results.2027-02"]


@given(st.permutations([WIN, WIN._replace(moves=120), WIN._replace(outcome=LOST, moves=9, par=0)]))
def test_one_game_leaves_its_best_result_in_any_order(arrivals):
    results = Results(storage_on(FakeStore()))
    for result in arrivals:
        results.add([result])
    assert list(results) == [WIN]


def test_two_tabs_add_to_one_list():
    store = FakeStore()
    first, second = Results(storage_on(store)), Results(storage_on(store))
    assert list(first) == []
    second.add([WIN])
    first.add([WIN._replace(id="other000")])
    assert [result.id for result in second] == ["abcd1234", "other000"]


def test_rows_that_cannot_be_read_are_carried_along():
    store = FakeStore({"freecell.results.2027-01": "2,newer\n1,cut"})
    results = Results(storage_on(store))
    results.add([WIN])
    assert list(results) == [WIN]
    assert store["freecell.results.2027-01"].startswith("2,newer\n1,cut\n")
