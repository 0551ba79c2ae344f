"""Keeps the screen on while the player thinks, and lets it sleep once they seem to have left."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from freecell.browser.dom import listen
from freecell.timer import Scheduler, Timer

_IDLE_SECONDS = 5 * 60


class WakeLock:
    def __init__(self, scheduler: Scheduler) -> None:
        self._idle = Timer(scheduler)
        self._lock: Any = None
        self._asking: asyncio.Future[None] | None = None
        if hasattr(js.navigator, "wakeLock"):
            # Safari grants it only to a gesture, and a touch counts as one when the finger lifts.
            for kind in ("pointerup", "keydown"):
                listen(js.window, kind, lambda _: self._stay_on(), capture=True)
            listen(js.document, "visibilitychange", lambda _: self._come_back())

    def _stay_on(self) -> None:
        self._idle.start(_IDLE_SECONDS, self._release)
        is_held = self._lock and not self._lock.released
        if not is_held and not (self._asking and not self._asking.done()):
            request = js.navigator.wakeLock.request("screen")
            self._asking = asyncio.ensure_future(self._keep(request))

    def _come_back(self) -> None:
        """The browser takes the lock away from a page that is hidden."""
        if self._lock and not js.document.hidden:
            self._stay_on()

    async def _keep(self, request: Any) -> None:
        with suppress(JsException):  # a device that is saving power may refuse
            self._lock = await request

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
