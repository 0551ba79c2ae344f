"""The table shows one message, and the others that are due are a tap away."""

import pytest

from tests.app.tab import Tab, text_of, walk
from tests.tables import DEAL_169_LOSS

KEPT = "Your earlier moves are kept until you make a new one."


def unfold(box):
    (more,) = (each for each in walk(box) if "more" in each.attributes.get("class", ""))
    more.respond("")


def messages_in(tab):
    return [text_of(message.children[0]) for message in tab.page.sheet.body]


@pytest.fixture
def hinted():
    """A hint, asked for while Restart can be taken back."""
    tab = Tab("deal=1", simple_hint=True)
    tab.play("1a")
    tab.menu("Restart")
    tab.keys("i")
    return tab


def test_a_hint_shows_alone_and_carries_take_back(hinted):
    assert (
        hinted.text
        == "You could try 3♦ to a cell. Take back Show the answer counts as help Play it More +1"
    )
    hinted.press("Take back")
    assert (hinted.actions, hinted.text) == (["1a"], "")


def test_more_shows_every_message_and_a_button_there_closes_it(hinted):
    hinted.press("More")
    assert messages_in(hinted) == ["You could try 3♦ to a cell.", KEPT]
    hinted.press("Play it")
    assert (hinted.page.sheet, hinted.actions) == (None, ["6a"])


def test_dismissing_a_message_shows_the_next(hinted):
    hinted.press("Dismiss")
    assert hinted.text == f"{KEPT} Take back"


def test_a_passing_line_shows_first_and_stays_in_the_dialog_while_it_is_read(hinted):
    hinted.tap("JD")
    refusal = hinted.page.toast
    assert hinted.text == f"{refusal} Take back More +2"
    hinted.press("More")
    hinted.device.wait(60)
    assert messages_in(hinted) == [refusal, "You could try 3♦ to a cell.", KEPT]
    hinted.close_dialog()
    assert hinted.text.startswith("You could try 3♦ to a cell.")


def test_the_dialog_drops_a_message_that_is_no_longer_true():
    tab = Tab("deal=1")
    tab.store.is_full = True
    tab.play("1a")
    tab.device.wait(1)
    unfold(tab.page.message)
    assert "may not be saved" in tab.text
    tab.store.is_full = False
    tab.device.wait(60)
    assert (tab.page.sheet, tab.text) == (None, "")


def test_a_button_that_opens_a_screen_leaves_that_screen_open():
    tab = Tab("deal=1")
    tab.store.is_full = True
    tab.play("1a")
    tab.device.wait(1)
    unfold(tab.page.message)
    tab.press("Backup")
    assert tab.page.sheet.title == "Backup"


def test_a_warning_is_spoken_even_while_it_waits():
    tab = Tab("deal=169", autoplay=False)
    tab.play(DEAL_169_LOSS[:-3])
    tab.store.is_full = True
    tab.play(DEAL_169_LOSS[-2:])
    tab.device.wait(1)
    assert tab.text.startswith("No move is left")
    assert any("may not be saved" in line for line in tab.page.said)


def test_a_stuck_duellist_can_leave_without_opening_anything(stuck_duellist):
    tab, _ = stuck_duellist
    assert tab.page.toast.startswith("You are stuck")
    tab.press("Leave")
    assert tab.view.drawn.table["mode"] == "solo"


def test_a_folded_summary_opens_whole_in_the_dialog():
    tab = Tab("learn=8")
    tab.tap("9H", "TS", "8C", "hC")
    whole = tab.text
    unfold(tab.page.panel)
    assert f"{tab.page.sheet.title} {tab.text}" == whole
    tab.press("Back to your game")
    assert (tab.page.sheet, tab.view.drawn.table["mode"]) == (None, "solo")
