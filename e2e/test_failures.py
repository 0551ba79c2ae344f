"""When the game cannot start, the page says why and offers to try again."""

import pytest
from playwright.sync_api import expect

from e2e.screens import inspect
from e2e.visits import (
    overwrite_stored,
    play_first_move_of_deal_1,
    reaches,
    retry,
    says,
    shows_first_move_of_deal_1,
)
from scripts.releases import site_with

# Holds back the timers that give up on a download, until the test calls `loseHope()`.
HELD_PATIENCE = """{
    const held = new Map();
    const { setTimeout: set, clearTimeout: clear } = window;
    window.setTimeout = (work, delay, ...rest) => {
        if (delay !== 20000) return set(work, delay, ...rest);
        const id = set(() => {});
        held.set(id, () => work(...rest));
        return id;
    };
    window.clearTimeout = (id) => (held.delete(id), clear(id));
    window.loseHope = () => held.forEach((work) => work());
}"""


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("WebAssembly.validate = () => false", "too old"),
        ("delete window.DecompressionStream", "too old"),
        ("delete CSS.registerProperty", "Firefox 128"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_and_spared_the_download(open_game, host, lack, words):
    page = open_game(ready=False, before=lack)
    says(page, words)
    reaches(page, "painted")
    assert not [name for name, _ in host.sent if "runtime" in name]


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ("*/loader-*", "refuse"),
        ("*/interpreter-*", "refuse"),
        ("*/pyscript-*", "cut"),
        ("*/pyodide-*.js", "refuse"),
        ("*.wasm", "cut"),
        ("*/app-*", "cut"),
        ("*/stdlib-*", "refuse"),
        ("*.wasm", "portal"),
        ("*/app-*", "portal"),
    ],
)
def test_a_failed_download_is_named(open_game, host, problems, files, fault):
    problems.expect("(?i)503|ERR_|fetch|network")
    host.faults[files] = fault
    says(open_game(ready=False), "could not be downloaded")


def test_a_failed_download_leaves_the_saved_game_for_the_retry(open_game, host, problems):
    problems.expect("503")
    page = open_game(fragment="deal=1", service_workers="block")
    play_first_move_of_deal_1(page)
    host.faults["*.wasm"] = "refuse"
    page.reload()
    says(page, "could not be downloaded")
    inspect(page, "failure")
    host.faults.clear()
    retry(page)
    shows_first_move_of_deal_1(page)


@pytest.mark.parametrize("files", ["*/loader-*", "*.wasm"])
def test_a_stall_is_named_until_the_download_moves_again(open_game, host, files):
    host.faults[files] = "stall"
    page = open_game(ready=False, before=HELD_PATIENCE)
    page.wait_for_function(
        "() => (loseHope(), document.getElementById('failure').checkVisibility())"
    )
    assert page.locator("#failure").get_attribute("data-reason") == "stalled"
    host.resume.set()
    reaches(page, "ready")
    page.evaluate("loseHope()")
    expect(page.locator("#failure")).to_be_hidden()


def test_an_exception_in_the_game_is_not_blamed_on_the_network(open_game, host, problems):
    problems.expect("broken on purpose|did not start")
    host.publish(site_with({"freecell/browser/main.py": "raise ValueError('broken on purpose')"}))
    says(open_game(ready=False), "FreeCell failed to start")


@pytest.mark.parametrize(
    ("file", "words"),
    [("stdlib", "FreeCell failed to start"), ("loader", "could not be downloaded")],
)
def test_a_damaged_stored_file_is_replaced_for_the_retry(open_game, site, problems, file, words):
    problems.expect("(?i)compressed data|decod|fetch|MIME type")
    [name] = (name for name in site if name.startswith(f"runtime/{file}-"))
    page = open_game(fragment="deal=1")
    play_first_move_of_deal_1(page)
    reaches(page, "offline-ready")
    overwrite_stored(page, name, "bytes.fill(0); headers.delete('Content-Type')")
    page.reload()
    says(page, words)
    retry(page)
    shows_first_move_of_deal_1(page)


def test_it_plays_in_a_browser_that_stores_nothing(page_without_storage):
    play_first_move_of_deal_1(page_without_storage)
