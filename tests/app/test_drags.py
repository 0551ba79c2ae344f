import pytest

from tests.app.tab import Tab
from tests.fakes import PITCH
from tests.tables import cards, table

POSITION = table("4D 9H 8S", "QD", "TS", "5C AD", "", cells="JC - - -")


@pytest.fixture
def tab():
    return Tab.at(POSITION, autoplay=False, simple_hint=True)


def drag(tab, spot, across, down, finger=1, lift=True):
    tab.app.gestures.down(finger, spot, 0, 0)
    tab.app.gestures.move(finger, across, down)
    if lift:
        tab.app.gestures.up(finger, across, down, 0)


@pytest.mark.parametrize(
    ("spot", "across", "down", "actions"),
    [
        ("9H", 2 * PITCH, 0, ["1b 13 b3"]),
        ("9H", 2 * PITCH, 400, ["1b 13 b3"]),
        ("9H", PITCH + 15, 0, ["1b 13 b3"]),  # mostly over a column that refuses it
        ("8S", 0, -120, ["1b"]),  # on a full cell, beside empty ones
        ("AD", 4 * PITCH, -95, ["4h"]),  # on the foundation of another suit
        ("8S", 0, 90, []),
        ("8S", 2000, 0, []),
    ],
)
def test_drops_are_forgiving(tab, spot, across, down, actions):
    drag(tab, spot, across, down)
    assert (tab.actions, tab.selected, tab.view.carried, tab.page.toast) == (
        actions,
        None,
        (),
        None,
    )


def test_a_refused_drop_says_why(tab):
    drag(tab, "8S", PITCH, 0)
    assert tab.page.toast == "8♠ goes on a red 9."


def test_dragging_a_buried_card_says_why_it_stays(tab):
    drag(tab, "4D", PITCH, 0)
    assert tab.page.toast.startswith("Other cards are in the way of 4♦")


@pytest.mark.parametrize("drift", [8, 20])
def test_a_tap_that_drifts_is_still_a_tap(tab, drift):
    drag(tab, "8S", 0, drift)
    assert tab.selected == "8S"


def test_a_drag_shows_where_it_would_land(tab):
    drag(tab, "9H", 2 * PITCH, 0, lift=False)
    assert (tab.view.carried, tab.marked("data-over")) == (cards("9H 8S"), {"TS"})


@pytest.mark.parametrize("command", ["undo", "cancel", "menu", "hint"])
def test_a_command_in_mid_drag_puts_the_cards_back(tab, command):
    drag(tab, "9H", 2 * PITCH, 0, lift=False)
    tab.app.commands.run(command)
    tab.app.gestures.up(1, 2 * PITCH, 0, 0)
    assert (tab.actions, tab.view.carried, tab.marked("data-dragged")) == ([], (), set())


def test_two_thumbs_may_overlap_their_taps(tab):
    fingers = tab.app.gestures
    fingers.down(1, "8S", 0, 0)
    fingers.down(2, "b", 60, -100)
    fingers.up(1, 0, 0, 0.0)
    fingers.up(2, 60, -100, 0.1)
    assert tab.actions == ["1b"]
