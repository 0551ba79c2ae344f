"""Old keys become records, however the migration is interrupted or repeated."""

import json
from itertools import count

import pytest

from freecell.player.backup import read_backup
from freecell.player.old import OLD_KEY
from freecell.player.result import month_of
from freecell.store.kinds import base36
from tests.app.tab import Tab
from tests.fakes import NOON, FakeDevice, FakeDisk, FakeStore
from tests.released.samples import sample
from tests.tables import DEAL_1_WIN

SAMPLES = ["1.0/storage", "1.0/online-storage", "1.1/storage", "1.1/hosted-duel"]
QUOTA = 5_242_880


class Killed(BaseException):
    pass


class Mortal(FakeStore):
    """It dies at a given write, to either copy."""

    def __init__(self, keys, writes_left):
        class Disk(FakeDisk):
            def __setitem__(disk, name, shelf):  # noqa: N805
                self.spend()
                super().__setitem__(name, shelf)

        super().__init__(keys, Disk())
        self.writes_left = writes_left

    def spend(self):
        self.writes_left -= 1
        if self.writes_left < 0:
            raise Killed

    def set(self, key, text):
        self.spend()
        super().set(key, text)

    def remove(self, key):
        self.spend()
        super().remove(key)


def old_keys(name):
    return {key: text for key, text in json.loads(sample(f"{name}.json")).items() if "." in key}


def left_over(store):
    return [key for key in store if OLD_KEY.fullmatch(key.removeprefix("freecell."))]


def all_of(store):
    """Return what a player would find, on this device and in its backup."""
    tab = Tab(store=store, device=FakeDevice(NOON + 100), welcomed=True)
    tab.device.wait(1)
    online, table = tab.app.services.online_store, tab.session.save
    return {
        "backup": read_backup(tab.export().decode()).shelves,
        "table": table.begun and (table.id, table.stage),
        "settings": tab.settings,
        "online": (online.key(), online.outbox().wins.lines, online.hosting()),
        "duels": tab.profile.duels.open(),
        "left over": left_over(store),
    }


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("name", SAMPLES)
def test_a_migration_that_is_cut_at_any_write_loses_nothing(name, is_full):
    keys = old_keys(name)
    whole = all_of(FakeStore(keys))
    assert whole["left over"] == []
    for writes in count():
        mortal = Mortal(keys, writes)
        mortal.room = mortal.size if is_full else None
        try:
            Tab(store=mortal, device=FakeDevice(NOON + 100)).device.wait(1)
        except Killed:
            assert all_of(FakeStore(mortal, FakeDisk(mortal.disk))) == whole, writes
        else:
            break
    assert writes > len(left_over(keys))


def full_store():
    """Return a store of 1.1 with no room left, and how many results it holds."""
    keys, size = old_keys("1.1/storage"), FakeStore(old_keys("1.1/storage")).size
    for number in count():
        started = NOON - 40 * 86_400 - 3500 * number
        row = f"1,{number:08},s,f4,{base36(number + 10**5)},,{base36(started)},8c,w,34,7s,2c."
        key = f"freecell.results.{month_of(started)}"
        size += len(row) + (1 if key in keys else len(key))
        if size > QUOTA:
            break
        keys[key] = f"{keys[key]}\n{row}" if key in keys else row
    store = FakeStore(keys)
    store.room = store.size
    return store, number + 3


@pytest.mark.parametrize("has_durable_copy", [True, False])
def test_a_full_store_opens_whole(has_durable_copy):
    store, results = full_store()
    assert results > 89_000
    store.disk.is_refused = not has_durable_copy
    for _visit in range(2):
        tab = Tab(store=store)
        tab.device.wait(1)
        assert (tab.profile.results.text().count("\n"), tab.game.number) == (results, 5)
    if has_durable_copy:
        assert (left_over(store), tab.profile.store.working.is_failing) == ([], False)


def old_game(actions, **fields):
    game = json.loads(old_keys("1.0/storage")["freecell.game.6jzi7zly"])
    return json.dumps(game | {"actions": actions, "redo": []} | fields)


@pytest.fixture
def tab():
    return Tab(store=FakeStore(old_keys("1.0/storage")))


def test_what_an_old_tab_goes_on_writing_is_taken_in(tab):
    tab.set(sound=True)
    tab.store["freecell.game.6jzi7zly"] = old_game(["1a", "2b", "3c", "4d"])
    tab.store["freecell.results.2027-01"] = "1,later000,s,f4,7,,trok00,5k,w,2o,5k,2g."
    tab.store["freecell.settings"] = '{"version":1,"four_colour":false,"sound":false}'
    tab.app.set_visible(True)
    assert (tab.actions, len(tab.results), len(tab.unfinished)) == (["1a", "2b", "3c", "4d"], 4, 2)
    assert (tab.settings.four_colour, tab.settings.sound, left_over(tab.store)) == (False, True, [])


def test_moves_in_an_old_tab_and_a_new_one_are_both_kept(tab):
    tab.play("5c")
    tab.store["freecell.game.6jzi7zly"] = old_game(["1a", "2b", "3c", "4d"])
    lines = [save.line() for save in tab.reopened("deal=9").unfinished if save.game.number == 617]
    assert sorted(lines) == [["1a", "2b", "3c", "4d"], ["1a", "2b", "5c"]]


def test_a_game_that_an_old_tab_has_finished_does_not_wait(tab):
    tab.follow("deal=9")
    tab.store["freecell.results.2027-01"] = (
        f"1,6jzi7zly,s,f4,h5,,{base36(NOON + 209)},zz,w,2o,5k,0."
    )
    assert 617 not in [save.game.number for save in tab.reopened().unfinished]


def test_a_game_that_was_discarded_stays_gone_through_an_old_backup(tab):
    tab.follow("deal=9")
    tab.menu("Unfinished", "Discard Deal 617", "Discard")
    tab.import_file(sample("1.0/backup.json").encode())
    assert tab.text == "That backup had nothing new."


def test_an_old_key_that_cannot_be_read_is_kept_whole_and_named_once():
    keys = old_keys("1.0/storage")
    cut = keys["freecell.game.6jzi7zly"] = keys["freecell.game.6jzi7zly"][:40]
    tab = Tab(store=FakeStore(keys))
    assert ("set aside" in tab.text, len(tab.results)) == (True, 3)
    assert json.loads(tab.store["freecell:secret.unread"]) == ["game.6jzi7zly", cut]
    assert "set aside" not in tab.reopened().text


def test_a_win_that_only_the_old_journal_holds_is_recovered():
    store, moves = FakeStore(), " ".join(map(str, DEAL_1_WIN))
    store.disk.journal = [f"1,umdw8i86,s,f4,1,,trok00,5k,w,2o,5k,2g.\n1,umdw8i86,,{moves}."]
    tab = Tab(store=store)
    assert (tuple(tab.game_of(*tab.results).moves()), store.disk.journal) == (DEAL_1_WIN, ())
