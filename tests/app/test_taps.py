import pytest

from freecell.app.ports import Cue
from tests.app.tab import Tab
from tests.tables import UNSAFE_HOME, cards, table

RUN = table("4D 9H 8S 7D", "TS", "", "5C AD", "2C AH AS", "QD", cells="JC - - -")


def tab_at(position=RUN, **settings):
    return Tab.at(position, **{"autoplay": False} | settings)


@pytest.mark.parametrize(
    ("taps", "actions", "selected"),
    [
        (["7D", "b"], ["1b"], None),
        (["JC", "QD"], ["a6"], None),
        (["AD", "hS"], ["4h"], None),
        (["7D", "TS"], ["1b 1c 12 c2 b2"], None),
        (["7D", "3"], ["13"], None),
        (["8S", "3"], ["1b 13 b3"], None),
        (["7D", "QD"], [], "QD"),
        (["7D", "8S"], [], "8S"),
        (["7D", "7D"], [], None),
        (["7D", ""], [], None),
        (["7D", "hD"], [], "7D"),
        (["4D"], [], None),
    ],
)
def test_what_slow_taps_mean(taps, actions, selected):
    tab = tab_at()
    tab.tap(*taps)
    assert (tab.actions, tab.selected) == (actions, selected)


def test_a_selection_marks_its_run_and_its_legal_destinations():
    tab = tab_at()
    tab.tap("8S")
    assert tab.marked("data-selected") == {"8S", "7D"}
    assert tab.marked("data-target") == {"TS", "3"}


def test_a_double_tap_sends_one_card_home_and_leaves_the_one_beneath():
    tab = tab_at()
    tab.tap("AS", "AS", pause=0.1)
    assert (tab.actions, tab.selected) == (["5h"], None)


def test_a_double_tap_that_cannot_go_home_leaves_the_card_selected():
    tab = tab_at()
    tab.tap("7D", "7D", pause=0.1)
    assert (tab.actions, tab.selected) == ([], "7D")


def test_a_move_between_two_quick_taps_is_no_double_tap():
    tab = tab_at()
    tab.tap("AD", "b", "AD", pause=0.05)
    assert (tab.actions, tab.selected) == (["4b"], "AD")


def test_a_run_with_no_room_is_refused_aloud():
    tab = tab_at(table("2C 9H 8S 7D 6C", "TS", cells="JC JD - -"), sound=True)
    tab.tap("6C", "TS")
    assert tab.page.toast.startswith("Only 3 cards can move there at once.")
    assert (tab.actions, tab.view.nudged, tab.device.heard) == (
        [],
        cards("6C"),
        [Cue.DEALT, Cue.REFUSED],
    )


def test_one_card_per_move_turns_the_shortcut_off():
    tab = tab_at(one_card=True)
    tab.tap("7D", "TS")
    assert (tab.actions, tab.view.drawn.stats["room"]) == ([], "8")
    assert "One card per move" in tab.page.toast


@pytest.mark.parametrize(
    ("card", "actions"), [("AD", ["4h"]), ("JC", ["a6"]), ("QD", ["67"]), ("TS", ["2b"])]
)
def test_one_tap_finds_the_best_place(card, actions):
    tab = tab_at(one_tap=True)
    tab.tap(card)
    assert tab.actions == actions


def test_one_tap_ignores_a_habitual_second_tap():
    tab = tab_at(one_tap=True)
    tab.tap("AS", "AH", pause=0.15, at=(200, 120))
    assert tab.actions == ["5h"]
    tab.tap("AH")
    assert tab.actions == ["5h", "5h"]


def test_one_tap_never_sends_an_unsafe_card_home_but_a_double_tap_obeys():
    tab = tab_at(UNSAFE_HOME, one_tap=True)
    tab.tap("4C")
    assert tab.actions == []
    tab.tap("4C", pause=0.1)
    assert tab.actions == ["6h"]


def test_holding_a_foundation_lights_the_cards_that_it_needs():
    tab = Tab("deal=1")
    tab.app.gestures.down(1, "hH", 0, 0)
    assert (tab.marked("data-lit"), tab.marked("data-lit", "first")) == ({"AH", "2H", "3H"}, {"AH"})
    tab.app.gestures.up(1, 0, 0, 0)
    assert tab.marked("data-lit") == set()


def test_sound_and_vibration_are_off_until_asked_for():
    tab = tab_at()
    tab.play("1b")
    tab.set(vibration=True)
    tab.play("4h")
    assert (tab.device.heard, tab.device.felt) == ([], [Cue.HOME])


NO_ROOM = table("4D 9H 8S", "KS", "TS", "KD 7D", "QC", "KC", "KH", "QS", cells="JC JD JH JS")


def test_one_tap_still_moves_after_a_tap_on_a_card_with_no_move():
    tab = tab_at(NO_ROOM, one_tap=True)
    tab.tap("KS", "7D")
    assert (tab.actions, tab.selected) == (["41"], None)


def test_one_tap_takes_a_quick_tap_on_the_next_card_of_the_column():
    tab = tab_at(one_tap=True)
    tab.tap("AS", "AH", pause=0.15)
    assert tab.actions == ["5h", "5h"]


@pytest.mark.parametrize("under_the_finger", ["KD", ""])
def test_with_one_tap_a_double_tap_sends_home_a_card_that_could_also_build(under_the_finger):
    position = table("KD 3C", "4D", "2H 2D", "AH AD")._replace(foundations=(2, 0, 0, 0))
    tab = tab_at(position, one_tap=True)
    tab.tap("3C", at=(9, 99))
    assert tab.actions == ["12"]
    tab.tap(under_the_finger, pause=0.15, at=(12, 103))
    assert tab.game.written() == (["1h"], [])


def test_a_double_click_parks_a_card_that_cannot_go_home():
    tab = tab_at()
    tab.tap("7D", "7D", pause=0.1, is_click=True)
    assert tab.actions == ["1b"]


@pytest.mark.parametrize("is_simple", [True, False])
def test_a_hint_puts_the_selection_down(is_simple):
    tab = Tab("deal=1", simple_hint=is_simple)
    tab.keys("1 i")
    assert tab.selected is None
    tab.keys("2" * (not is_simple))
    tab.device.think()
    assert (tab.marked("data-selected"), len(tab.marked("data-hint"))) == (set(), 2)
