"""Two players agree to a duel, on a deal that neither can choose.

    offer    the hash of a nonce: a pledge
    accept   a second nonce, chosen without knowing the first
    reveal   the first nonce

The hash of both nonces names the duel and picks its deal. A player has one attempt at a time, and
so is never in two duels.
"""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from freecell.documents import Document, hexadecimal
from freecell.engine.deals import WINNABLE_DEALS, winnable_deal
from freecell.online.events import PROTOCOL, digest
from freecell.online.ports import TimeAndChance
from freecell.online.timing import new_nonce
from freecell.timer import Timer

_REPEAT = 2  # seconds


class Step(Enum):
    OFFER = "offer"
    ACCEPT = "accept"
    REVEAL = "reveal"
    AGREED = "agreed"  # we hold both nonces, and have nothing more to say


# Each step outlasts the one that it answers, so that whoever replies is still there for the next.
_TRIES = {Step.OFFER: 3, Step.ACCEPT: 5, Step.REVEAL: 10, Step.AGREED: 12}


class Agreement(NamedTuple):
    id: str
    number: int  # of the deal
    opponent: str
    introduction: str  # theirs, unchecked


class _Attempt(NamedTuple):
    step: Step
    peer: str
    pledge: str
    nonce: str  # ours
    introduction: str = ""


class Handshake:
    """After `on_agreed` it goes on repeating itself, until it is stopped or calls `on_failed`."""

    def __init__(
        self,
        device: TimeAndChance,
        key: str,
        introduction: str,
        send: Callable[[str, Document], None],
        on_agreed: Callable[[Agreement], None],
        on_failed: Callable[[], None],
    ) -> None:
        self._device = device
        self._key = key
        self._introduction = introduction
        self._send = send
        self._on_agreed = on_agreed
        self._on_failed = on_failed
        self._attempt: _Attempt | None = None
        self._tries_left = 0
        self._answered: set[str] = set()  # pledges: a second nonce for one would offer a choice
        self._timer = Timer(device)

    @property
    def is_free(self) -> bool:
        return self._attempt is None

    def offer(self, peer: str) -> None:
        nonce = new_nonce(self._device)
        self._begin(_Attempt(Step.OFFER, peer, digest(nonce), nonce))

    def hear(self, peer: str, message: Document) -> None:
        step, pledge = message.get("step"), hexadecimal(message.get("pledge"), 64)
        introduction = hexadecimal(message.get("introduction"), 0, 192)
        attempt = self._attempt
        if step == Step.OFFER.value:
            # When offers cross, the lower key's stands.
            may_accept = not attempt or (attempt.step is Step.OFFER and peer < self._key)
            if may_accept and pledge not in self._answered:
                self._answered.add(pledge)
                nonce = new_nonce(self._device)
                self._begin(_Attempt(Step.ACCEPT, peer, pledge, nonce, introduction))
        elif attempt and (attempt.peer, attempt.pledge) == (peer, pledge):
            nonce = hexadecimal(message.get("nonce"), 32)
            if (attempt.step, step) == (Step.OFFER, Step.ACCEPT.value):
                self._begin(attempt._replace(step=Step.REVEAL))
                self._agree(attempt.nonce + nonce, peer, introduction)
            elif attempt.step is Step.ACCEPT and digest(nonce) == pledge:
                self._begin(attempt._replace(step=Step.AGREED))
                self._agree(nonce + attempt.nonce, peer, attempt.introduction)

    def stop(self) -> None:
        self._attempt = None
        self._timer.stop()

    def _begin(self, attempt: _Attempt) -> None:
        self._attempt, self._tries_left = attempt, _TRIES[attempt.step]
        self._try()

    def _try(self) -> None:
        if not (self._tries_left and (attempt := self._attempt)):
            self.stop()
            self._on_failed()
            return
        self._tries_left -= 1
        self._timer.start(_REPEAT, self._try)
        if attempt.step is not Step.AGREED:
            message = {
                "step": attempt.step.value,
                "pledge": attempt.pledge,
                "nonce": "" if attempt.step is Step.OFFER else attempt.nonce,
                "introduction": self._introduction,
            }
            self._send(attempt.peer, message)

    def _agree(self, nonces: str, peer: str, introduction: str) -> None:
        seed = digest(f"{PROTOCOL}:seed:{nonces}")
        # The id is public, so the deal comes from the other half of the hash.
        number = winnable_deal(int(seed[32:], 16) % WINNABLE_DEALS)
        self._on_agreed(Agreement(seed[:32], number, peer, introduction))
