"""A new release replaces the old one whole, or not at all."""

import pytest
from playwright.sync_api import expect

from e2e.visits import (
    cache_names,
    go_offline,
    play_first_move_of_deal_1,
    reaches,
    reload,
    run_python,
    shows_first_move_of_deal_1,
    stored_files,
    value_of,
)
from freecell.site.build import with_files
from scripts.releases import look_for_update, site_with


@pytest.fixture(scope="module")
def next_site():
    return site_with({"freecell/app/main.py": "EDITION = 'next'"})


def edition(page):
    code = "import js, freecell.app.main as app; js.edition = getattr(app, 'EDITION', 'first')"
    run_python(page, code)
    return value_of(page, "edition")


def test_an_update_fetches_only_what_changed_and_keeps_the_game(open_game, host, site, next_site):
    page = open_game(fragment="deal=1")
    play_first_move_of_deal_1(page)
    reaches(page, "snapshot-ready")
    own = cache_names(page)
    # Another site's, and those of copies of the game above, beside and below this one.
    others = {"photos"} | {
        name.replace("/games/freecell/", folder)
        for name in own
        for folder in ("/games/", "/games/freecell-2/", "/games/freecell/beta/")
    }
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", [*others])
    host.publish(next_site)
    host.sent.clear()
    assert look_for_update(page) == "activated"
    changed = {name for name in next_site if next_site[name] != site.get(name)}
    assert {name.removeprefix("games/freecell/") for name, _ in host.sent} == changed
    assert not [name for name in changed if "pyodide" in name or "stdlib" in name]

    # The open page carries on, and can still reach the files of its own release.
    go_offline(page, host)
    [old_app] = (name for name in site if name.startswith("runtime/app-"))
    assert page.evaluate("name => fetch(name).then(({ ok }) => ok)", old_app)
    assert edition(page) == "first"

    reload(page, until="offline-ready")
    expect(page.locator("html")).to_have_attribute("data-start", "plain")
    assert edition(page) == "next"
    shows_first_move_of_deal_1(page)
    reaches(page, "snapshot-ready")
    kept = set(cache_names(page))
    assert others <= kept
    assert len(kept - others) == len(own)
    assert not [name for name in kept.intersection(own) if "release" in name]


def test_a_download_cut_at_any_file_or_half_published_leaves_the_old_release_working(
    open_game, host, site, next_site, problems
):
    problems.expect("(?i)is not the file of release|fetch|ERR_")
    page = open_game(fragment="deal=1")
    play_first_move_of_deal_1(page)
    reaches(page, "offline-ready")
    for name in [*stored_files(site), "service-worker.js"]:
        # An update fetches only what changed, so each file in turn is the one that does.
        host.publish(with_files(site, {name: site[name] + b"\n"}))
        host.faults = {f"*/{name}": "cut"}
        host.sent.clear()
        assert look_for_update(page) in ("redundant", "not fetched"), name
        assert f"games/freecell/{name}" in dict(host.sent)
    host.faults = {}
    host.publish(next_site | {"index.html": site["index.html"]})
    assert look_for_update(page) == "redundant"
    host.publish(next_site | {"index.html": next_site["index.html"][:20_000]})
    assert look_for_update(page) == "redundant"

    go_offline(page, host)
    reload(page, until="offline-ready")
    assert edition(page) == "first"
    shows_first_move_of_deal_1(page)
    assert len([name for name in cache_names(page) if "release" in name]) == 1
