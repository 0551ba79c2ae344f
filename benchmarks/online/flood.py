"""Whether a page keeps drawing while a relay sends it 500 forged events a second."""

import json

from playwright.sync_api import sync_playwright

from benchmarks.online.pages import longest, traced_tasks, watched_page
from freecell.online.events import LOBBY, unsigned
from freecell.online.identity import new_key
from freecell.site.build import finished_site, with_relays
from scripts import chromium
from scripts.host import running_host
from scripts.relays.native import NativeCrypto
from scripts.relays.processes import good_relay

_A_SECOND, _SECONDS = 500, 5

_LISTEN = f"""
import js
from freecell.browser.device import BrowserDevice
from freecell.browser.online import load_online_ports
from freecell.online.events import Filter
from freecell.online.pool import Pool
from freecell.online.relay_list import parse_relays

def listen(ports):
    pool = Pool(parse_relays(ports.relays), BrowserDevice(), ports.network, ports.crypto)
    pool.listen(Filter([{LOBBY}], ["flood"]), print)
    pool.connect()

load_online_ports(listen)
"""

# A real relay would refuse forgeries, so they are put into its socket from inside the page.
_FLOOD = """async ([frames, aSecond]) => {
    const began = performance.now(), gaps = [];
    let sent = 0, last = began;
    const pump = setInterval(() => {
        const due = Math.min(frames.length, ((performance.now() - began) * aSecond) / 1000);
        while (sent < due) sockets[0].onmessage({ data: frames[sent++] });
    });
    while (sent < frames.length) {
        await new Promise(requestAnimationFrame);
        gaps.push(-last + (last = performance.now()));
    }
    clearInterval(pump);
    return gaps.sort((a, b) => a - b);
}"""


def report() -> None:
    crypto = NativeCrypto()
    key, forger = new_key(crypto), new_key(crypto)
    frames = []
    for number in range(_A_SECOND * _SECONDS):
        # The dearest kind to refuse: right in all but its signature.
        event = unsigned(key.public, number, LOBBY, (("t", "flood"),), "{}")
        forged = event._replace(sig=crypto.sign(event, forger.secret))
        frames.append(json.dumps(["EVENT", "0", forged._asdict()]))
    with sync_playwright() as playwright, running_host() as host, good_relay() as relay:
        address = host.publish(with_relays(finished_site(), [relay.url]))
        browser = chromium.launch(playwright)
        with watched_page(browser, address) as page:
            page.add_script_tag(content=_LISTEN, type="py")
            page.wait_for_function("() => sockets[0]?.readyState === WebSocket.OPEN")
            with traced_tasks(browser, page) as tasks:
                gaps = page.evaluate(_FLOOD, [frames, _A_SECOND])
            print(
                f"Under {_A_SECOND} forgeries a second: {gaps[len(gaps) // 2]:.0f} ms between "
                f"frames at the median, {gaps[-1]:.0f} at most; "
                f"{longest(tasks)}"
            )
