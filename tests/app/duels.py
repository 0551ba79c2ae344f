"""Steps that the tests of duels share."""

from freecell.engine.deals import deal
from tests.app.phones import OnlineTab
from tests.tables import DEAL_1_WIN, with_autoplay

WIN = with_autoplay(deal(1), DEAL_1_WIN)


def started(world, *tabs):
    assert world.wait(60, lambda: all(tab.is_racing for tab in tabs))
    return tabs


def meet(world):
    tabs = [OnlineTab(world, "duel", autoplay=False) for _ in range(2)]
    for tab in tabs:
        tab.press("Play online")
    return started(world, *tabs)


def outcomes(world, *tabs):
    world.wait(10)
    return [outcome for tab in tabs for outcome in tab.attribute("data-outcome")]


def invited(world, store=None):
    host = OnlineTab(world, "duel", store)
    host.press("Play with a friend")
    return host, host.attribute("data-invite")[0].partition("#")[2]
