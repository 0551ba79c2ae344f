"""A timer that has at most one call pending."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

Cancel: TypeAlias = Callable[[], None]

_SOONEST = 0.001  # seconds: a timer that rang a moment early, and is set again, must not spin


class Scheduler(Protocol):
    def later(self, seconds: float, work: Callable[[], None]) -> Cancel: ...


class Timer:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._cancel: Cancel | None = None

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    def start(self, seconds: float, work: Callable[[], None]) -> None:
        """Do `work` later, in place of whatever was pending."""

        def ring() -> None:
            self._cancel = None
            work()

        self.stop()
        self._cancel = self._scheduler.later(max(seconds, _SOONEST), ring)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
