import pytest

from freecell.engine.deals import deal
from freecell.engine.notation import parse_moves
from freecell.engine.position import Rules
from freecell.player.known_lines import KnownLines
from freecell.store.cache import Cache
from tests.fakes import FakeStore
from tests.tables import DEAL_1_WIN

START = deal(1)
LONGER = parse_moves("6b ba") + DEAL_1_WIN[1:]


@pytest.fixture
def store():
    return FakeStore()


def tab(store):
    return KnownLines(Cache(store))


def test_the_shortest_line_is_kept_for_its_own_start_and_rules(store):
    for line in LONGER, DEAL_1_WIN, LONGER:
        tab(store).keep(START, line)
    swapped = START._replace(columns=START.columns[::-1])
    lines = [tab(store).get(start) for start in (START, swapped, deal(1, Rules(3)), deal(2))]
    assert lines == [DEAL_1_WIN, None, None, None]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-2], lambda text: text[:-9] + "?", str.upper]
)
def test_a_damaged_line_is_not_used_and_is_replaced(store, damage):
    tab(store).keep(START, DEAL_1_WIN)
    store.update({key: damage(text) for key, text in store.items()})
    assert tab(store).get(START) is None
    tab(store).keep(START, LONGER)
    assert tab(store).get(START) == LONGER


def test_the_lines_are_bounded_and_the_oldest_go(store):
    for start in map(deal, range(1, 60)):
        tab(store).keep(start, DEAL_1_WIN)
    assert (store.size < 8100, tab(store).get(START)) == (True, None)
