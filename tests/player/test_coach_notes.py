from itertools import accumulate, pairwise

import pytest

from freecell.engine.deals import deal
from freecell.engine.notation import parse_moves
from freecell.engine.position import Rules
from freecell.engine.rules import play
from freecell.player.backup import read_backup, restore, write_backup
from freecell.player.coach_notes import CoachNotes
from freecell.player.profile import Profile
from freecell.player.storage import Storage
from tests.fakes import FakeStore
from tests.tables import DEAL_1_WIN

START = deal(1)
LONGER = parse_moves("6b ba") + DEAL_1_WIN[1:]
ACTIONS = [(move,) for move in DEAL_1_WIN]
STEPS = list(pairwise(accumulate(DEAL_1_WIN, play, initial=START)))


@pytest.fixture
def store():
    return FakeStore()


def tab(store):
    return CoachNotes(Storage(store))


def test_the_shortest_line_is_kept_for_its_own_start_and_rules(store):
    for line in LONGER, DEAL_1_WIN, LONGER:
        tab(store).keep_line(START, line)
    swapped = START._replace(columns=START.columns[::-1])
    lines = [tab(store).line(start) for start in (START, swapped, deal(1, Rules(3)), deal(2))]
    assert lines == [DEAL_1_WIN, None, None, None]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-2], lambda text: text[:-9] + "?", str.upper]
)
def test_a_damaged_line_is_not_used_and_is_replaced(store, damage):
    tab(store).keep_line(START, DEAL_1_WIN)
    store.update({key: damage(text) for key, text in store.items()})
    assert tab(store).line(START) is None
    tab(store).keep_line(START, LONGER)
    assert tab(store).line(START) == LONGER


def test_a_hint_is_known_whichever_cell_was_used_but_not_another_move(store):
    tab(store).note_hint(START, *STEPS[0])
    hinted = [tab(store).hinted(START, [parse_moves(move)]) for move in ("6a", "6d", "5a")]
    assert hinted == [{1}, {1}, set()]


def test_two_tabs_keep_each_others_hints(store):
    one, other = tab(store), tab(store)
    one.note_hint(START, *STEPS[0])
    other.note_hint(START, *STEPS[5])
    assert one.hinted(START, ACTIONS) == {1, 6}


def test_hints_travel_in_a_backup_and_join_those_that_are_here(store):
    elsewhere = FakeStore()
    tab(elsewhere).note_hint(START, *STEPS[0])
    tab(store).note_hint(START, *STEPS[5])
    backup = read_backup(write_backup(Profile(Storage(elsewhere))))
    restore(Profile(Storage(store)), backup)
    rows = tab(store).hint_rows()
    restore(Profile(Storage(store)), backup)
    assert (tab(store).hinted(START, ACTIONS), tab(store).hint_rows()) == ({1, 6}, rows)


def test_a_hint_that_finds_no_room_is_not_owed_and_spoils_no_other(store):
    tab(store).note_hint(START, *STEPS[5])
    storage = Storage(store)
    store.is_full = True
    CoachNotes(storage).note_hint(START, *STEPS[0])
    assert storage.is_written("coach-hints")
    assert tab(store).hinted(START, ACTIONS) == {6}


def test_the_notes_are_bounded_and_the_oldest_go(store, monkeypatch):
    monkeypatch.setattr(
        "freecell.player.coach_notes._ROOM", {"coach-lines": 500, "coach-hints": 500}
    )
    notes = tab(store)
    notes.keep_line(START, DEAL_1_WIN)
    for start in map(deal, range(1, 60)):
        notes.note_hint(start, start, play(start, *ACTIONS[0]))
        notes.keep_line(start, DEAL_1_WIN)
    assert max(map(len, store.values())) <= 500
    assert (notes.line(START), notes.hinted(START, ACTIONS)) == (None, set())
    assert notes.hinted(deal(59), ACTIONS[:1]) == {1}
