"""Text and files on their way in or out: the share sheet, the clipboard, and files."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from freecell.app.ports import Delivery
from freecell.browser.dom import find, js_object

_underway: set[asyncio.Task[None]] = set()  # the loop itself holds a task only weakly


def _start(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _underway.add(task)
    task.add_done_callback(_underway.discard)


def share(text: str, then: Callable[[Delivery], None]) -> None:
    async def wait(sharing: Any) -> None:
        try:
            await sharing
        except JsException as error:
            # The player closing the share sheet is no failure.
            if error.name != "AbortError":
                copy(text, then)
        else:
            then(Delivery.SHARED)

    if getattr(js.navigator, "share", None):
        # Called now, and not in the task: Safari allows it only within the tap.
        _start(wait(js.navigator.share(js_object(text=text))))
    else:
        copy(text, then)


def copy(text: str, then: Callable[[Delivery], None]) -> None:
    async def wait(copying: Any) -> None:
        try:
            await copying
        except JsException:
            then(Delivery.FAILED)
        else:
            then(Delivery.COPIED)

    if getattr(js.navigator, "clipboard", None):
        _start(wait(js.navigator.clipboard.writeText(text)))
    else:
        then(Delivery.FAILED)


def save_file(name: str, text: str) -> None:
    async def wait(sharing: Any) -> None:
        try:
            await sharing
        except JsException as error:
            if error.name != "AbortError":
                _download(file)

    file = js.File.new(js.Array.of(to_js(text.encode())), name, js_object(type="application/json"))
    # In an installed iPhone app, which alone is `standalone`, a download saves nothing.
    if getattr(js.navigator, "standalone", None) is True and getattr(js.navigator, "share", None):
        _start(wait(js.navigator.share(js_object(files=js.Array.of(file)))))
    else:
        _download(file)


def _download(file: Any) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    js.setTimeout(create_once_callable(lambda: js.URL.revokeObjectURL(link.href)), 60_000)


def pick_file(most_bytes: int, then: Callable[[bytes | None], None]) -> None:
    chooser = find("#file")

    async def read(file: Any) -> None:
        then(None if file.size > most_bytes else (await file.arrayBuffer()).to_bytes())

    def chosen(_: object) -> None:
        chooser.onchange = None
        if chooser.files.length:
            _start(read(chooser.files.item(0)))

    chooser.value = ""
    chooser.onchange = chosen
    chooser.click()
