"""A covered card shows only its rank and suit. Until its cover lands, that would look blank."""

from collections.abc import Mapping, Sequence

from freecell.browser.dom import Element
from freecell.engine.cards import Card
from freecell.timer import Scheduler, Timer

_STEP = 0.06  # seconds. Each change costs a repaint, so those that are this near go together.


class WholeCards:
    """Keeps covered cards whole for a while."""

    def __init__(self, scheduler: Scheduler, cards: Sequence[Element]) -> None:
        self._cards = cards
        self._waits: dict[Card, float] = {}
        self._timer = Timer(scheduler)

    def keep(self, seconds: Mapping[Card, float]) -> None:
        for card in seconds:
            self._cards[card].setAttribute("data-whole", "")
        self._waits.update(seconds)
        self._await_next()

    def cover_all(self) -> None:
        self._pass(float("inf"))

    def _await_next(self) -> None:
        if self._waits:
            seconds = min(self._waits.values()) + _STEP
            self._timer.start(seconds, lambda: self._pass(seconds))
        else:
            self._timer.stop()

    def _pass(self, seconds: float) -> None:
        for card, wait in list(self._waits.items()):
            if wait <= seconds:
                self._cards[card].removeAttribute("data-whole")
                del self._waits[card]
            else:
                self._waits[card] -= seconds
        self._await_next()
