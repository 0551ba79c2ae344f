from itertools import accumulate, pairwise

from freecell.engine.deals import deal
from freecell.engine.notation import parse_moves
from freecell.engine.rules import play
from tests.app.tab import Tab
from tests.fakes import answer
from tests.tables import DEAL_1_WIN

START = deal(1)
ACTIONS = [(move,) for move in DEAL_1_WIN]
STEPS = list(pairwise(accumulate(DEAL_1_WIN, play, initial=START)))


def hinted(tab, actions):
    return answer(tab.device, tab.profile.hints.fetch, START, actions)


def test_a_hint_is_known_whichever_cell_was_used_but_not_another_move():
    tab = Tab()
    tab.profile.hints.add(START, *STEPS[0])
    found = [hinted(tab.reopened(), [parse_moves(move)]) for move in ("6a", "6d", "5a")]
    assert found == [{1}, {1}, set()]


def test_the_hints_of_two_tabs_and_of_a_backup_are_all_kept():
    one, elsewhere = Tab(), Tab()
    for tab, step in ((one, 0), (one.beside(), 5), (elsewhere, 9)):
        tab.profile.hints.add(START, *STEPS[step])
    one.import_file(elsewhere.export())
    assert hinted(one, ACTIONS) == {1, 6, 10}
