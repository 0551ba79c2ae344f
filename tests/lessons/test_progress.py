import pytest

from freecell.lessons.course import LESSONS
from freecell.player.lesson_progress import LessonProgress
from freecell.player.storage import Storage
from tests.fakes import FakeStore


@pytest.fixture
def store():
    return FakeStore()


def tab(store):
    return LessonProgress(Storage(store))


def test_the_best_stars_are_kept_in_a_form_that_must_not_change(store):
    for stars in (1, 3, 2):
        tab(store).keep("first-win", stars)
    tab(store).keep("last-cell", 2)
    assert store == {"freecell.lessons": "first-win:3 last-cell:2"}
    assert (tab(store).stars("first-win"), tab(store).stars("two-places")) == (3, 0)


def test_every_lesson_can_be_kept(store):
    for lesson in LESSONS:
        tab(store).keep(lesson.id, 1)
    assert list(tab(store).all()) == [lesson.id for lesson in LESSONS]


def test_a_backup_is_merged_by_the_most_stars_and_its_unknown_lessons_are_kept(store):
    tab(store).adopt({"first-win": 3, "last-cell": 1})
    tab(store).adopt({"first-win": 1, "last-cell": 2, "from-a-later-release": 3})
    assert tab(store).all() == {"first-win": 3, "last-cell": 2, "from-a-later-release": 3}


@pytest.mark.parametrize(
    "garbled",
    [{"a": stars} for stars in (0, 4, 13, -1, True, 2.0, "2", None, [2])]
    + [{id: 2} for id in ("", "a b", "a:3 b", "a\n", "É", "a" * 41)],
)
def test_a_garbled_entry_is_left_out(store, garbled):
    tab(store).adopt(garbled | {"first-win": 1})
    assert tab(store).all() == {"first-win": 1}


def test_nothing_is_written_when_nothing_is_gained(store):
    tab(store).adopt({})
    assert store == {}


def test_a_huge_backup_cannot_fill_the_store_or_keep_a_lesson_from_being_finished(store):
    tab(store).keep("first-win", 1)
    tab(store).adopt({f"other-{number}": 1 for number in range(10_000)})
    tab(store).keep("last-cell", 2)
    assert (tab(store).stars("first-win"), tab(store).stars("last-cell")) == (1, 2)
    assert store.size < 10_000


def test_damaged_text_loses_only_the_damaged_words(store):
    store["freecell.lessons"] = "first-win:3 ??? last-cell:9 two-places:1 short-col"
    assert tab(store).all() == {"first-win": 3, "two-places": 1}


def test_stars_wait_out_a_full_store_and_join_those_of_another_tab(store):
    storage = Storage(store)
    store.is_full = True
    LessonProgress(storage).keep("first-win", 2)
    assert LessonProgress(storage).stars("first-win") == 2
    store.is_full = False
    tab(store).adopt({"first-win": 1, "last-cell": 3})
    storage.retry()
    assert tab(store).all() == {"first-win": 2, "last-cell": 3}
