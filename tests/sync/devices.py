"""Steps that the tests of sync share."""

from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD
from freecell.player.backup import read_backup
from freecell.player.daily import DAY, date_at, start_of
from freecell.player.modes import DAILY, SOLO
from freecell.player.result import Result
from freecell.player.save import new_id
from freecell.store.collection import collection_of
from tests.app.phones import OnlineTab
from tests.fakes import NOON
from tests.tables import DEAL_1_WIN


def device(world, fragment="", **settings):
    return OnlineTab(world, fragment, agrees=False, **settings)


def turn_on(tab):
    tab.follow("sync")
    tab.press("Turn on sync")
    tab.world.wait(0.5)
    [code] = tab.attribute("data-sync-code")
    return code


def join(tab, code):
    tab.follow(f"sync={code}")
    tab.world.wait(0.5)
    tab.press("Join")
    return tab


def is_done(tab):
    return tab.view.flags.get("sync") == "done"


def settle(world, *tabs, seconds=60):
    """Wait until each says that it is up to date, and then until all have heard each other."""
    assert world.wait(seconds, lambda: all(map(is_done, tabs)))
    world.wait(2)
    assert world.wait(seconds, lambda: all(map(is_done, tabs)))


def close(tab):
    tab.app.set_visible(False)
    tab.device.wait(0)
    tab.device.load_page()


def win(tab):
    tab.set(autoplay=False)
    tab.deal_by_number(1)
    tab.play(DEAL_1_WIN)
    return tab


def records(tab):
    shelves = read_backup(tab.export().decode()).shelves
    return {name: text for name, text in shelves.items() if collection_of(name).urgency}


def give_history(tab, days, games_a_day=10):
    """Make up a Daily won on each of the last so many days, and some solo games after it."""
    chance, results = tab.world.random, []
    for ago in range(days):
        day = date_at(NOON) - ago * DAY
        for turn in range(games_a_day):
            at, seconds = start_of(day) + 3600 * turn, chance.randrange(90, 900)
            kind = (SOLO, STANDARD, chance.randrange(1, 10**6), None)
            mode, rules, deal, date = kind if turn else (DAILY, STANDARD, 1, day)
            score = Outcome.WON, False, chance.randrange(80, 160), seconds
            results.append(
                Result(new_id(chance.randrange), mode, rules, deal, date, at, at + seconds, *score)
            )
    tab.profile.results.add(results)
    return tab
