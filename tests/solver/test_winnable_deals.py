import random
import subprocess
import sys
from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from freecell.engine.deals import LAST_FRESH_DEAL, deal
from freecell.engine.position import STANDARD, Rules
from freecell.engine.rules import replay
from freecell.solver.deal_packing import pack, unpack
from freecell.solver.solve import solve
from freecell.solver.winnable_deals import winnable_deals
from scripts.winnable_deals import TABLE, WANTED, find_deals, table_source
from tests.programs import CHECKOUT, program

OTHER_RULES = sorted({Rules(*each) for each in product(range(5), (False, True))} - {STANDARD})


@given(st.sets(st.integers(1, LAST_FRESH_DEAL)) | st.sets(st.integers(1, 40)))
@example({1, 2, 3})
@example({LAST_FRESH_DEAL})
def test_packing_loses_nothing(deals):
    assert list(unpack(pack(sorted(deals)))) == sorted(deals)


@pytest.mark.parametrize("rules", OTHER_RULES, ids=str)
def test_a_sample_of_the_listed_deals_is_won(rules):
    deals = winnable_deals(rules)
    assert list(deals) == sorted(set(deals))
    assert 1 <= deals[0] <= deals[-1] <= LAST_FRESH_DEAL
    # Each number is counted from the one before, so a fault anywhere also moves the last.
    for number in [*random.Random(0).sample(deals, 7), deals[-1]]:
        start = deal(number, rules)
        assert replay(start, next(filter(None, solve(start))).line).is_won


def test_the_table_is_as_the_script_writes_it():
    deals = {rules: winnable_deals(rules) for rules in WANTED}
    assert table_source(deals) == TABLE.read_text("utf-8")


def test_the_script_finds_the_deals_that_are_listed():
    program("freecell-solver-range-parallel-solve")
    rules = Rules(1, bakers=True)
    assert find_deals(rules, 5) == list(winnable_deals(rules)[:5])


def test_reading_the_list_imports_no_search():
    code = "import sys, freecell.solver.winnable_deals; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True).split()
    assert "freecell.solver.winnable_table" in modules
    assert "freecell.solver.states" not in modules
