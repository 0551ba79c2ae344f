"""Its keys and its sync events were made with the tests' stand-in for cryptography."""

import json
from datetime import date

import pytest

from freecell.app.links import parse_link
from freecell.app.routes import DailyGame, Practice
from freecell.player.counts_to_beat import CountToBeat
from freecell.player.stars import stars_of
from freecell.site.build import CHECKOUT
from freecell.site.languages import build_languages
from freecell.solver.habits import Habit
from tests.app.tab import Tab
from tests.fakes import FakeStore
from tests.online.world import World
from tests.released.samples import sample
from tests.sync.devices import device, join, settle
from tests.tables import DEAL_1_WIN

DAY = date(2027, 1, 15)


def from_storage():
    return Tab(store=FakeStore(json.loads(sample("1.2/storage.json"))))


def from_backup():
    (tab := Tab()).import_file(sample("1.2/backup.json").encode())
    return tab


def from_relays():
    world, synced = World(relays=1), json.loads(sample("1.2/sync.json"))
    world.relays[0].stored = dict(enumerate(synced["events"]))
    settle(world, tab := join(device(world), synced["code"]))
    return tab


@pytest.mark.parametrize("opened", [from_storage, from_backup, from_relays])
def test_all_that_it_stored_opens_whole(opened):
    tab = opened()
    profile, (won, lost) = tab.profile, tab.results
    assert (won.par, won.star_par, stars_of(won), won.without_undo) == (70, 80, 3, True)
    assert (lost.is_won, lost.rival) == (False, 96)
    profile.rivals.restore(lost.id, again := tab.games.new(tab.game.numbered(1)))
    assert again.rival == DEAL_1_WIN
    assert ["1a"] in [save.line() for save in profile.saves.all() if save.game.number == 617]
    assert [(each.deal, each.drill.habit) for each in profile.studies.examples()] == [
        (2, Habit.BURYING)
    ]
    assert (profile.practised.next_of("ab"), profile.to_beat.of(DAY).moves) == ("b", 116)
    assert (profile.lessons.all(), tab.settings.one_tap) == ({"first-win": 3}, True)
    assert profile.following.nicknames() == {"ab" * 32: "Ann"}


def test_the_moves_in_its_backup_replay():
    tab = from_backup()
    assert tuple(tab.game_of(tab.results[0]).moves()) == DEAL_1_WIN


def test_its_links_open():
    assert list(map(parse_link, sample("1.2/links.txt").split())) == [
        Practice(),
        DailyGame(DAY, to_beat=CountToBeat(116, "abcd1234")),
        DailyGame(DAY, to_beat=CountToBeat(96, "ab" * 32)),
    ]


def test_a_results_grade_and_the_look_of_the_table_open():
    tab = Tab(store=FakeStore(json.loads(sample("1.2/storage-with-grade-and-looks.json"))))
    assert [(result.deal, result.grade) for result in tab.results] == [(500_002, 1)]
    assert (tab.settings.felt, tab.settings.face, tab.settings.speed) == ("wood", "bold", "slow")


def test_the_pages_that_its_links_lead_through_are_still_built():
    assert set(sample("1.2/link-pages.txt").split()) <= build_languages(CHECKOUT).files.keys()
