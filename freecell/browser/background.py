"""A second Python, in a PyScript worker, for work that would make the table stutter.

The page holds a `Background`. The worker runs a module with one function,
`connect(send) -> receive`, and both of those take text. The worker hears a message only between
tasks, so long work must `await let_messages_in()` many times a second.
"""

import asyncio
import traceback
from collections.abc import Callable
from importlib import import_module
from typing import Any

import js
import pyscript
from pyodide.ffi import create_proxy

# PyScript delivers messages to the global named `xworker`.
_WORKER_SCRIPT = (
    "from polyscript import xworker; from freecell.browser.background import serve; "
    "serve({!r}, xworker)"
)


class Background:
    """Starts its worker at the first message, and again at the first after a stop or a failure."""

    def __init__(
        self, module: str, on_message: Callable[[str], None], on_failure: Callable[[], None]
    ) -> None:
        self._module = module
        self._on_failure = on_failure
        self._hear = create_proxy(lambda event: on_message(event.data))
        self._hear_failure = create_proxy(self._fail)
        self._worker: Any = None
        self._starting: asyncio.Task[None] | None = None
        self._unsent: list[str] = []

    def send(self, text: str) -> None:
        """Messages arrive in the order they were sent, however long the start takes."""
        if self._worker is not None and self._starting is None:
            self._worker.postMessage(text)
            return
        self._unsent.append(text)
        self._starting = self._starting or asyncio.create_task(self._start())

    def stop(self) -> None:
        """End the worker and free its memory. Nothing more is heard from it."""
        if self._starting is not None:
            self._starting.cancel()
        if self._worker is not None:
            self._worker.onmessage = None
            self._worker.terminate()
        self._worker, self._starting, self._unsent = None, None, []

    async def _start(self) -> None:
        # Any sooner, and a first visit would download the runtime a second time.
        await _settled(js.freecellStored)
        self._worker = pyscript.PyWorker(
            "data:," + _WORKER_SCRIPT.format(self._module),
            type="pyodide",
            version=js.URL.new(pyscript.config["interpreter"], js.location.href).href,
            config=pyscript.config,
        )
        self._worker.onmessage = self._hear
        self._worker.onerror = self._hear_failure
        self._worker.addEventListener("error", self._hear_failure)
        await _settled(self._worker.ready)
        unsent, self._starting, self._unsent = self._unsent, None, []
        for text in unsent:
            self.send(text)

    def _fail(self, event: Any) -> None:
        js.console.error("The worker failed:", event.error or event.message)
        self.stop()
        self._on_failure()


async def _settled(promise: Any) -> None:
    # Shielded, because Pyodide complains when a promise settles a future that was cancelled.
    await asyncio.shield(js.Promise.allSettled(js.Array.of(promise)))


async def let_messages_in() -> None:
    """Up to 2 ms, Pyodide sleeps by posting to itself. In Chromium, the page's messages then
    wait about a quarter of a second each."""
    await asyncio.sleep(0.0025)


def serve(module: str, xworker: Any) -> None:
    """Run in the worker: join `module` to the page, and report any exception that escapes it."""

    def report(error: BaseException) -> None:
        # PyScript hands a posted Error to the page's `onerror`.
        xworker.postMessage(js.Error.new("".join(traceback.format_exception(error))))

    def hear(event: Any) -> None:
        try:
            receive(event.data)
        except Exception as error:
            report(error)

    try:
        receive = import_module(module).connect(xworker.postMessage)
    except Exception as error:
        report(error)
    else:
        xworker.onmessage = create_proxy(hear)
        asyncio.get_event_loop().set_exception_handler(
            lambda _, context: report(context.get("exception") or RuntimeError(context["message"]))
        )
