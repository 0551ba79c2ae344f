"""The page's side of the worker. It works on one question at a time, and rests when none waits."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from freecell.app.ports import Device
from freecell.engine.position import Position
from freecell.scope import Scope
from freecell.signals import Signal
from freecell.solver.questions import Answer, Question, Reply, Request, Solve
from freecell.solver.verdicts import Unknown, Verdict, Winnable
from freecell.timer import Timer

_IDLE_SECONDS = 300  # then the worker is ended, to give its memory back
# A worker that the system has killed sends no error. It is known only by its silence.
_SILENCE_SECONDS = 8
_SILENCE_WHILE_STARTING = 60
_NOTHING = 0  # the id of a request to rest


@dataclass
class Allowance:
    """The worker's time that is left for some questions, however often they start again."""

    seconds: float


class _Asked(NamedTuple):
    request: Request
    on_answer: Callable[[Any], None]
    on_end: Callable[[], None]
    allowance: Allowance | None


class SolverClient:
    """Every question has a scope. Once that closes, the search stops and nothing more is heard."""

    def __init__(self, device: Device) -> None:
        self._worker = device.worker(self._hear, self._give_up)
        self._ids = count(1)
        self._waiting: list[_Asked] = []
        self._running = _NOTHING
        self._spent = 0.0  # seconds, on the running question
        self._idle = Timer(device)
        self._watchdog = Timer(device)
        self._has_spoken = self._is_replacement = False
        self._is_visible = device.is_visible()
        self._seen: Signal[bool] = Signal()

    def set_visible(self, is_visible: bool) -> None:
        """The worker rests while the page is hidden, and then begins its question again."""
        if is_visible != self._is_visible:
            self._is_visible = is_visible
            self._seen.emit(is_visible)
            self._work()

    def allow(self, scope: Scope, seconds: float, then: Callable[[], None]) -> None:
        """Call `then` once a question has had so long with the page in view."""
        timer = scope.timer()

        def follow(is_visible: bool) -> None:
            timer.start(seconds, then) if is_visible else timer.stop()

        scope.own(self._seen.listen(follow))
        follow(self._is_visible)

    def ask(
        self,
        scope: Scope,
        question: Question[Answer],
        on_answer: Callable[[Answer], None],
        on_end: Callable[[], None],
        *,
        urgent: bool = True,
        allowance: Allowance | None = None,
    ) -> None:
        """Hear each answer, better than the last, and then the end.

        An urgent question goes ahead of the others, which start again after it.
        """
        if allowance and allowance.seconds <= 0:
            on_end()
            return
        asked = _Asked(Request(next(self._ids), question), on_answer, on_end, allowance)
        self._waiting.insert(0 if urgent else len(self._waiting), asked)
        self._work()
        scope.own(lambda: self._drop(asked))

    def ask_for_last(
        self,
        scope: Scope,
        question: Question[Answer],
        then: Callable[[Answer | None], None],
        *,
        urgent: bool = True,
    ) -> None:
        """Hear only the last answer, or None if there was none."""
        heard: list[Answer | None] = [None]
        self.ask(scope, question, heard.append, lambda: then(heard[-1]), urgent=urgent)

    def verdict(
        self,
        scope: Scope,
        position: Position,
        then: Callable[[Verdict], None],
        *,
        patience: float,
        polish: float,
    ) -> None:
        """Give one verdict within `patience` seconds. A win is first shortened for `polish`."""
        best: Verdict = Unknown()
        search = scope.child()

        def conclude() -> None:
            search.close()
            then(best)

        def hear(verdict: Verdict) -> None:
            nonlocal best
            if not isinstance(best, Winnable):
                search.timer().start(polish, conclude)
            best = verdict

        if search.is_open:
            self.allow(search, patience, conclude)
            self.ask(search, Solve(position), hear, conclude)

    def _drop(self, asked: _Asked) -> None:
        if asked in self._waiting:
            self._waiting.remove(asked)
            self._work()

    def _work(self) -> None:
        has_work = bool(self._waiting) and self._is_visible
        request = self._waiting[0].request if has_work else Request(_NOTHING)
        if request.id != self._running:
            if has_work and (allowance := self._waiting[0].allowance):
                request = request._replace(seconds=allowance.seconds)
            self._running, self._spent = request.id, 0.0
            self._worker.send(request)
            self._await_reply()
        if has_work:
            self._idle.stop()
        else:
            self._idle.start(_IDLE_SECONDS, self._end_worker)

    def _await_reply(self) -> None:
        if not self._watchdog.is_running:
            patience = _SILENCE_SECONDS if self._has_spoken else _SILENCE_WHILE_STARTING
            self._watchdog.start(patience, self._replace_worker)

    def _hear(self, reply: Reply) -> None:
        self._has_spoken, self._is_replacement = True, False
        self._watchdog.stop()
        if reply.id != self._running or not reply.is_last:
            self._await_reply()
        if reply.id != self._running or reply.id == _NOTHING:
            return
        asked = self._waiting[0]
        if asked.allowance:
            asked.allowance.seconds -= reply.seconds - self._spent
        self._spent = reply.seconds
        if reply.answer is not None:
            asked.on_answer(reply.answer)
        elif reply.is_last:
            self._drop(asked)
            asked.on_end()

    def _replace_worker(self) -> None:
        if self._is_replacement:
            self._give_up()
        else:
            self._end_worker()
            self._is_replacement = bool(self._waiting)
            self._work()

    def _end_worker(self) -> None:
        self._worker.stop()
        self._watchdog.stop()
        self._running, self._has_spoken, self._is_replacement = _NOTHING, False, False

    def _give_up(self) -> None:
        self._end_worker()
        unanswered, self._waiting = self._waiting, []
        for asked in unanswered:
            asked.on_end()
