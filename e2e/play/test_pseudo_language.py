"""A made-up language, 40% longer than English, shows what is untranslated or has no room."""

import re
from math import ceil
from string import ascii_letters

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from e2e.player import PHONE, SIDEWAYS, SMALL_PHONE
from e2e.screens import words_cut_off
from e2e.tour import BEFORE, CHALLENGER, NEWCOMER, Tour
from freecell.language.catalogue import Catalogue
from freecell.language.offered import LANGUAGES
from freecell.online.identity import name_of
from freecell.site.build import CHECKOUT, with_files
from freecell.site.languages import FOLDER, compile_catalogue, words_script
from scripts.messages import TEMPLATE
from tests.app.test_gettext import KEY_CAPS, LANGUAGE_NAMES

# It stands in for Russian, so that no date from Intl is in Latin letters either.
RUSSIAN = next(each for each in LANGUAGES if each.code == "ru")
ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺṁñóþʠŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
# The notation, addresses and generated names are the same in every language.
WORDS_ON_SHOW = """() => {
    const place = document.querySelector("dialog[open]") ?? document.body;
    const copy = place.cloneNode(true);
    const kept = "script, noscript, #speech, pre, textarea, bdi, [translate=no]";
    for (const each of copy.querySelectorAll(kept)) each.remove();
    const named = [...copy.querySelectorAll("*")].flatMap((each) => [
        ...["aria-label", "aria-valuetext", "title"].map((name) => each.getAttribute(name)),
        ...[...each.childNodes].map((node) => node.data)]);
    return [document.title, ...named].join(" ");
}"""


def lengthened(text):
    def word(found):
        letters = found[0].translate(ACCENTED)
        return found[1] or letters + letters[-1] * ceil(0.4 * len(letters) - 0.5)

    return re.sub(r"(\{\w+\})|[A-Za-z]+", word, text)


@pytest.fixture(scope="module")
def compiled():
    catalogue = Catalog("ru")
    with TEMPLATE.open("rb") as template:
        for message in filter(lambda each: each.id, read_po(template)):
            longest = message.id[-1] if message.pluralizable else message.id
            forms = (lengthened(longest),) * 3 if message.pluralizable else lengthened(longest)
            catalogue.add(message.id, forms, context=message.context)
    return compile_catalogue(catalogue)


@pytest.fixture
def site_url(host, site, compiled):
    script, catalogue, manifest = sorted(
        (name for name in site if name.startswith(f"{FOLDER}ru-")), key=lambda name: len(name)
    )
    names = {"catalogue": catalogue, "manifest": manifest}
    words = words_script(RUSSIAN, compiled, names, (CHECKOUT / "index.html").read_text("utf-8"))
    return host.publish(with_files(site, {script: words, catalogue: compiled.encode()}))


@pytest.mark.parametrize("parts", [("learning", "playing"), ("menus", "online")], ids="+".join)
def test_no_screen_has_an_untranslated_word_or_one_that_is_cut_off(
    open_game, problems, compiled, parts
):
    problems.expect("WebSocket connection")
    # With a history, a notice about the Daily can take the place of the welcome.
    before = NEWCOMER if "learning" in parts else BEFORE
    page, faults = open_game(size=SMALL_PHONE, before=before, locale="ru-RU", timezone_id="UTC"), []

    def look(name):
        on_show = page.evaluate(WORDS_ON_SHOW).replace(name_of(CHALLENGER), "")
        english = set(re.findall("[A-Za-z]{2,}", on_show))
        faults.extend((name, word) for word in english - KEY_CAPS - LANGUAGE_NAMES)
        for width, height in (SIDEWAYS, SMALL_PHONE):
            page.set_viewport_size({"width": width, "height": height})
            faults.extend((name, width, words) for words in words_cut_off(page))
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})

    for part in parts:
        getattr(Tour(page, Catalogue(compiled), look), part)()
    assert faults == []
