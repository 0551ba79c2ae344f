"""Photographs the game for the install prompt and the README. Run it when the look has changed.

    python -m scripts.screenshots

The pictures are committed, because a build has no browser. The manifest states their sizes.
"""

import json
from typing import Literal, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from freecell.engine.deals import deal
from freecell.site.build import CHECKOUT
from freecell.solver.solve import par
from freecell.solver.verdicts import Line, Winnable
from scripts import chromium
from scripts.host import running_host
from scripts.releases import loopback_site

DEAL = 7
_THINKING_MS = 3200  # before each move, so that the clock shows a time that a person might take
# No welcome or guides on the table, and no card that moves unless the line moves it.
_SETTINGS = json.dumps({"version": 1, "welcomed": True, "guides": False, "autoplay": False})


class Shot(NamedTuple):
    width: int
    height: int
    scale: int
    theme: Literal["light", "dark"]
    moves: int | None  # played before asking for a hint; None plays on to the win


SHOTS = {
    "phone.jpg": Shot(360, 640, scale=2, theme="light", moves=12),
    "phone-win.jpg": Shot(360, 640, scale=2, theme="dark", moves=None),
    "desktop.jpg": Shot(1280, 800, scale=1, theme="light", moves=20),
}


def photograph(browser: Browser, address: str, line: Line, shot: Shot) -> bytes:
    with browser.new_context(
        viewport={"width": shot.width, "height": shot.height},
        device_scale_factor=shot.scale,
        color_scheme=shot.theme,
        has_touch=shot.height > shot.width,
        reduced_motion="reduce",
    ) as context:
        context.add_init_script(f"localStorage['freecell.settings'] = {json.dumps(_SETTINGS)}")
        page = context.new_page()
        page.clock.install()
        page.goto(f"{address}#deal={DEAL}")
        page.wait_for_selector("html[data-offline-ready]", state="attached")
        for move in line[: shot.moves]:
            page.clock.fast_forward(_THINKING_MS)
            page.keyboard.type(str(move))
        if shot.moves is None:
            # The summary shows dots until it has par.
            page.locator('[data-outcome="won"]', has_not_text="…").wait_for()
        else:
            page.get_by_role("button", name="Hint").dispatch_event("click")
            page.wait_for_selector('[data-hint="from"]', state="attached")
        return page.screenshot(type="jpeg", quality=85, animations="disabled")


def main() -> None:
    win = next(filter(None, par(deal(DEAL))))
    assert isinstance(win, Winnable)
    with running_host() as host, sync_playwright() as playwright:
        address, browser = host.publish(loopback_site()), chromium.launch(playwright)
        for name, shot in SHOTS.items():
            picture = photograph(browser, address, win.line, shot)
            (CHECKOUT / "static" / "pictures" / name).write_bytes(picture)


if __name__ == "__main__":
    main()
