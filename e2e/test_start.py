"""From the first paint until Python has taken over."""

import re

import pytest

from e2e.visits import (
    play_first_move_of_deal_1,
    reaches,
    reload,
    run_python,
    shows_first_move_of_deal_1,
    table_of,
    value_of,
)
from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import LAST_DEAL, deal
from freecell.site.archives import shipped_sources
from freecell.site.build import CHECKOUT
from freecell.site.bytecode import module_name

PROGRESS = "Number(document.getElementById('progress').style.getPropertyValue('--progress'))"


def test_the_first_paint_deals_as_the_engine_does(open_game, host, site_url, problems):
    problems.expect("503")
    host.faults["*/runtime/*"] = "refuse"
    page = open_game(ready=False)
    for number in (1, 617, 2**31 - 1, 2**31, 2**32 - 1, 2**32, LAST_DEAL):
        page.goto(f"{site_url}?{number}#deal={number}")
        reaches(page, "painted")
        cards = table_of(page)
        painted = sorted(cards, key=lambda code: (cards[code]["pile"], cards[code]["y"]))
        assert painted == [CARD_CODES[card] for column in deal(number).columns for card in column]


def test_a_first_visit_shows_its_deal_and_the_download_and_then_nothing_jumps(open_game, host):
    host.faults["*.wasm"] = "stall"
    page = open_game(ready=False)
    page.wait_for_function(f"() => {PROGRESS} > 0.3")
    assert page.evaluate(PROGRESS) < 0.9
    before = table_of(page)
    assert len(before) == 52
    host.resume.set()
    reaches(page, "ready")
    assert page.evaluate(PROGRESS) == 1
    assert table_of(page) == before


def test_nothing_large_is_fetched_until_the_cards_are_on_screen(open_game):
    page = open_game(
        before="""new MutationObserver(() => (window.paintedAt ??= performance.now()))
            .observe(document, { subtree: true, attributeFilter: ["data-painted"] })"""
    )
    starts = page.evaluate(
        """performance.getEntriesByType("resource")
            .filter(({ name }) => /runtime|courts/.test(name))
            .map(({ startTime }) => startTime - paintedAt)"""
    )
    assert min(starts) >= 0


def test_a_return_visit_shows_the_saved_position_before_python_starts(open_game, host, site_url):
    page = open_game(fragment="deal=1", service_workers="block")
    play_first_move_of_deal_1(page)
    played = table_of(page)
    host.faults["*.wasm"] = "stall"
    page.goto(f"{site_url}?again")
    reaches(page, "painted")
    shows_first_move_of_deal_1(page)
    assert table_of(page) == played
    host.resume.set()
    reaches(page, "ready")
    assert table_of(page) == played


def test_the_styles_that_come_later_are_there_for_a_dialog_that_opens_at_once(open_game):
    page = open_game(
        fragment="daily",
        before="""new MutationObserver(([{ target }]) => {
            window.corner ??= getComputedStyle(target).borderTopLeftRadius;
        }).observe(document, { subtree: true, attributeFilter: ["open"] })""",
    )
    assert value_of(page, "corner") == "22px"


@pytest.mark.parametrize("start", ["plain", "snapshot"])
def test_the_trimmed_runtime_has_all_that_the_game_imports(open_game, start):
    page = open_game()
    if start == "snapshot":
        reaches(page, "snapshot-ready")
        reload(page)
    modules = sorted(map(module_name, shipped_sources(CHECKOUT)))
    run_python(
        page,
        f"""
import importlib, json, js, traceback
try:
    for name in {modules}:
        importlib.import_module(name)
    importlib.import_module("freecell.documents").read_json("♠", dict, 9)
except Exception:
    js.report = traceback.format_exc()
""",
    )
    report = value_of(page, "report")
    assert "BadInputError" in report.splitlines()[-1]
    assert re.search(r'File "freecell/documents.py", line [1-9]\d*, in read_json', report)


def test_a_module_that_the_build_dropped_is_missing_and_its_neighbours_work(open_game):
    page = open_game()
    run_python(
        page,
        "import js, sys, hashlib, unicodedata\n"
        "kept = {'_sqlite3', '_zstd', '_codecs_jp', '_bz2'} & set(sys.builtin_module_names)\n"
        "plain = unicodedata.normalize('NFKD', '\\uff31\\xe9\\ud55c')\n"
        "js.found = ascii([*kept, plain, hashlib.sha256(b'').hexdigest()[:8]])",
    )
    assert value_of(page, "found") == ascii(["_bz2", "Qe\u0301\u1112\u1161\u11ab", "e3b0c442"])
