"""Runs in the worker. It searches in slices, so that a newer question is heard at once."""

import asyncio
import gc
import json
import time
from collections.abc import Callable

from freecell.app.coach.answers import answers
from freecell.documents import Document

_SLICE_SECONDS = 0.02


def connect(send: Callable[[str], None]) -> Callable[[str], None]:
    searching: list[asyncio.Task[None]] = []

    async def search(id: int, question: Document) -> None:
        await asyncio.sleep(0)  # lets a cancelled search unwind, so that its memory can be had
        gc.collect()
        pause_at = 0.0
        for answer in answers(question):
            if answer is not None:
                send(json.dumps({"id": id, "answer": answer}))
            if time.monotonic() > pause_at:
                await asyncio.sleep(0)
                pause_at = time.monotonic() + _SLICE_SECONDS
        send(json.dumps({"id": id}))

    def receive(text: str) -> None:
        message = json.loads(text)
        while searching:
            searching.pop().cancel()
        if message["question"]:
            searching.append(asyncio.create_task(search(message["id"], message["question"])))
            searching[0].add_done_callback(lambda task: task.cancelled() or task.result())

    return receive
