"""The pages of Settings."""

import pytest

from tests.app.tab import Tab, walk
from tests.catalogues import catalogue_of, speak


def rows(tab):
    return [each for each in walk(*tab.shown) if each.attributes.get("class") == "row"]


def test_the_first_page_has_at_most_eight_rows():
    tab = Tab(vibration=True, local_ranks=False)
    tab.menu("Settings")
    assert 0 < len(rows(tab)) <= 8


def test_a_table_a_face_and_a_speed_are_chosen_and_kept():
    tab = Tab()
    tab.menu("Settings", "Cards and table", "Wood", "Bold")
    tab.enter("Card speed", "slow")
    assert tab.attribute("aria-pressed").count("true") == 2
    flags = tab.reopened().view.flags
    assert (flags["felt"], flags["face"], flags["speed"]) == ("wood", "bold", "slow")


@pytest.mark.parametrize("was_on", [True, False])
def test_vibration_is_offered_only_to_a_player_who_has_it_on(was_on):
    tab = Tab("deal=1", vibration=was_on)
    tab.play("1a")
    tab.menu("Settings", "Moves and hints")
    assert (bool(tab.device.felt), "Vibration" in tab.text) == (was_on, was_on)
    tab.set(vibration=False)
    assert ("Vibration" in tab.text) == was_on  # so that a slip can be put right


@pytest.mark.parametrize("code", ["en", "pl"])
def test_a_translation_says_that_a_model_made_it(code):
    speak(code)
    words, tab = catalogue_of(code), Tab()
    tab.menu(words.gettext("Settings"))
    note = words.gettext("An AI model made this translation, so it may have mistakes.")
    assert (note in tab.text) == (code != "en")
