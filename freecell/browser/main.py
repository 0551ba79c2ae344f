"""Takes the page over from the first paint."""

from functools import partial

import js

from freecell.app.app import App
from freecell.app.mishaps import recover
from freecell.browser.address import Address
from freecell.browser.device import BrowserDevice
from freecell.browser.dom import find_all, listen, root
from freecell.browser.errors import watch_for_errors
from freecell.browser.felt import DomFelt
from freecell.browser.keyboard import Keyboard
from freecell.browser.page import DomPage
from freecell.browser.pointer import Pointer
from freecell.browser.storage import LocalStorage


def start() -> None:
    device, address = BrowserDevice(), Address()
    felt, page = DomFelt(device), DomPage(address)
    app = App(felt, page, device, LocalStorage())
    page.on_dismiss = app.screen.close
    watch_for_errors(partial(recover, app))
    app.start(address.fragment, int(root.getAttribute("data-first-deal") or 0) or None)
    felt.hold_still()
    address.watch(app.router.follow, app.commands.go_back)
    Pointer(app)
    Keyboard(app, felt)
    listen(js.document, "visibilitychange", lambda _: app.set_visible(not js.document.hidden))
    listen(js.window, "online", lambda _: app.wake())
    listen(js.window, "pagehide", lambda _: app.table.set_visible(False))
    listen(js.window, "pageshow", lambda _: app.table.set_visible(not js.document.hidden))
    if js.document.hidden:
        app.table.set_visible(False)
    _play_early_input(app)
    root.setAttribute("data-ready", "")


def _play_early_input(app: App) -> None:
    """Play, in order, what `early-input.js` kept while Python was starting."""
    early = js.freecellEarly
    early.listening.abort()
    for element in find_all("[data-waiting]"):
        element.removeAttribute("data-waiting")
    for entry in early.queue:
        if entry.kind == "key":
            app.commands.key(entry.name)
        elif app.screen.is_covered:
            continue
        elif entry.kind == "command":
            app.commands.run(entry.name)
        elif entry.kind == "tap":
            app.hand.tap(entry.name, entry.time / 1000)
        else:
            app.hand.drag(entry.name, entry.onto)
    for finger in early.presses:
        press = early.presses.get(finger)
        app.fingers.down(finger, press.spot, press.x, press.y)
