import json
from datetime import date

import pytest

from freecell.app.links import parse_link
from freecell.app.routes import CustomBoard, DailyGame, Deal, Screen
from freecell.engine.deals import deal
from freecell.player.codes import Challenge
from tests.app.tab import Tab
from tests.fakes import FakeStore
from tests.released.samples import sample
from tests.tables import DEAL_1_WIN, UNSAFE_HOME

DAY = date(2027, 1, 15)


def test_its_links_open():
    win = Challenge(deal(1), 1, DEAL_1_WIN)
    assert list(map(parse_link, sample("1.0/links.txt").split())) == [
        *(Deal(617), Screen.DAILY, DailyGame(DAY), CustomBoard(UNSAFE_HOME)),
        *(win, win._replace(key="ab" * 32)),
    ]


def from_storage():
    return Tab(store=FakeStore(json.loads(sample("1.0/storage.json"))))


def from_backup():
    tab = Tab("deal=9")
    tab.device.file = sample("1.0/backup.json").encode()
    tab.menu("Statistics", "Backup", "Import a file")
    tab.follow("deal=617")
    return tab


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_all_that_it_stored_opens_whole(opened):
    tab = opened()
    profile = tab.profile
    assert (tab.game.number, tab.game.written()) == (617, (["1a", "2b"], ["3c"]))
    assert (tab.view.clock, tab.settings.four_colour) == ("1:05", True)
    waiting = {(save.game.start, save.rival) for save in tab.unfinished}
    assert waiting == {(UNSAFE_HOME, ()), (deal(1), DEAL_1_WIN)}
    assert [(each.mode.name, each.outcome[0], str(each.day or "")) for each in tab.results] == [
        *(("solo", "w", ""), ("solo", "l", ""), ("daily", "w", str(DAY)))
    ]
    assert [tab.game_of(each).position.is_won for each in tab.results] == [1, 0, 1]
    assert DAY in profile.revealed
