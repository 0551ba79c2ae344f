"""Doing things at random, and a little at a time."""

from collections import deque
from collections.abc import Iterator
from typing import TypeAlias

from freecell.online.ports import TimeAndChance
from freecell.timer import Timer

Chore: TypeAlias = Iterator[None]  # yields wherever it can be interrupted

LONG_AGO = float("-inf")

_SLICE, _REST = 0.012, 0.004


def between(device: TimeAndChance, least: float, most: float) -> float:
    return least + (most - least) * device.random_below(1000) / 1000


def new_nonce(device: TimeAndChance) -> str:
    """Return 128 random bits, in hexadecimal."""
    return "".join(f"{device.random_below(2**32):08x}" for _ in range(4))


class Chores:
    """Gives each chore a step in turn, and rests often enough for the page to draw and listen."""

    def __init__(self, device: TimeAndChance) -> None:
        self._device = device
        self._waiting: deque[Chore] = deque()
        self._rest = Timer(device)
        self._is_working = False
        self._spent = 0.0  # since the last rest
        self._stopped_at = LONG_AGO

    def add(self, chore: Chore) -> None:
        self._waiting.append(chore)
        if not (self._is_working or self._rest.is_running):
            self._work()

    def _resume(self) -> None:
        self._spent = 0
        self._work()

    def _work(self) -> None:
        began = now = self._device.monotonic()
        if began - self._stopped_at >= _REST:
            self._spent = 0
        self._is_working = True
        try:
            while self._waiting and self._spent + now - began < _SLICE:
                chore = self._waiting.popleft()
                if next(chore, True) is None:
                    self._waiting.append(chore)
                now = self._device.monotonic()
        finally:
            self._is_working = False
            self._spent += now - began
            self._stopped_at = now
            if self._waiting:
                self._rest.start(_REST, self._resume)
