import pytest

from freecell.online import handshake
from tests.online.world import World


@pytest.fixture
def world():
    return World()


@pytest.fixture
def deal_1(monkeypatch):
    """Make every duel's deal the one that the tests know how to win."""
    monkeypatch.setattr(handshake, "winnable_deal", lambda index: 1)
