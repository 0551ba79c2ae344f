"""Installing the game, and playing it without a network."""

import pytest
from playwright.sync_api import expect

from e2e.visits import (
    cache_names,
    go_offline,
    play_first_move_of_deal_1,
    reaches,
    reload,
    shows_first_move_of_deal_1,
    stored_files,
)
from freecell.site.build import with_address


def test_a_game_closed_online_carries_on_offline(open_game, host, site, site_url):
    first = open_game(fragment="deal=1")
    play_first_move_of_deal_1(first)
    reaches(first, "offline-ready")
    go_offline(first, host)
    page = first.context.new_page()
    first.close()
    page.goto(f"{site_url}index.html?from=home-screen")
    reaches(page, "offline-ready")
    shows_first_move_of_deal_1(page)
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator('[data-card="6S"]')).to_have_attribute("data-pile", "1")
    sizes = page.evaluate(
        "names => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size))",
        names := stored_files(site),
    )
    assert sizes == [len(site[name]) for name in names]


def test_each_file_is_fetched_once_and_a_return_visit_fetches_none(open_game, host, site):
    page = open_game()
    reaches(page, "snapshot-ready")
    reload(page, until="snapshot-ready")
    fetched = [name.removeprefix("games/freecell/") for name, _ in host.sent]
    # The browser itself asks for the service worker again, to look for a new release.
    once = [name for name in fetched if name != "service-worker.js"]
    assert sorted(once) == stored_files(site)


def test_it_is_not_offline_ready_until_the_last_file_is_stored(open_game, host, problems):
    problems.expect("503|is not the file of release")
    host.faults["*/notices.txt"] = "refuse"
    page = open_game()
    assert page.evaluate("freecellStored") is False
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)
    host.faults.clear()
    reload(page, until="offline-ready")


def test_a_page_that_was_cut_short_is_never_kept(open_game, host, site, site_url, problems):
    problems.expect("is not the file of release")
    whole = site["index.html"]
    assert whole.lower().count(b"</html") == 1
    # It lacks only its last tags, so the game starts, and tries to store it.
    host.publish(site | {"index.html": whole[: whole.rindex(b"</body>")]})
    page = open_game()
    assert page.evaluate("freecellStored") is False
    assert page.evaluate("url => caches.match(url).then(Boolean)", site_url) is False
    host.publish(site | {"index.html": whole + b"<!-- added by the host -->"})
    reload(page, until="offline-ready")


@pytest.mark.parametrize(
    "lack",
    [
        "delete Navigator.prototype.serviceWorker; delete window.caches",  # as on plain HTTP
        'Object.defineProperty(Navigator.prototype, "serviceWorker", { value: undefined })',
    ],
    ids=["absent", "undefined"],
)
def test_with_no_service_worker_it_plays_and_hints_but_is_not_offline_ready(open_game, lack):
    page = open_game(fragment="deal=1", before=lack)
    play_first_move_of_deal_1(page)
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator('[data-hint="from"]')).to_have_count(1)
    assert page.evaluate("freecellStored") is False
    reload(page)
    shows_first_move_of_deal_1(page)
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)


def test_copies_at_the_root_and_at_a_sub_path_keep_their_own_files(open_game, host, site, site_url):
    root_url = host.publish(site, "")
    host.publish(site)
    page = open_game()
    reaches(page, "offline-ready")
    page.goto(root_url)
    reaches(page, "offline-ready")
    assert len([name for name in cache_names(page) if "release" in name]) == 2
    go_offline(page, host)
    for address in (site_url, root_url):
        page.goto(address)
        reaches(page, "ready")


def test_the_browser_finds_it_installable(open_game, site_url):
    page = open_game()
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site_url)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


@pytest.mark.parametrize("folder", ["", "games/freecell/"])
@pytest.mark.parametrize("knows_address", [False, True])
def test_an_install_is_known_by_its_folder_as_in_1_0_and_has_its_shortcuts(
    open_game, host, site, folder, knows_address
):
    address = host.url + folder
    host.publish(with_address(site, address) if knows_address else site, folder)
    page = open_game(address=address, ready=False, before="delete window.WebAssembly")
    answer = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (answer["errors"], answer["manifest"]["id"]) == ([], address)
    shortcuts = [shortcut["url"] for shortcut in answer["manifest"]["shortcuts"]]
    assert shortcuts == [f"{address}#daily", f"{address}#new"]
    assert len(answer["manifest"]["screenshots"]) == 3
