"""The table explains itself to a newcomer."""

import pytest

from freecell.engine.cards import DECK, KING, is_red, label, rank
from freecell.ui.fits import where_it_goes
from tests.app.tab import Tab
from tests.fakes import FakeStore
from tests.tables import DEAL_1_WIN, table


@pytest.mark.parametrize(("guides", "said"), [(True, "Q♠ goes on a red king."), (False, None)])
def test_a_card_that_does_not_fit_is_told_what_would(guides, said):
    tab = Tab.at(table("QS", "9H"), guides=guides)
    tab.tap("QS", "9H")
    assert (tab.page.toast, tab.selected) == (said, "9H")


def test_every_card_is_sent_to_the_next_rank_of_the_other_colour():
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"]
    for card in DECK:
        said = where_it_goes(table(), card)
        if rank(card) == KING:
            assert "empty column" in said
        else:
            colour = "black" if is_red(card) else "red"
            assert said == f"{label(card)} goes on a {colour} {ranks[rank(card) - 1]}."


def test_in_bakers_game_the_one_card_that_fits_is_named():
    tab = Tab.at(table("QS", "KH", bakers=True))
    tab.tap("QS", "KH")
    assert tab.page.toast == "Q♠ goes on K♠."


def win(tab, times):
    for _ in range(times):
        tab.deal_by_number(1)
        tab.play(DEAL_1_WIN)
    tab.press("New deal")


def test_the_guides_go_after_three_wins_and_can_be_kept():
    tab = Tab(autoplay=False)
    win(tab, 2)
    assert tab.settings.guides
    win(tab, 1)
    assert (tab.settings.guides, "labels and tips are off" in tab.text) == (False, True)
    tab.press("Keep them")
    win(tab, 1)
    assert (tab.settings.guides, tab.text) == (True, "")


def test_guides_that_the_player_has_asked_for_stay():
    tab = Tab(autoplay=False, guides=True)
    win(tab, 3)
    assert (tab.settings.guides, tab.text) == (True, "")


def test_a_player_with_earlier_wins_starts_without_guides_or_a_word_of_them():
    tab = Tab(autoplay=False)
    win(tab, 4)
    del tab.store["freecell:settings"]
    again = Tab(store=FakeStore(tab.store))
    assert (again.settings.guides, again.text) == (False, "")
