"""What a player has done outlasts a killed browser, an update, and the way to another phone."""

import json
from contextlib import suppress

import psutil
from playwright.sync_api import expect

from e2e.player import (
    expect_win,
    follow,
    kept_on,
    press,
    results_on,
    stat,
    stored,
    type_moves,
    with_settings,
)
from e2e.screens import inspect
from e2e.visits import reaches, reload, wait_until_durable
from freecell.player.backup import read_backup
from freecell.player.old import OLD_KEY
from scripts import chromium
from scripts.releases import RELEASE_1_1, look_for_update, released_site
from tests.tables import DEAL_1_WIN

BY_HAND = with_settings(autoplay=False)
INSTALLED_IPHONE = """navigator.standalone = true;
    navigator.share = async ({ files }) => {
        const isInTap = navigator.userActivation.isActive;
        window.shared = [isInTap, files[0].name, await files[0].text()];
    };"""


def kill(page):
    devtools = page.context.browser.new_browser_cdp_session()
    listed = {each["id"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"]}
    # Only this test's own children: the list may hold a number that is not the browser's.
    processes = [each for each in psutil.Process().children(recursive=True) if each.pid in listed]
    with page.context.expect_event("close"):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def test_the_last_move_and_a_win_outlive_a_browser_that_is_killed(playwright, site_url, tmp_path):
    def visit():
        context = chromium.launch_with_profile(playwright, tmp_path, reduced_motion="reduce")
        context.set_default_timeout(60_000)
        context.add_init_script("window.requestIdleCallback = () => {};")
        context.add_init_script(BY_HAND)
        page = context.new_page()
        page.goto(f"{site_url}#deal=1")
        reaches(page, "ready")
        return page

    page = visit()
    type_moves(page, DEAL_1_WIN[:42])
    wait_until_durable(page, r"\",\"".join(map(str, DEAL_1_WIN[:42])))
    kill(page)

    page = visit()
    assert stat(page, "moves").inner_text() == "42"
    type_moves(page, DEAL_1_WIN[42:])
    expect_win(page, len(DEAL_1_WIN))
    wait_until_durable(page, ",w,")
    kill(page)

    page = visit()
    assert [result.is_won for result in results_on(page)] == [True]
    page.context.close()


def test_a_real_profile_of_release_1_1_is_updated_while_one_of_its_tabs_plays_on(
    open_game, host, site
):
    address = host.publish(released_site(RELEASE_1_1), "old/")
    settings = json.dumps({"version": 1, "welcomed": True, "autoplay": False, "felt": "blue"})
    old = open_game(fragment="deal=1", address=address, ready=False)
    old.evaluate(stored({"freecell.settings": settings}))
    reload(old, until="offline-ready")
    type_moves(old, DEAL_1_WIN)
    expect_win(old, len(DEAL_1_WIN))
    for deal in (617, 2):
        follow(old, f"deal={deal}")
        expect(stat(old, "deal")).to_have_text(str(deal))
        type_moves(old, "1a 2b")

    host.publish(site, "old/")
    assert look_for_update(old) == "activated"
    new = old.context.new_page()
    new.goto(address)
    reaches(new, "ready")
    assert [stat(new, name).inner_text() for name in ("deal", "moves")] == ["2", "2"]
    type_moves(old, "3c")
    new.wait_for_function("() => Object.keys(localStorage).join().includes('freecell.game.')")
    old.close()
    reload(new)
    assert [action[:2] for action in kept_on(new).table.game().line()] == ["1a", "2b", "3c"]
    assert kept_on(new).preferences.settings.felt == "blue"
    follow(new, "unfinished")
    expect(new.locator("[data-unfinished]")).to_contain_text(["Deal 617"])
    follow(new, "statistics")
    expect(stat(new, "won")).to_have_text("1")
    press(new, "History", "Deal 1", "Watch")
    keys = new.evaluate("Object.keys(localStorage)")
    assert not any(OLD_KEY.fullmatch(key.removeprefix("freecell.")) for key in keys)


def test_an_installed_iphone_shares_its_backup_and_another_phone_takes_it_in(open_game):
    page = open_game(fragment="deal=1", before=BY_HAND + INSTALLED_IPHONE)
    type_moves(page, DEAL_1_WIN)
    wait_until_durable(page, "6a 6b")
    follow(page, "backup")
    press(page, "Export a file")
    is_in_tap, name, text = page.wait_for_function("() => window.shared").json_value()
    assert (is_in_tap, read_backup(text).result_count) == (True, 1)

    phone = open_game(fragment="backup")
    deep = '{"kind": "FreeCell backup", "content": ' + "[" * 200_000 + "]" * 200_000 + "}"
    for content, said in ((deep, "nested too deeply"), (text, "Results: 1 added")):
        with phone.expect_file_chooser() as chooser:
            press(phone, "Import a file")
        file = {"name": name, "mimeType": "application/json", "buffer": content.encode()}
        chooser.value.set_files(file)
        expect(phone.get_by_text(said).first).to_be_attached()
    inspect(phone, "imported")
    follow(phone, "statistics")
    press(phone, "History", "Deal 1", "Watch")
