from freecell.lessons.course import LESSONS
from tests.fakes import FakeStore, profile_on


def test_the_best_stars_are_kept():
    store = FakeStore()
    for stars in (1, 3, 2):
        profile_on(store).lessons.keep("first-win", stars)
    progress = profile_on(store).lessons
    assert (progress.stars("first-win"), progress.stars("two-places")) == (3, 0)


def test_every_lesson_can_be_kept():
    progress = profile_on().lessons
    for lesson in LESSONS:
        progress.keep(lesson.id, 1)
    assert progress.all() == {lesson.id: 1 for lesson in LESSONS}


def test_a_garbled_record_shows_no_impossible_stars_and_spoils_no_other():
    progress = profile_on(FakeStore({"freecell:lessons": "a 9\nb -1\nc two\nd 2"})).lessons
    assert list(map(progress.stars, "abcd")) == [3, 0, 0, 2]
