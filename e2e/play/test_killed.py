"""A browser writes localStorage to the disk late, and may be killed before it has."""

from contextlib import suppress

import psutil

from e2e.player import expect_win, results_on, type_moves, with_settings
from e2e.visits import reaches
from scripts import chromium
from tests.tables import DEAL_1_WIN

# A transaction waits for the strict one before it, so this ends once the win is on the disk.
JOURNAL = """() => new Promise((resolve) => {
    indexedDB.open("freecell").onsuccess = ({ target }) => {
        const asked = target.result.transaction("journal").objectStore("journal").count();
        asked.onsuccess = () => resolve(asked.result);
    };
})"""


def test_a_win_outlives_a_browser_that_is_killed(playwright, site_url, tmp_path):
    def visit():
        context = chromium.launch_with_profile(playwright, tmp_path, reduced_motion="reduce")
        context.set_default_timeout(60_000)
        context.add_init_script("window.requestIdleCallback = () => {};")
        context.add_init_script(with_settings(autoplay=False))
        page = context.new_page()
        page.goto(f"{site_url}#deal=1")
        reaches(page, "ready")
        return page

    page = visit()
    type_moves(page, DEAL_1_WIN)
    expect_win(page, len(DEAL_1_WIN))
    assert page.evaluate(JOURNAL) == 1
    devtools = page.context.browser.new_browser_cdp_session()
    listed = {each["id"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"]}
    # Only this test's own children: the list may hold a number that is not the browser's.
    processes = [each for each in psutil.Process().children(recursive=True) if each.pid in listed]
    with page.context.expect_event("close"):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    page = visit()
    page.wait_for_function("() => Object.keys(localStorage).join().includes('results')")
    assert [row.split(",")[8] for row in results_on(page)] == ["w"]
    page.context.close()
