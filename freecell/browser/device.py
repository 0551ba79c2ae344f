"""The device's clock, chance, timers, voice and home screen."""

import os
import time
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from freecell.app.ports import Cue, Install, Worker
from freecell.browser import transfers
from freecell.browser.durable import read_old_journal
from freecell.timer import Cancel

if TYPE_CHECKING:
    from freecell.online.ports import OnlinePorts
    from freecell.solver.questions import Reply

_CALM_SECONDS = 1.5
_PULSES = {Cue.MOVE: [8], Cue.HOME: [12], Cue.REFUSED: [20, 50, 20], Cue.WON: [30, 60, 30, 60, 80]}


class BrowserDevice:
    share = staticmethod(transfers.share)
    copy = staticmethod(transfers.copy)
    save_file = staticmethod(transfers.save_file)
    read_old_journal = staticmethod(read_old_journal)
    pick_file = staticmethod(transfers.pick_file)

    def __init__(self) -> None:
        # One lasting proxy rings every timer: a proxy for each would leak when cancelled.
        self._ring = create_proxy(self._do)
        self._tickets = count()
        self._has_asked = False  # Firefox shows a prompt each time
        self._waiting: dict[int, Callable[[], None]] = {}

    def now(self) -> float:
        return time.time()

    def utc_offset(self, seconds: float) -> int:
        return -60 * int(js.Date.new(float(seconds * 1000)).getTimezoneOffset())

    def address(self) -> str:
        return str(js.URL.new(".", js.location.href).href)

    def ask_to_keep_storage(self) -> None:
        storage = getattr(js.navigator, "storage", None)
        if storage and hasattr(storage, "persist") and not self._has_asked:
            self._has_asked = True
            storage.persist()

    def worker(self, on_reply: Callable[["Reply"], None], on_failure: Callable[[], None]) -> Worker:
        from freecell.browser.solver_link import SolverLink

        return SolverLink(on_reply, on_failure)

    def load_online_ports(self, then: Callable[["OnlinePorts | None"], None]) -> None:
        from freecell.browser.online import load_online_ports

        load_online_ports(then)

    def monotonic(self) -> float:
        return time.monotonic()

    def random_below(self, limit: int) -> int:
        # Not `random`, whose state a memory snapshot would repeat at every launch.
        return int.from_bytes(os.urandom(16)) % limit

    def later(self, seconds: float, work: Callable[[], None]) -> Cancel:
        ticket = next(self._tickets)
        self._waiting[ticket] = work
        timeout = js.setTimeout(self._ring, seconds * 1000, ticket)

        def cancel() -> None:
            self._waiting.pop(ticket, None)
            js.clearTimeout(timeout)

        return cancel

    def when_idle(self, work: Callable[[], None]) -> Cancel:
        ticket = next(self._tickets)
        self._waiting[ticket] = work

        def await_rest() -> None:
            ring = create_once_callable(lambda _: self._do(ticket))
            # Safari has no idle callback, and paints no frame either while it is hidden.
            getattr(js, "requestIdleCallback", js.requestAnimationFrame)(ring)

        stop_waiting = self.later(_CALM_SECONDS, await_rest)

        def cancel() -> None:
            stop_waiting()
            self._waiting.pop(ticket, None)

        return cancel

    def is_visible(self) -> bool:
        return not js.document.hidden

    def has_mouse(self) -> bool:
        return bool(js.matchMedia("(hover: hover) and (pointer: fine)").matches)

    def sound(self, cue: Cue) -> None:
        from freecell.browser import sounds

        if hasattr(js, "AudioContext"):
            sounds.speaker(self).play(cue)

    def vibrate(self, cue: Cue) -> None:
        if cue in _PULSES and hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(to_js(_PULSES[cue]))

    def way_to_install(self) -> Install:
        if js.freecellEarly.installPrompt:
            return Install.BY_PROMPT
        # Only Apple's touch devices have `standalone`; it is true once the game is installed.
        in_safari = getattr(js.navigator, "standalone", None) is False
        is_handheld = in_safari and js.navigator.maxTouchPoints > 0
        return Install.BY_SHARE_MENU if is_handheld else Install.NOT_OFFERED

    def prompt_to_install(self) -> None:
        offer, js.freecellEarly.installPrompt = js.freecellEarly.installPrompt, None
        offer.prompt()

    def _do(self, ticket: int) -> None:
        if work := self._waiting.pop(ticket, None):
            work()
