"""Choosing a language, fetching only that one, and having it offline."""

import re

import pytest
from playwright.sync_api import expect

from e2e.made_up import NO_CLIPBOARD
from e2e.player import press, with_settings
from e2e.visits import (
    go_offline,
    play_first_move_of_deal_1,
    reaches,
    reload,
    says,
    shows_first_move_of_deal_1,
)
from freecell.site.build import with_files
from freecell.site.languages import FOLDER
from freecell.site.letters import OUTLINES
from scripts.releases import look_for_update
from tests.catalogues import catalogue_of

# What the toolbar says in the frame that first has cards.
NOTE_FIRST_FRAME = """requestAnimationFrame(function look() {
    if (!document.querySelector("[data-card][data-pile]")) return requestAnimationFrame(look);
    window.firstFrame = document.querySelector('[data-command="undo"]').textContent;
});"""


def languages_fetched(host):
    return {re.search(rf"{FOLDER}(.+)-", name)[1] for name, _ in host.sent if FOLDER in name}


def jack(page):
    return page.locator('[data-card="JH"] [data-letter]').get_attribute("d")


def choose(page, code):
    page.locator("dialog select").first.select_option(code)


@pytest.mark.parametrize(
    ("listed", "code", "direction"),
    [
        (["cs", "de-AT", "en"], "de", "ltr"),
        (["zh-HK", "zh", "en"], "zh-Hant", "ltr"),
        (["zh-Hans-HK"], "zh-Hans", "ltr"),
        (["ar-EG"], "ar", "rtl"),
        (["sv", "en-GB", "fr"], "en", "ltr"),
    ],
)
def test_the_first_paint_and_a_failure_are_in_the_browsers_language(
    open_game, host, problems, listed, code, direction
):
    problems.expect("")
    host.faults["*.wasm"] = "refuse"
    before = f"Object.defineProperty(navigator, 'languages', {{value: {listed}}});"
    page, words = open_game(ready=False, before=before + NOTE_FIRST_FRAME), catalogue_of(code)
    says(
        page,
        words.gettext("FreeCell could not be downloaded. Check your connection and try again."),
    )
    assert page.evaluate("[firstFrame, document.documentElement.lang, document.dir]") == [
        *(words.gettext("Undo"), code, direction)
    ]
    assert languages_fetched(host) == {code} - {"en"}


def test_a_setting_changes_the_language_and_keeps_the_game_even_offline(open_game, host, problems):
    page, german = (
        open_game(fragment="deal=1", before=with_settings(), locale="en-US"),
        catalogue_of("de"),
    )
    play_first_move_of_deal_1(page)
    plain_jack = jack(page)
    reaches(page, "offline-ready")
    press(page, "Menu", "Daily")
    expect(page.locator(".days > span").first).to_have_text("S")
    press(page, "Back", "Settings")
    choose(page, "de")
    expect(page.locator("#sheet-title")).to_have_text(german.gettext("Settings"))
    assert jack(page) == OUTLINES["B"]
    press(page, german.gettext("Back"), german.gettext("Daily"))
    expect(page.locator(".days > span").first).to_have_text("M")
    expect(page.locator(".lead h3")).to_have_text(re.compile(r"(tag|woch), \d+\. \w+"))
    page.wait_for_function(
        "async () => (await caches.match(freecellLanguage.shown().catalogue)) !== undefined"
    )

    problems.expect("ERR_")
    go_offline(page, host)
    reload(page)
    shows_first_move_of_deal_1(page)
    assert (jack(page), languages_fetched(host)) == (OUTLINES["B"], {"de"})
    press(page, german.gettext("Menu"), german.gettext("Settings"))
    choose(page, "ja")
    expect(page.locator("#sheet-toast")).to_be_visible()
    expect(page.locator("dialog select").first).to_have_value("de")
    choose(page, "en")
    press(page, "Close", "Undo")
    assert jack(page) == plain_jack
    expect(page.locator('[data-slot="a"]')).to_have_attribute("aria-label", "Cell a: empty")


def test_an_update_brings_the_players_language_with_it(open_game, host, site, problems):
    page = open_game(locale="fr-CA")
    reaches(page, "offline-ready")
    old = {name: name.replace("fr-", "fr-0") for name in site if name.startswith(f"{FOLDER}fr-")}

    def renamed(content):
        for name, new_name in old.items():
            content = content.replace(name.encode(), new_name.encode())
        return content

    files = {old.get(name, name): renamed(content) for name, content in site.items()}
    # The page's inline script names those files, so the policy's hash of it no longer fits.
    files["index.html"] = re.sub(rb'<meta http-equiv="Content-Sec[^>]*>', b"", files["index.html"])
    host.publish(with_files(files, {}))
    assert look_for_update(page) == "activated"
    go_offline(page, host)
    reload(page)
    assert page.evaluate("freecellLanguage.shown().catalogue") in old.values()
    expect(page.locator("#game-line")).not_to_contain_text("Deal")


@pytest.mark.parametrize(
    ("listed", "first_day", "date", "number"),
    [
        (["tr-TR", "en-US"], "M", r"\d+ [A-Z][a-z]+$", "8.589.934.591"),
        (["sv", "en-US"], "M", r"\d+ [A-Z][a-z]+$", "8 589 934 591"),
        (["ko-KR"], "S", r"[A-Z][a-z]+ \d+$", "8,589,934,591"),
    ],
)
def test_a_language_that_we_lack_keeps_its_regions_ways(open_game, listed, first_day, date, number):
    before = f"Object.defineProperty(navigator, 'languages', {{value: {listed}}});"
    page = open_game(fragment="daily", before=before)
    expect(page.locator(".days > span").first).to_have_text(first_day)
    expect(page.locator(".lead h3")).to_have_text(re.compile(date))
    press(page, "Back", "Deal by number")
    expect(page.get_by_role("dialog")).to_contain_text(number)


def test_a_shared_link_and_the_manifest_are_in_the_players_language(
    open_game, host, site_url, problems
):
    page = open_game(fragment="deal=1", before=with_settings() + NO_CLIPBOARD, locale="ja")
    words, name = catalogue_of("ja").gettext, catalogue_of("ja").gettext("FreeCell")
    expect(page).to_have_title(re.compile(f"{name}$"))
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    assert (manifest["name"], manifest["id"], manifest["scope"]) == (name, site_url, site_url)
    press(page, *map(words, ("Menu", "More", "Share or copy this board", "Share this board")))
    link = page.get_by_role("textbox").input_value().split()[-1]
    assert f'"og:title" content="{name}"' in page.request.get(link).text()

    friend = open_game(address=link, ready=False)
    reaches(friend, "offline-ready")
    problems.expect("ERR_")
    go_offline(friend, host)
    again = friend.context.new_page()
    again.goto(link.partition("#")[0] + "#deal=617")
    expect(again).to_have_title("Deal 617 · FreeCell")
    expect(friend).to_have_title(re.compile("^(Deal 1|Custom board) "))
