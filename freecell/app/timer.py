"""A timer that has at most one call pending."""

from collections.abc import Callable

from freecell.app.ports import Cancel, Device


class Timer:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._cancel: Cancel | None = None

    def start(self, seconds: float, work: Callable[[], None]) -> None:
        """Do `work` later, in place of whatever was pending."""

        def ring() -> None:
            self._cancel = None
            work()

        self.stop()
        self._cancel = self._device.later(seconds, ring)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
