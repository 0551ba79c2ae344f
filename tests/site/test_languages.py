"""Compiling and checking catalogues."""

import gzip
import io
from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from freecell import language
from freecell.language import FORM_MARKS, _
from freecell.language.catalogue import Catalogue
from freecell.site.build import CHECKOUT
from freecell.site.languages import FOLDER, build_languages, compile_catalogue, read_catalogue
from freecell.site.letters import OUTLINES
from freecell.site.messages import in_english, page_words
from freecell.ui.card_names import spoken as aloud
from scripts.messages import TRANSLATED, faults, form_faults
from tests.catalogues import catalogue_of

MOVES = "{count} move", "{count} moves"
COUNTS = (0, 1, 2, 3, 5, 11, 21, 22, 100, 101, 111, 1_000_000)


def as_written(compiled):
    for form, mark in enumerate(FORM_MARKS, 1):
        compiled = compiled.replace("}" + mark, f":{form}}}")
    return compiled


@pytest.mark.parametrize("spoken", TRANSLATED, ids=lambda each: each.code)
def test_a_compiled_catalogue_says_what_gettexts_own_would(spoken):
    source, mo = read_catalogue(CHECKOUT, spoken), io.BytesIO()
    write_mo(mo, source)
    ours, theirs = catalogue_of(spoken.code), GNUTranslations(io.BytesIO(mo.getvalue()))
    for message in (each for each in source if each.id):
        if message.pluralizable:
            for count in COUNTS:
                assert as_written(ours.ngettext(*message.id, count)) == theirs.ngettext(
                    *message.id, count
                )
        elif message.context:
            named = message.context, message.id
            assert as_written(ours.pgettext(*named)) == theirs.pgettext(*named)
        else:
            assert as_written(ours.gettext(message.id)) == theirs.gettext(message.id)
    assert "model-translated" in source.header_comment
    assert (CHECKOUT / "locale" / "glossary" / f"{spoken.code}.md").exists()


def test_russian_has_its_three_plurals():
    forms = [catalogue_of("ru").ngettext(*MOVES, count) for count in (1, 2, 5, 11, 21, 22)]
    assert (len(set(forms[:3])), forms[3:]) == (3, [forms[2], forms[0], forms[1]])


def test_no_language_adds_more_than_40_kb():
    files = build_languages(CHECKOUT).files
    for spoken in TRANSLATED:
        own = [text for name, text in files.items() if name.startswith(f"{FOLDER}{spoken.code}-")]
        assert (len(own), sum(len(gzip.compress(text)) for text in own) < 40_000) == (3, True)


def test_every_local_rank_letter_is_drawn_or_has_the_usual_ones_shape():
    letters = {letter for spoken in TRANSLATED for letter in spoken.rank_letters}
    assert letters - set(OUTLINES) == set("JQKA\N{CYRILLIC CAPITAL LETTER KA}")


@pytest.mark.parametrize(
    ("forms", "flags", "fault"),
    [
        (("{count} Zug", "{count} Züge"), (), None),
        (("{count} Zug", ""), (), "is missing"),
        (("{count} Zug", "{count} Züge"), ["fuzzy"], "is fuzzy"),
        (("ein Zug", "{count} Züge"), (), None),
        (("{count} Zug", "Züge"), (), "has other fields"),
        (("{count} Zug", "{anzahl} Züge"), (), "has other fields"),
        (("{count} Zug", "{count.real} Züge"), (), "has other fields"),
        (("{count} Zug", "{count Züge"), (), "has other fields"),
    ],
)
def test_a_fault_in_a_catalogue_is_named(forms, flags, fault):
    wanted, german = Catalog(), Catalog("de")
    wanted.add(MOVES)
    german.add(MOVES, forms, flags=flags)
    assert [fault in each for each in faults(german, wanted)] == [True] * bool(fault)
    assert list(faults(Catalog("de"), wanted)) == ["'{count} move' is missing."]


def test_a_card_is_spoken_in_the_form_that_its_sentence_asks_for():
    german = Catalog("de")
    german.add("jack of clubs", "Kreuz-Bube|der Kreuz-Bube|den Kreuz-Buben")
    german.add("{card} onto {base}", "{card} auf {base:2}")
    language.use(Catalogue(compile_catalogue(german)))
    shown = _("{card} onto {base}").format(card="J♣", base="J♣")
    assert shown.rstrip(FORM_MARKS) == "J♣ auf J♣"
    assert aloud(shown) == "Kreuz-Bube auf den Kreuz-Buben"
    german.add("ace of clubs", "Kreuz-Ass|das Kreuz-Ass")
    assert list(form_faults(german)) == ["'ace of clubs' lacks form 2."]


def test_a_fuzzy_message_is_left_to_the_english():
    german = Catalog("de")
    german.add("Hint", "Tipp", flags=["fuzzy"])
    assert Catalogue(compile_catalogue(german)).gettext("Hint") == "Hint"


def test_the_pages_words_are_numbered_in_the_order_that_they_are_listed():
    markup = '<nav aria-label="{{Game}}"><b>1</b><button><svg><use/></svg>{{Hint}}</button></nav>'
    assert page_words(markup) == [{"aria-label": "Game"}, {"": "Hint"}]
    assert in_english(markup) == (
        '<nav aria-label="Game" data-words="0"><b>1</b>'
        '<button data-words="1"><svg><use/></svg>Hint</button></nav>'
    )
