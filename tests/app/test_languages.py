"""Choosing a language, and what differs between them."""

from gettext import NullTranslations

import pytest

from freecell import language
from freecell.app.routes import Screen
from freecell.engine.cards import DECK, label, parse_card
from freecell.engine.errors import BadInputError
from freecell.language.conventions import Conventions
from freecell.language.offered import LANGUAGES
from freecell.ui.card_names import parse_card_words, spoken
from tests.app.tab import Tab, text_of, walk
from tests.catalogues import catalogue_of, speak

CODES = [each.code for each in LANGUAGES]


def choose(tab, code):
    tab.app.go(Screen.SETTINGS)
    next(each for each in walk(*tab.shown) if each.tag == "select").respond(code)


def test_a_new_language_keeps_the_game_and_its_clock():
    tab = Tab("deal=1")
    tab.play("1a 2b")
    tab.device.wait(30)
    choose(tab, "de")
    assert (tab.settings.language, language.in_use.language.code) == ("de", "de")
    assert (tab.actions, tab.view.clock, tab.results) == (["1a", "2b"], "0:30", [])


def test_every_language_is_listed_by_its_own_name_first_in_the_settings():
    tab = Tab()
    tab.menu("Settings")
    first = next(each for each in walk(*tab.shown) if each.tag == "label")
    assert all(each.name in text_of(first) for each in LANGUAGES)
    assert "#icon-languages" in [each.attributes.get("href") for each in walk(first)]


def test_a_language_that_cannot_be_fetched_is_not_chosen():
    tab = Tab()
    tab.page.is_offline = True
    choose(tab, "ja")
    assert (tab.settings.language, "could not be loaded" in tab.text) == ("", True)


def test_a_choice_in_another_tab_is_followed():
    tab = Tab()
    tab.beside().set(language="fr")
    language.use(NullTranslations())
    tab.app.set_visible(True)
    assert language.in_use.language.code == "fr"


def test_a_lesson_goes_on_in_the_new_language():
    tab = Tab("learn=1")
    tab.obey_hint()
    choose(tab, "de")
    tab.close_dialog()
    assert (tab.view.drawn.stats["moves"], "B♦" in tab.text) == ("1", True)


@pytest.mark.parametrize(
    ("code", "letters"), [("de", "BDKA"), ("fr", "VDRA"), ("nl", "BVHA"), ("ru", "ВДКТ")]
)
def test_local_rank_letters_are_the_default_and_stay_off_for_whoever_chose_that(code, letters):
    tab, cards = Tab(), [parse_card(f"{rank}H") for rank in "JQKA"]
    choose(tab, code)
    assert ("".join(label(card)[0] for card in cards), tab.view.flags["ranks"]) == (
        letters,
        "local",
    )
    tab.app.go(Screen.APPEARANCE)
    assert " ".join(letters) not in tab.text
    tab.set(local_ranks=False)
    tab.app.go(Screen.APPEARANCE)
    assert " ".join(letters) in tab.text
    assert ("".join(label(card)[0] for card in cards), tab.view.flags["ranks"]) == ("JQKA", "plain")


@pytest.mark.parametrize("code", CODES)
def test_each_card_is_spoken_by_its_whole_name_and_found_by_that_or_by_its_label(code):
    speak(code)
    names = [spoken(label(card)) for card in DECK]
    assert not set("".join(names)) & set("♣♦♥♠\u2066\u2069")
    assert [parse_card_words(name.upper()) for name in names] == list(DECK)
    assert [parse_card_words(label(card)) for card in DECK] == list(DECK)
    with pytest.raises(BadInputError):
        parse_card_words("joker")


def test_a_card_keeps_its_order_in_a_sentence_that_runs_from_the_right():
    speak("ar")
    assert label(parse_card("TH")) == "\u206610♥\u2069"


@pytest.mark.parametrize(
    ("first_weekday", "heading", "gap"), [(0, "MTWTFSS", 4), (6, "SMTWTFS", 5)]
)
def test_the_calendar_begins_its_weeks_where_the_player_does(first_weekday, heading, gap):
    local = type("Local", (Conventions,), {"first_weekday": first_weekday})
    language.use(NullTranslations(), conventions=local())
    days = next(
        each for each in walk(*Tab("daily").shown) if each.attributes.get("class") == "days"
    )
    assert "".join(map(text_of, days.children[:7])) == heading
    assert [each.tag for each in days.children[7:]].index("button") == gap


def test_a_days_number_is_not_taken_from_a_month_that_comes_before_it():
    local = type("Local", (Conventions,), {"date": lambda _, day, _style: f"12月{day.day}日"})
    language.use(NullTranslations(), conventions=local())
    days = next(
        each for each in walk(*Tab("daily").shown) if each.attributes.get("class") == "days"
    )
    first = next(each for each in days.children if each.tag == "button")
    assert list(map(text_of, first.children)) == ["12月", "1", "日"]


def test_a_language_from_elsewhere_leaves_a_replay_open_or_says_that_it_is_missing(winner):
    winner.press("Review")
    winner.page.is_offline = True
    winner.set(language="de")
    assert "could not be loaded" in winner.text
    winner.page.is_offline = False
    winner.set(language="fr")
    assert catalogue_of("fr").gettext("Try again from here") in winner.text
