"""What a phone fetches, as counted by a host that gzips text and wasm."""

from playwright.sync_api import Playwright

from benchmarks.site.figures import Figure
from benchmarks.site.phone import new_phone, settle, visit
from freecell.site.files import Files
from freecell.site.languages import FOLDER
from scripts.host import Sent, running_host
from scripts.releases import look_for_update, site_with

_ASKED_FOR_BEFORE_PAINT = """async () => {
    const { painted } = await probe.reaches("painted");
    const resources = performance.getEntriesByType("resource");
    return resources.filter(({ startTime }) => startTime < painted).map(({ name }) => name);
}"""
# The browser may fetch the last two without telling the page when, so they always count.
_ALWAYS_EARLY = ("index.html", "manifest.webmanifest", "icon.svg")


def measure(playwright: Playwright, site: Files) -> list[Figure]:
    next_site = site_with({"freecell/app/main.py": "EDITION = 2\n"})
    with running_host() as host, new_phone(playwright, "ru-RU") as phone:
        address = host.publish(site)
        with visit(phone, address) as page:
            early_urls = page.evaluate(_ASKED_FOR_BEFORE_PAINT)
            settle(page)
            first, host.sent = host.sent, []
            host.publish(next_site)
            assert look_for_update(page) == "activated"
        with visit(phone, address):
            # An update seldom leaves every word as it was.
            update = host.sent + [sent for sent in first if FOLDER in sent.name]
    early = [
        sent
        for sent in first
        if sent.name.endswith(_ALWAYS_EARLY) or host.url + sent.name in early_urls
    ]
    return [
        _figure("Fetched before the first paint", early, "kB", 28),
        _figure("Fetched in all, in Russian", first, "MB", 3.9),
        _figure("Fetched for an update of our code and its words", update, "kB", 450),
    ]


def _figure(measure: str, sent: list[Sent], unit: str, target: float) -> Figure:
    size = sum(each.size for each in sent) / {"kB": 1e3, "MB": 1e6}[unit]
    detail = f"{len(sent)} requests for {len({each.name for each in sent})} files"
    return Figure(measure, size, unit, target, detail)
