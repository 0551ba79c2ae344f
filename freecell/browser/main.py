"""Takes the page over from the first paint."""

import js

from freecell.app.main import App
from freecell.browser.address import Address
from freecell.browser.board_view import DomBoardView
from freecell.browser.device import BrowserDevice
from freecell.browser.dom import listen, root
from freecell.browser.double_taps import DoubleTapGuard
from freecell.browser.durable import IndexedShelves
from freecell.browser.errors import watch_for_errors
from freecell.browser.intl import speak_as_the_page_does
from freecell.browser.keyboard import Keyboard
from freecell.browser.page import DomPage
from freecell.browser.pointer import Pointer
from freecell.browser.storage import LocalStorage, watch_shelves
from freecell.browser.wake_lock import WakeLock


async def start() -> None:
    speak_as_the_page_does()
    device = BrowserDevice()
    view = DomBoardView(device)
    durable = await IndexedShelves.opened()
    # The last chance to answer a tap. From here on, the address and the saves must not change.
    await js.freecellEarly.lull()
    address = Address()
    page = DomPage(address)
    painted_deal = int(root.getAttribute("data-first-deal") or 0) or None
    app = App(view, page, device, LocalStorage(), durable, painted_deal)
    page.on_dismiss = app.shell.dialogs.dismiss
    page.on_new_language = view.forget_words
    watch_for_errors(app.recover)
    app.start(address.fragment, js.freecellEarly.handOver())
    js.freecellEarly.forget()
    view.hold_still()
    address.watch(app.router.follow, app.commands.go_back)
    WakeLock(device)
    DoubleTapGuard()
    Pointer(app.gestures, app.selection, app.commands)
    Keyboard(app.commands, app.selection, app.shell.dialogs, view)
    watch_shelves(app.hear_other_tab)
    listen(js.document, "visibilitychange", lambda _: app.set_visible(not js.document.hidden))
    listen(js.window, "online", lambda _: app.wake())
    listen(js.window, "pagehide", lambda _: app.set_visible(False))
    listen(js.window, "pageshow", lambda _: app.set_visible(not js.document.hidden))
    if js.document.hidden:
        app.set_visible(False)
    root.setAttribute("data-ready", "")
