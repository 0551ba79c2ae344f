"""Its keys were made with the tests' stand-in for cryptography."""

import json
from datetime import date

import pytest

from freecell.app.links import parse_link
from freecell.app.routes import FreshDeal, LessonNumber, Screen
from freecell.engine.deals import deal
from freecell.online.invitations import format_invitation, parse_invitation
from freecell.player.codes import Challenge
from freecell.player.duel_results import DuelResults
from freecell.player.known_lines import KnownLines
from freecell.solver.grades import Grade
from tests.app.tab import Tab
from tests.fakes import FakeStore, answer
from tests.released.samples import sample
from tests.tables import DEAL_1_WIN, played


def test_its_links_open():
    *routes, invitation = map(parse_link, sample("1.1/links.txt").split())
    assisted = Challenge(deal(1), 1, DEAL_1_WIN, "", True)
    assert routes == [Screen.LEARN, LessonNumber(3), FreshDeal(Grade.HARD), assisted]
    assert format_invitation(parse_invitation(invitation.code)) == invitation.code


def from_storage():
    tab = Tab(store=FakeStore(json.loads(sample("1.1/storage.json"))))
    tab.press("Take back")
    return tab


def from_backup():
    tab = Tab("deal=9")
    tab.import_file(sample("1.1/backup.json").encode())
    tab.follow("deal=5")
    return tab


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_all_that_it_stored_opens_whole(opened):
    tab = opened()
    profile, settings, online = tab.profile, tab.settings, tab.app.services.online_store
    assert (tab.game.number, tab.session.save.assisted, deal(5) in profile.helped) == (
        5,
        True,
        True,
    )
    assert ["2h"] in [save.line() for save in (tab.session.save, *tab.unfinished)]
    results = [(each.mode.name, each.moves) for each in tab.results]
    assert results == [("duel", 96), ("daily", 118), ("solo", 96)]
    assert ("izkb56yj" in profile.results.deleted, profile.results.counted_from() > 0) == (
        True,
        True,
    )
    assert ([each.rival for each in tab.results if each.rival], profile.lessons.all()) == (
        [96],
        {"first-win": 3},
    )
    assert (settings.large_print, settings.felt, settings.guides) == (True, "blue", False)
    assert (settings.local_ranks, settings.computer, settings.grade) == (False, "quick", Grade.HARD)
    assert list(online.following.nicknames().values()) == ["Zoë"]
    assert (online.key().public[:8], all(map(tab.game_of, tab.results))) == ("62820714", True)
    assert "fc1:2027-01-15" in online.outbox().receipts


def duels_of(tab):
    return DuelResults(tab.profile.duels, tab.profile.results, tab.device.now, None)


def hinted(tab):
    return answer(tab.device, tab.profile.hints.fetch, deal(5), played(5, "2h").actions())


def test_what_stays_on_its_device_opens_too():
    tab = from_storage()
    assert (tab.settings.language, len(KnownLines(tab.profile.cache).get(deal(5)))) == ("de", 92)
    assert hinted(tab) == {1}
    assert (tab.results[0].is_in_doubt, len(duels_of(tab).unsettled())) == (True, 1)
    assert list(tab.app.services.online_store.outbox().wins.lines) == [date(2027, 1, 15)]
    [owed] = tab.app.services.online_store.outbox().owed()
    assert (owed.url, owed.entries) == ("ws://127.0.0.1:1", 3)


def test_a_backup_brings_the_moves_that_hint_gave():
    tab = Tab("deal=9")
    tab.import_file(sample("1.1/backup-with-hints.json").encode())
    assert hinted(tab) == {1}


def test_a_hosts_past_duel_is_found_by_its_invitation():
    stored = json.loads(sample("1.1/hosted-duel.json"))
    invitation = parse_invitation(parse_link(stored.pop("link")).code)
    tab = Tab(store=FakeStore(stored))
    past = answer(tab.device, duels_of(tab).find_by_key, invitation.host)
    assert (past.ending.outcome, past.theirs.move_count) == ("lost", len(DEAL_1_WIN))
