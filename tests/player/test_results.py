from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD, Rules
from freecell.player.modes import DAILY, SOLO
from freecell.player.result import Result, format_result, parse_result
from tests.fakes import NOON, FakeStore, profile_on

WIN = Result(
    "abcd1234", SOLO, STANDARD, 617, None, NOON, NOON + 300, Outcome.WON, False, 112, 280, 84
)
DAILY_WIN = WIN._replace(mode=DAILY, day=date(2027, 1, 15), rules=Rules(2, True), assisted=True)


def test_a_result_is_one_short_row():
    assert format_result(WIN) == "s,f4,h5,,trok00,8c,w,34,7s,2c."
    assert [parse_result(f"abcd1234 {format_result(each)}") for each in (WIN, DAILY_WIN)] == [
        WIN,
        DAILY_WIN,
    ]


def test_a_row_that_is_cut_anywhere_is_not_believed():
    row = f"abcd1234 {format_result(DAILY_WIN._replace(rival=96))}"
    assert not any(parse_result(row[:length]) for length in range(len(row)))


def test_each_month_has_a_key():
    store = FakeStore()
    later = WIN._replace(id="later000", started=NOON + 31 * 86400, ended=NOON + 32 * 86400)
    profile_on(store).results.add([later, WIN])
    assert sorted(store) == ["freecell:results.2027-01", "freecell:results.2027-02"]


@given(
    st.permutations(
        [WIN, WIN._replace(moves=120), WIN._replace(outcome=Outcome.LOST, moves=9, par=0)]
    )
)
def test_one_game_leaves_its_best_result_in_any_order(arrivals):
    results = profile_on().results
    for result in arrivals:
        results.add([result])
    assert list(results) == [WIN]


def test_two_tabs_add_to_one_list():
    store = FakeStore()
    first, second = profile_on(store).results, profile_on(store).results
    assert list(first) == []
    second.add([WIN])
    first.add([WIN._replace(id="other000")])
    assert [result.id for result in second] == ["abcd1234", "other000"]


def test_rows_that_cannot_be_read_are_carried_along():
    store = FakeStore({"freecell:results.2027-01": "0 newer\n1 cut"})
    results = profile_on(store).results
    results.add([WIN])
    assert list(results) == [WIN]
    assert store["freecell:results.2027-01"].startswith("0 newer\n1 cut\n")


@given(st.permutations([0, 84, 81]))
def test_of_two_pars_the_shorter_is_kept(pars):
    results = profile_on().results
    for par in pars:
        results.add([WIN._replace(par=par)])
    assert [result.par for result in results] == [81]


@given(st.lists(st.tuples(st.integers(0, 10**7), st.integers(0, 10**5) | st.integers(0, 10**7))))
def test_results_are_read_back_in_the_order_that_they_ended(games):
    results = profile_on().results
    results.add(
        [
            WIN._replace(id=f"{index:08}", started=NOON + start, ended=NOON + start + span)
            for index, (start, span) in enumerate(games)
        ]
    )
    ends = sorted((NOON + start + span for start, span in games), reverse=True)
    assert [result.ended for result in results.newest_first()] == ends
