"""Two players agree to a duel, on a deal that neither can choose.

    offer    the hash of a nonce: a pledge
    accept   a second nonce, chosen without knowing the first
    reveal   the first nonce

The hash of both nonces names the duel and picks its deal. A player has one attempt at a time, and
so is never in two duels.

Every step after the offer commits a player. One who must first be asked says `wait` in its place,
and then takes the step or says `decline`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from freecell.documents import Document, hexadecimal
from freecell.engine.deals import WINNABLE_DEALS, winnable_deal
from freecell.online.events import PROTOCOL, digest
from freecell.online.ports import TimeAndChance
from freecell.online.timing import new_nonce
from freecell.timer import Timer

ANSWER_TIME = 15  # seconds that a player has to accept

_REPEAT = 2  # seconds
_LONGEST_WAIT = 2 * ANSWER_TIME + 10  # the two players may be asked one after the other


class HandshakeStep(Enum):
    OFFER = "offer"
    ACCEPT = "accept"
    REVEAL = "reveal"
    AGREED = "agreed"  # we hold both nonces, and have nothing more to say
    WAIT = "wait"
    DECLINE = "decline"


# Each step outlasts the one that it answers, so that whoever replies is still there for the next.
_TRIES = {
    HandshakeStep.OFFER: 3,
    HandshakeStep.ACCEPT: 5,
    HandshakeStep.REVEAL: 10,
    HandshakeStep.AGREED: 12,
    HandshakeStep.WAIT: 4,
}


class Terms(NamedTuple):
    id: str
    number: int  # of the deal
    opponent: str
    introduction: str  # theirs, unchecked


@dataclass
class _Attempt:
    peer: str
    pledge: str
    nonce: str  # ours
    is_our_offer: bool
    began_at: float
    their_nonce: str = ""
    introduction: str = ""
    step: HandshakeStep | None = None
    has_heard_peer: bool = False
    has_consent: bool = False
    peer_is_asked: bool = False
    has_had_question: bool = False  # for either player


class Handshake:
    """After `on_agreed` it goes on repeating itself, until it is stopped or calls `on_failed`.

    `on_failed` gets the peer if either player was asked, and otherwise "".
    """

    def __init__(
        self,
        device: TimeAndChance,
        key: str,
        introduction: str,
        send: Callable[[str, Document], None],
        on_agreed: Callable[[Terms], None],
        on_failed: Callable[[str], None],
    ) -> None:
        self._device = device
        self._key = key
        self._introduction = introduction
        self._send = send
        self._on_agreed = on_agreed
        self._on_failed = on_failed
        self._attempt: _Attempt | None = None
        self._asks_first = False
        self._tries_left = 0
        self._answered: set[str] = set()  # pledges: a second nonce for one would offer a choice
        self._timer = Timer(device)

    @property
    def is_free(self) -> bool:
        return self._attempt is None

    @property
    def peer(self) -> str:
        return self._attempt.peer if self._attempt else ""

    @property
    def needs_consent(self) -> bool:
        """Whether someone is there, and our player has yet to accept."""
        return bool(self._attempt and self._attempt.has_heard_peer and not self._is_ready())

    @property
    def peer_is_asked(self) -> bool:
        return bool(self._attempt and self._attempt.peer_is_asked)

    def ask_first(self, asks_first: bool) -> None:
        self._asks_first = asks_first
        self._advance()

    def consent(self) -> None:
        if self._attempt and self.needs_consent:
            self._attempt.has_consent = True
            self._advance()

    def offer(self, peer: str) -> None:
        nonce = new_nonce(self._device)
        self._attempt = _Attempt(peer, digest(nonce), nonce, True, self._device.monotonic())
        self._advance()

    def turn_down(self, peer: str, message: Document) -> None:
        """Answer an offer with a no, whatever else is going on."""
        if message.get("step") == HandshakeStep.OFFER.value:
            self._say(peer, HandshakeStep.DECLINE, hexadecimal(message.get("pledge"), 64))

    def hear(self, peer: str, message: Document) -> None:
        step, pledge = message.get("step"), hexadecimal(message.get("pledge"), 64)
        introduction = hexadecimal(message.get("introduction"), 0, 192)
        attempt = self._attempt
        if attempt and (attempt.peer, attempt.pledge) == (peer, pledge):
            self._hear_peer(attempt, step, hexadecimal(message.get("nonce"), 0, 32), introduction)
        elif (
            step == HandshakeStep.OFFER.value
            and pledge not in self._answered
            and self._yields_to(peer)
        ):
            self._answered.add(pledge)
            nonce, now = new_nonce(self._device), self._device.monotonic()
            self._attempt = _Attempt(peer, pledge, nonce, False, now)
            self._hear_peer(self._attempt, step, "", introduction)

    def stop(self) -> None:
        """Give up the attempt. A peer who is being kept waiting, or being asked, is told."""
        attempt, self._attempt = self._attempt, None
        self._timer.stop()
        if attempt and attempt.has_had_question and not _is_agreed(attempt):
            self._say(attempt.peer, HandshakeStep.DECLINE, attempt.pledge)

    def fail(self) -> None:
        if attempt := self._attempt:
            self.stop()
            self._on_failed(attempt.peer if attempt.has_had_question else "")

    def _yields_to(self, peer: str) -> bool:
        """When offers cross, the lower key's stands."""
        return not self._attempt or (not self._attempt.has_heard_peer and peer < self._key)

    def _is_ready(self) -> bool:
        attempt = self._attempt
        return not self._asks_first or bool(
            attempt and (attempt.has_consent or _is_agreed(attempt))
        )

    def _hear_peer(self, attempt: _Attempt, step: object, nonce: str, introduction: str) -> None:
        if step == HandshakeStep.DECLINE.value:
            self._attempt = None
            self._timer.stop()
            self._on_failed(attempt.peer)
            return
        if step == HandshakeStep.WAIT.value:
            attempt.peer_is_asked = attempt.has_had_question = True
        elif nonce and not attempt.their_nonce:
            is_pledged = digest(nonce) == attempt.pledge
            if step == HandshakeStep.ACCEPT.value if attempt.is_our_offer else is_pledged:
                attempt.their_nonce, attempt.peer_is_asked = nonce, False
        attempt.has_heard_peer, attempt.introduction = True, introduction
        is_in_time = self._device.monotonic() - attempt.began_at < _LONGEST_WAIT
        if attempt.step and is_in_time and HandshakeStep.WAIT.value in (step, attempt.step.value):
            self._tries_left = max(self._tries_left, _TRIES[HandshakeStep.WAIT])
        self._advance()

    def _advance(self) -> None:
        if not (attempt := self._attempt):
            return
        attempt.has_had_question |= self.needs_consent
        if attempt.is_our_offer and not attempt.their_nonce:
            step = HandshakeStep.OFFER
        elif not self._is_ready():
            step = HandshakeStep.WAIT
        elif attempt.is_our_offer:
            step = HandshakeStep.REVEAL
        else:
            step = HandshakeStep.AGREED if attempt.their_nonce else HandshakeStep.ACCEPT
        if step is not attempt.step:
            attempt.step, self._tries_left = step, _TRIES[step]
            self._try()
            if _is_agreed(attempt):
                self._agree(attempt)

    def _try(self) -> None:
        if not (self._tries_left and (attempt := self._attempt) and attempt.step):
            self.fail()
            return
        self._tries_left -= 1
        self._timer.start(_REPEAT, self._try)
        if attempt.step is not HandshakeStep.AGREED:
            nonce = (
                attempt.nonce
                if attempt.step in (HandshakeStep.ACCEPT, HandshakeStep.REVEAL)
                else ""
            )
            self._say(attempt.peer, attempt.step, attempt.pledge, nonce)

    def _say(self, peer: str, step: HandshakeStep, pledge: str, nonce: str = "") -> None:
        message = {"step": step.value, "pledge": pledge, "nonce": nonce}
        self._send(peer, message | {"introduction": self._introduction})

    def _agree(self, attempt: _Attempt) -> None:
        ours, theirs = attempt.nonce, attempt.their_nonce
        seed = digest(f"{PROTOCOL}:seed:{ours + theirs if attempt.is_our_offer else theirs + ours}")
        # The id is public, so the deal comes from the other half of the hash.
        number = winnable_deal(int(seed[32:], 16) % WINNABLE_DEALS)
        self._on_agreed(Terms(seed[:32], number, attempt.peer, attempt.introduction))


def _is_agreed(attempt: _Attempt) -> bool:
    return attempt.step in (HandshakeStep.REVEAL, HandshakeStep.AGREED)
