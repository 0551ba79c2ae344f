"""The two copies, with collections that the game does not have: one declaration is enough."""

import pytest

from freecell.store import collection
from freecell.store.collection import Collection, Travels, by_first
from freecell.store.kinds import ever, latest
from freecell.store.records import Choices, Records, Words
from freecell.store.store import Store
from freecell.store.transfer import Intake, gather, outbound
from tests.fakes import FakeDevice, FakeDurable, FakeStore, answer


@pytest.fixture(autouse=True)
def kinds():
    before = dict(collection.DECLARED)
    gone = ever("gone")
    yield {
        "gone": gone,
        "scores": Collection("scores", int, str, max, shelf=by_first(1), unless=gone, age=str),
        "films": ever("films", shelf=by_first(1), is_bulky=lambda _line: True, unless=gone),
        "colours": latest("colours"),
        "looks": latest("looks", travels=Travels.NOWHERE),
    }
    collection.DECLARED.clear()
    collection.DECLARED.update(before)


@pytest.fixture
def open_tab(kinds):
    class Tab:
        def __init__(self, keys=None):
            self.keys, self.device = FakeStore() if keys is None else keys, FakeDevice()
            store = Store(self.keys, FakeDurable(self.keys.disk, self.device), self.device)
            self.store, self.scores = store, Records(store, kinds["scores"])
            self.gone, self.films = Words(store, kinds["gone"]), Words(store, kinds["films"])
            self.colours, self.looks = (
                Choices(store, kinds[name], self.device.now) for name in ("colours", "looks")
            )

        def shelves(self):
            return outbound(
                self.store, answer(self.device, gather, self.store), {Travels.EVERYWHERE}
            )

        def take(self, shelves):
            self.shares, ends = [], []
            Intake(self.store, shelves, self.shares.append, ends.append).start()
            self.device.wait(0)
            return ends[0]

    return Tab


def test_two_tabs_join_what_they_write(open_tab):
    one = open_tab()
    other = open_tab(one.keys)
    one.scores.put("ann", 5)
    other.scores.put_all([("ann", 3), ("al", 1)])
    assert dict(one.scores.items()) == {"al": 1, "ann": 5}


def test_a_bulky_record_leaves_the_working_copy_only_once_the_durable_one_has_it(open_tab):
    tab = open_tab()
    tab.films.add("a", "reel")
    assert (list(tab.keys.values()), tab.keys.disk) == (["a reel"], {})
    tab.device.wait(1)
    again = open_tab(tab.keys)
    assert (tab.keys, answer(again.device, again.films.fetch, ["a"])) == ({}, {"a": {"reel"}})


def test_where_there_is_no_durable_copy_a_bulky_record_stays(open_tab):
    tab = open_tab()
    tab.keys.disk.is_refused = True
    tab.films.add("a", "reel")
    tab.device.wait(1)
    again = open_tab(tab.keys)
    assert answer(again.device, again.films.fetch, ["a"]) == {"a": {"reel"}}


def test_either_copy_is_filled_again_from_the_other(open_tab):
    tab = open_tab()
    tab.scores.put_all((letter, 1) for letter in "abcdefghijklmnopqrstuvwxyz")
    tab.device.wait(1)
    for keys in (FakeStore(disk=tab.keys.disk), FakeStore(tab.keys)):
        again = open_tab(keys)
        again.store.recover(lambda _size: None)
        again.device.wait(1)
        assert (again.keys, dict(again.keys.disk)) == (tab.keys, dict(tab.keys.disk))


def test_a_working_copy_that_is_behind_does_not_overwrite_the_durable_one(open_tab):
    tab = open_tab()
    tab.scores.put("ann", 5)
    tab.device.wait(1)
    tab.keys.clear()
    tab.scores.put("al", 1)
    tab.device.wait(1)
    assert dict(tab.scores.items()) == {"al": 1, "ann": 5}


def test_what_waits_for_room_joins_another_tabs_writes_and_outlives_its_tab(open_tab):
    tab = open_tab()
    tab.keys.is_full = True
    tab.scores.put("ann", 5)
    assert (tab.store.working.is_failing, tab.scores.is_safe("a")) == (True, False)
    tab.device.wait(1)
    assert (tab.scores.is_safe("a"), open_tab(tab.keys).scores.get("ann")) == (True, 5)
    tab.keys.is_full = False
    tab.keys["freecell:scores.a"] = "al 1"
    tab.store.retry()
    assert (tab.keys["freecell:scores.a"], tab.store.working.is_failing) == ("al 1\nann 5", False)


def test_a_deletion_takes_its_records_from_both_copies_and_keeps_them_out(open_tab):
    tab = open_tab()
    tab.scores.put("ann", 5)
    tab.films.add("ann", "reel")
    tab.device.wait(1)
    older = tab.shelves()
    tab.gone.add("ann")
    tab.device.wait(1)
    tab.take(older)
    assert (tab.keys, list(tab.keys.disk)) == ({"freecell:gone": "ann"}, ["gone"])


def test_a_wrong_clock_cannot_freeze_a_choice(open_tab):
    ahead, here = open_tab(), open_tab()
    ahead.device.time += 10**8
    ahead.colours.set("felt", "red")
    here.take(ahead.shelves())
    here.colours.set("felt", "blue")
    ahead.take(here.shelves())
    assert (ahead.colours.text("felt"), here.colours.text("felt")) == ("blue", "blue")


def test_what_belongs_to_a_device_neither_leaves_it_nor_comes_in(open_tab):
    tab = open_tab()
    tab.looks.set("print", "large")
    tab.take({"here.looks": "print zzzzzzzzzz small"})
    assert (tab.shelves(), tab.looks.text("print")) == ({}, "large")


def test_records_and_collections_that_are_not_known_are_passed_on(open_tab):
    later = {"medals.2030": "gold 1\ngold 2", "scores.a": "al 1\nann three"}
    tab = open_tab()
    tab.take(later)
    assert (tab.shelves(), dict(tab.scores.items())) == (later, {"al": 1})


def test_more_than_fits_keeps_the_newest_and_counts_the_rest(open_tab, kinds):
    keys = [f"{shelf}{number:05}" for shelf in "abc" for number in range(10_000)]
    shelves = {f"scores.{s}": "\n".join(f"{k} 1" for k in keys if k[0] == s) for s in "abc"}
    tab = open_tab()
    tab.keys.room = 170_000
    short = tab.take(shelves | {"colours": "felt 1 red"})
    kept = [key for key, _score in tab.scores.items()]
    assert 10_000 < len(kept) < 20_000
    assert (kept, short.left_out) == (keys[-len(kept) :], {kinds["scores"]: 30_000 - len(kept)})
    assert (tab.colours.text("felt"), tab.store.working.is_failing) == ("red", False)
    assert 0 < tab.shares[0] < tab.shares[-1] == 1
