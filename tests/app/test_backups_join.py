"""Two devices that swap backups settle, and an import says what it did."""

import json

import pytest

from freecell.player.backup import read_backup, write_backup
from tests.app.duels import WIN, invited, outcomes, started
from tests.app.phones import OnlineTab
from tests.app.tab import Tab
from tests.tables import DEAL_1_WIN

FRIEND = "ab" * 32


def swap(*tabs, times=1):
    for _ in range(times):
        for giver, taker in (tabs, reversed(tabs)):
            taker.import_file(giver.export())


def every_game(tab):
    return sorted(save.game.written()[0] for save in tab.profile.saves.all())


def statistics(tab):
    tab.follow("statistics")
    return tab.stats


def win(tab, times=1):
    for _ in range(times):
        tab.deal_by_number(1)
        tab.play(DEAL_1_WIN)
        tab.device.wait(100)
    return tab


@pytest.fixture
def two_ways():
    one, other = Tab("deal=4", autoplay=False), Tab()
    one.play("1a 2b 3c")
    other.import_file(one.export())
    other.follow("deal=4")
    one.play("4d")
    other.keys("u")
    other.play("5c")
    swap(one, other, times=3)
    return one, other


def test_a_game_that_went_two_ways_is_two_games_on_both(two_ways):
    lines = [["1a", "2b", "3c", "4d"], ["1a", "2b", "5c"]]
    for tab, own, waiting in zip(two_ways, lines, reversed(lines), strict=True):
        assert (every_game(tab), tab.page.said[-1]) == (lines, "That backup had nothing new.")
        again = tab.reopened("")
        assert (again.actions, [save.line() for save in again.unfinished]) == (own, [waiting])


def test_each_way_goes_on_and_ends_by_itself(two_ways):
    one, other = two_ways
    other.play("6d")
    one.keys("uuuu")
    one.win()
    swap(one, other, times=2)
    assert (one.outcomes, other.outcomes) == (["won"], ["won"])
    assert [save.line() for save in one.unfinished] == [["1a", "2b", "5c", "6d"]]
    assert (other.unfinished, "another tab" in " ".join(other.page.said)) == ([], False)


def test_a_fresh_start_that_an_import_brings_is_named_and_can_be_undone():
    old, new = win(Tab(autoplay=False), 10), Tab()
    new.device.time = old.device.time
    new.import_file(old.export())
    new.menu("Statistics", "Start afresh", "Start afresh")
    new.device.wait(5)
    old.import_file(win(new).export())
    assert "It started your statistics afresh. You can undo that in Statistics." in old.text
    assert statistics(old)["played"] == "1"
    old.press("Count all games again")
    assert statistics(old) == {"played": "11", "won": "11", "in-a-row": "1"}
    new.import_file(old.export())
    assert new.text.startswith("Your statistics count all your games again.")
    assert statistics(new)["played"] == "11"


def test_the_report_says_what_was_added_changed_and_removed():
    one, other = win(Tab(autoplay=False), 2), Tab()
    other.import_file(one.export())
    first, second = one.results
    one.profile.results.delete(first)
    one.profile.results.add([second._replace(moves=90)])
    one.follow("deal=2")
    one.win()
    other.import_file(one.export())
    assert other.text.startswith("Results: 1 added, 1 changed, 1 removed.")
    assert other.results == one.results


def test_a_discarded_game_and_someone_no_longer_followed_stay_gone():
    tab = Tab("deal=4")
    tab.play("1a")
    tab.follow("deal=5")
    tab.profile.following.follow(FRIEND)
    older = tab.export()
    tab.menu("Unfinished", "Discard", "Discard")
    tab.profile.following.unfollow(FRIEND)
    tab = tab.reopened()
    tab.import_file(older)
    assert (tab.unfinished, tab.profile.following.players()) == ([], [])
    assert tab.text == "That backup had nothing new."


def test_the_latest_way_of_playing_wins_and_looks_stay_on_their_device():
    one, other, backups = Tab(large_print=True), Tab(), []
    for is_on in (True, False, True):
        one.set(one_tap=is_on)
        other.import_file(backup := one.export())
        backups.append(backup)
        assert (other.settings.one_tap, other.settings.large_print) == (is_on, False)
    other.import_file(backups[1])
    assert other.settings.one_tap


def test_no_import_changes_an_agreement_or_the_name_or_discards_a_key(world):
    here, there = (OnlineTab(world, "ranking") for _ in range(2))
    stores = [tab.app.services.online_store for tab in (here, there)]
    keys = [store.key() for store in stores]
    here.app.services.publishing.set_publishing(False)
    here.set(online=False, rankings=False)
    here.import_file(there.export())
    assert (here.settings.rankings, stores[0].outbox().is_publishing) == (False, False)
    assert (stores[0].key(), set(stores[0].all_keys())) == (keys[0], set(keys))


def test_a_record_or_a_field_that_is_not_known_is_kept_and_spoils_no_other(winner):
    winner.follow("deal=2")
    winner.play("1a")
    shelves = read_backup(winner.export().decode()).shelves
    strange = "strange0 x,f4,1,,trok00,0,w,2o,0,0."
    shelves["results.2027-01"] = f"{shelves['results.2027-01'][:-1]},z9.\n{strange}"
    shelves = {
        name: text.replace('"deal":2', '"jokers":1,"deal":2') for name, text in shelves.items()
    }
    phone = Tab()
    phone.import_file(write_backup(shelves).encode())
    phone.profile.results.add([phone.results[0]._replace(par=80, unknown=frozenset())])
    phone.follow("deal=2")
    phone.play("2b")
    passed_on = phone.export().decode()
    assert (phone.outcomes, phone.actions) == (["won"], ["1a", "2b"])
    assert [each in passed_on for each in (strange, ",z9.", "jokers")] == [True] * 3


def test_past_duels_travel_without_their_secrets(world):
    host, link = invited(world)
    guest = OnlineTab(world, link)
    started(world, host, guest)
    guest.play(WIN)
    outcomes(world, host, guest)
    pairing = guest.profile.duels.records.get(guest.session.save.id)["pairing"]
    backup, phone = guest.export(), OnlineTab(world)
    phone.import_file(backup)
    phone.follow(link)
    assert (outcomes(world, phone), phone.outcomes) == (["won"], ["won"])
    assert not any(secret in backup.decode() for secret in (pairing[1][0], pairing[4]))


def test_more_than_fits_shows_progress_keeps_the_newest_and_says_what_is_left(winner):
    [result] = winner.results
    games = [
        result._replace(id=f"{n:08}", started=(at := result.started - 9000 * n), ended=at + 1)
        for n in range(1, 9000)
    ]
    winner.profile.results.add(games)
    phone, shown = Tab(), []
    phone.store.room = 200_000
    phone.page.show_sheet = lambda sheet, _identity, show=phone.page.show_sheet: (
        shown.append(sheet),
        show(sheet, _identity),
    )
    phone.import_file(winner.export())
    kept = len(phone.results)
    assert phone.results == winner.results[-kept:]
    assert f"no room for the oldest {9000 - kept:,} results" in phone.text
    assert "storage is full" not in phone.text
    shares = [sheet.body[0].attributes["value"] for sheet in shown if sheet and "…" in sheet.title]
    assert shares[0] < shares[1] < shares[-1] == "1.00"


def test_copied_progress_has_no_secret_key_and_the_page_says_that_the_file_has(world):
    tab = OnlineTab(world, "ranking")
    secret, file = tab.app.services.online_store.key().secret, tab.export().decode()
    tab.press("Copy progress")
    assert (secret in file, secret in tab.device.clipboard) == (True, False)
    assert "whoever has it can play online under your name" in tab.text


def test_an_export_is_made_within_the_tap_and_has_what_another_tab_just_won():
    tab = Tab("backup")
    tab.beside("deal=2").win()
    tab.control("Export a file").respond("")
    assert read_backup(tab.device.file.decode()).result_count == 1


@pytest.mark.parametrize("start", ['{"kind": "FreeCell backup", "content": ', '{"tableau piles": '])
def test_json_that_is_nested_too_deeply_is_refused(start, monkeypatch):
    def loads(text, real=json.loads):
        assert len(text) < 200_000, "a browser's Python would have died"
        return real(text)

    monkeypatch.setattr(json, "loads", loads)
    tab = Tab()
    tab.paste(start + '"a":[' * 100_000 + "[" * 100_000 + "}")
    assert "nested too deeply" in tab.text
