import pytest

from freecell.online import handshake
from freecell.signals import Signal
from tests.app.duels import meet
from tests.app.tab import Tab
from tests.online.world import World
from tests.tables import DEAL_1_WIN, DEAL_169_LOSS


@pytest.fixture(autouse=True)
def _listeners_in_reverse(monkeypatch):
    """No listener may depend on its turn. The browser tests run them in the usual order."""
    monkeypatch.setattr(Signal, "_tickets", lambda signal: list(signal._listeners)[::-1])


@pytest.fixture
def world(monkeypatch):
    monkeypatch.setattr(handshake, "winnable_deal", lambda index: 1)
    return World()


@pytest.fixture
def strangers(world):
    return meet(world)


@pytest.fixture
def stuck_duellist(world, monkeypatch):
    """Two tabs in a duel, in which the first has no move left."""
    monkeypatch.setattr(handshake, "winnable_deal", lambda index: 169)
    tabs = meet(world)
    tabs[0].play(DEAL_169_LOSS)
    return tabs


@pytest.fixture
def winner():
    tab = Tab("deal=1", autoplay=False)
    tab.play(DEAL_1_WIN)
    return tab
