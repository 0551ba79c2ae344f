"""Steps that the tests of starting, storing and updating share."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from freecell.language.offered import LANGUAGES

# An idle page makes its snapshot and looks for par. Each costs more than the start did.
HOLD_IDLE_WORK = """{
    const [held, request] = [[], requestIdleCallback];
    window.requestIdleCallback = (work) => held.push(work);
    window.goIdle = () => {
        window.requestIdleCallback = request;
        held.splice(0).forEach((work) => request(work));
    };
}"""
# A reader waits for the strict transaction before it, so what this sees is on the disk.
IS_DURABLE = """async (words) => new TextDecoder().decode(await freecellDurable.read(
    new TextDecoder().decode(await freecellDurable.names(false)))).includes(words)"""


def wait_until_durable(page, words):
    for _ in range(600):
        if page.evaluate(IS_DURABLE, words):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"The durable copy never held {words!r}.")


def go_idle(page):
    """Let the page do what it has left for an idle moment, until it is next loaded."""
    page.evaluate("goIdle()")


def reaches(page, state):
    """Wait for `html[data-STATE]`."""
    if state == "snapshot-ready":
        reaches(page, "ready")
        go_idle(page)
    page.wait_for_selector(f"html[data-{state}]", state="attached")


def reload(page, until="ready"):
    page.reload(wait_until="domcontentloaded")
    reaches(page, until)


def says(page, words):
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()


def retry(page):
    """Press Try again once, and expect the game."""
    with page.expect_navigation(wait_until="domcontentloaded"):
        page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("html[data-ready], #failure:not([hidden])", state="attached")
    expect(page.locator("#failure")).to_be_hidden()


def play_first_move_of_deal_1(page):
    page.locator('[data-card="6S"]').tap()
    page.locator('[data-slot="a"]').tap()
    shows_first_move_of_deal_1(page)


def shows_first_move_of_deal_1(page):
    expect(page.locator('[data-card="6S"]')).to_have_attribute("data-pile", "a")
    expect(page.locator('[data-stat="moves"]')).to_have_text("1")


def go_offline(page, host):
    """Take the network away from the page, its workers and its HTTP cache alike."""
    host.faults["*"] = "refuse"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)


def run_python(page, code):
    """Have the page's Python run some code, soon."""
    page.add_script_tag(content=code, type="py")


def value_of(page, name):
    """Wait for Python to set a global of the page, and return it."""
    return page.wait_for_function("name => window[name]", arg=name).json_value()


def stored_files(site):
    """Return the names of the files that the service worker keeps, for a player of English."""
    optional = "pictures/", "languages/"
    unkept = {"service-worker.js", *(each.link_page for each in LANGUAGES)}
    return sorted(n for n in site if n not in unkept and not n.startswith(optional))


def fetched_twice(host):
    """The browser itself fetches the service worker again and again, to look for a new release."""
    counts = Counter(name for name, _ in host.sent if not name.endswith("service-worker.js"))
    return [name for name, count in counts.items() if count > 1]


def table_of(page):
    """Return the pile and the place on screen of each card that shows."""
    return page.locator("[data-card][data-pile]").evaluate_all(
        """cards => Object.fromEntries(cards.map((card) => {
            const { x, y } = card.getBoundingClientRect();
            return [card.dataset.card, { pile: card.dataset.pile, x, y }];
        }))"""
    )


def cache_names(page):
    return page.evaluate("caches.keys()")


def overwrite_stored(page, ending, change):
    """Damage the stored file whose address ends so: `change` may alter `bytes` and `headers`."""
    assert page.evaluate(
        f"""async (ending) => {{
            for (const name of await caches.keys()) {{
                const cache = await caches.open(name);
                const request = (await cache.keys()).find(({{ url }}) => url.endsWith(ending));
                if (!request) continue;
                const response = await cache.match(request);
                const bytes = new Uint8Array(await response.arrayBuffer());
                const headers = new Headers(response.headers);
                {change};
                await cache.put(request, new Response(bytes, {{ headers }}));
                return true;
            }}
        }}""",
        ending,
    )
