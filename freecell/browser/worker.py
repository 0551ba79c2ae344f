"""Runs in the worker. It searches in slices, so that a newer request is heard at once."""

import asyncio
import gc
import time
from collections.abc import Callable

from freecell.browser.background import let_messages_in
from freecell.browser.solver_link import packed, unpacked
from freecell.solver.answers import replies
from freecell.solver.questions import Request

_SLICE_SECONDS = 0.025


def connect(send: Callable[[str], None]) -> Callable[[str], None]:
    searching: list[asyncio.Task[None]] = []

    async def search(request: Request) -> None:
        await asyncio.sleep(0)  # lets a cancelled search unwind, so that its memory can be had
        gc.collect()
        pause_at = 0.0
        for reply in replies(request, time.monotonic):
            if reply:
                send(packed(reply))
            if time.monotonic() > pause_at:
                await let_messages_in()
                pause_at = time.monotonic() + _SLICE_SECONDS

    def receive(text: str) -> None:
        while searching:
            searching.pop().cancel()
        searching.append(asyncio.create_task(search(unpacked(text))))
        searching[0].add_done_callback(lambda task: task.cancelled() or task.result())

    return receive
