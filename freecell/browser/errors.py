"""Hears of any Python error that escapes a listener, a timer or a task."""

import asyncio
import traceback
from collections.abc import Callable
from typing import Any

import js

from freecell.browser.dom import listen


def watch_for_errors(report: Callable[[str], None]) -> None:
    def hear(error: Any) -> None:
        # Errors of other kinds come from extensions, or are reported by the loader.
        if isinstance(error, BaseException) and not hasattr(error, "js_error"):
            report("".join(traceback.format_exception(error)))
        elif getattr(error, "name", "") == "PythonError":
            report(error.message)

    def hear_task(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        js.console.error(context["message"], repr(context.get("exception")))
        hear(context.get("exception"))

    listen(js.window, "error", lambda event: hear(getattr(event, "error", None)))
    asyncio.get_event_loop().set_exception_handler(hear_task)
