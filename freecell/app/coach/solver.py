"""The page's side of the worker. It works on one question at a time, and rests when none waits."""

import json
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from freecell.app.coach.questions import question, read_verdict
from freecell.app.ports import Device
from freecell.documents import Document
from freecell.engine.position import Position
from freecell.solver.verdicts import Unknown, Verdict, Winnable
from freecell.timer import Cancel, Timer

_IDLE_SECONDS = 300  # then the worker is ended, to give its memory back


class _Asked(NamedTuple):
    id: int
    question: Document
    on_answer: Callable[[Document], None]
    on_end: Callable[[], None]


class Solver:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._worker = device.worker(self._hear, self._fail)
        self._ids = count(1)
        self._waiting: list[_Asked] = []
        self._running: int | None = None
        self._idle = Timer(device)

    def ask(
        self,
        asked: Document,
        on_answer: Callable[[Document], None],
        on_end: Callable[[], None] = lambda: None,
        *,
        urgent: bool = True,
    ) -> Cancel:
        """Hear each answer, better than the last, and then the end. After cancelling, nothing.

        An urgent question goes ahead of the others, which start again after it.
        """
        entry = _Asked(next(self._ids), asked, on_answer, on_end)
        self._waiting.insert(0 if urgent else len(self._waiting), entry)
        self._work()
        return lambda: self._drop(entry)

    def verdict(
        self, position: Position, then: Callable[[Verdict], None], *, patience: float, polish: float
    ) -> Cancel:
        """Give one verdict within `patience` seconds. A win is first shortened for `polish`."""
        best: Verdict = Unknown()
        deadline, polishing = Timer(self._device), Timer(self._device)

        def cancel() -> None:
            deadline.stop()
            polishing.stop()
            stop_search()

        def conclude() -> None:
            cancel()
            then(best)

        def hear(answer: Document) -> None:
            nonlocal best
            if not isinstance(best, Winnable):
                polishing.start(polish, conclude)
            best = read_verdict(answer)

        deadline.start(patience, conclude)
        stop_search = self.ask(question("solve", position), hear, conclude)
        return cancel

    def _drop(self, entry: _Asked) -> None:
        if entry in self._waiting:
            self._waiting.remove(entry)
            self._work()

    def _work(self) -> None:
        first = self._waiting[0] if self._waiting else None
        if (wanted := first.id if first else None) != self._running:
            self._running = wanted
            self._worker.send(json.dumps({"id": wanted, "question": first and first.question}))
        if first:
            self._idle.stop()
        else:
            self._idle.start(_IDLE_SECONDS, self._worker.stop)

    def _hear(self, text: str) -> None:
        message = json.loads(text)
        if message["id"] != self._running:
            return
        entry = self._waiting[0]
        if "answer" in message:
            entry.on_answer(message["answer"])
        else:
            self._drop(entry)
            entry.on_end()

    def _fail(self) -> None:
        unanswered, self._waiting, self._running = self._waiting, [], None
        for entry in unanswered:
            entry.on_end()
