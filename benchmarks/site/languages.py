"""What a language adds to the download and to a start. Russian has the largest catalogue."""

from statistics import median

from playwright.sync_api import Playwright

from benchmarks.site.figures import Figure
from benchmarks.site.phone import new_phone, visit
from freecell.site.files import Files
from freecell.site.languages import FOLDER
from scripts.host import running_host

_CHOOSE = """code => { localStorage["freecell:here.settings"] =
    `language ${Date.now().toString(36)} "${code}"` }"""
_VISITS_A_ROUND = 3


def measure(playwright: Playwright, site: Files, rounds: int) -> list[Figure]:
    times: dict[str, list[float]] = {"en": [], "ru": []}
    with running_host() as host, new_phone(playwright, "ru-RU") as phone:
        address = host.publish(site)
        with visit(phone, address):
            added = sum(sent.size for sent in host.sent if FOLDER in sent.name)
        # In turn, so that a change in the machine's load falls on both alike.
        for turn in range(2 * _VISITS_A_ROUND * rounds):
            with visit(phone, address, until="ready") as page:
                ready = page.evaluate("probe.reaches('ready')")["ready"]
                times[page.evaluate("document.documentElement.lang")].append(ready)
                page.evaluate(_CHOOSE, "ru" if turn % 2 else "en")
    english, russian = map(median, times.values())
    detail = f"{russian:.0f} ms against {english:.0f}"
    return [
        Figure("Fetched for a language", added / 1000, "kB", 40, "Russian"),
        Figure(
            "Python in control in Russian, return visit",
            russian / english,
            "× English",
            1.05,
            detail,
        ),
    ]
