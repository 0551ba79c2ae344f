"""A duel against a person, over the relays.

Every message is the sender's whole side, so any one of them makes up for all that were lost. The
few that matter move the sender to a new `Stage`, and are repeated until the opponent confirms it.
"""

from collections.abc import Callable
from enum import IntEnum

from freecell.documents import Document, field
from freecell.engine.errors import BadInputError
from freecell.online.channel import Channel
from freecell.online.duel import Duel, Phase
from freecell.online.duel_save import DuelSave, Pairing
from freecell.online.events import DUEL, PROTOCOL, Event, Filter
from freecell.online.identity import name_of
from freecell.online.pool import Pool
from freecell.online.rota import Rota
from freecell.online.sides import Side, Status, advanced
from freecell.online.timing import LONG_AGO
from freecell.timer import Timer

KEPT_FOR = 24 * 3600  # seconds that the relays are asked to keep a side

_HEARTBEAT = 30
_SILENCE = 2.5 * _HEARTBEAT
_REPEATS = (2, 2, 3, 4, 6, 10, 15, *[30] * 20)  # seconds between the tries
_REPLY_GAP = 2
_CALL_OFF_FOR = 20


class Stage(IntEnum):
    UNHEARD = 0
    PRESENT = 1
    ENDED = 2
    WANTS_REMATCH = 3


def duel_topic(name: str) -> str:
    """Return the tag of a duel's events, by its id or by the room where its players met."""
    return f"{PROTOCOL}:duel:{name}"


def shows_a_duel_with_another(message: Document, key: str) -> bool:
    return message.get("to") != key and field(message, "heard", int) >= Stage.PRESENT


class LiveDuel(Duel):
    def __init__(self, pool: Pool, save: DuelSave, *, is_left: bool = False) -> None:
        """One that the player has left only gets its end onto a relay, and listens."""
        super().__init__(pool.device, save)
        assert isinstance(save.opponent, Pairing)
        self.pairing = pairing = save.opponent
        self.opponent_name = name_of(pairing.friend or pairing.opponent)
        self._pool = pool
        self._is_left = is_left
        self._ends_sent: set[str] = set()  # ids of events that hold our ended side
        self._is_end_stored = False
        self._wants_rematch = False
        self._confirmed: int = Stage.UNHEARD  # the stage that they have heard of
        self._told = (Stage.UNHEARD, 0)  # our stage and cards home, as last sent
        self._tries = 0
        self._last_heard = self._device.monotonic()
        self._last_reply = LONG_AGO
        self._repeat = Timer(self._device)
        self._reply = Timer(self._device)
        self._heartbeat = Timer(self._device)
        self._channel = Channel(pool, pairing.key, pairing.secret)
        self._rota = Rota(pool)
        sides = Filter([DUEL], [duel_topic(pairing.id)], [pairing.opponent])
        self._channel.listen(sides, self._hear, on_copy=self._rota.note_heard_on)
        self._channel.when_a_relay_comes_up(self._make_up_for_outage)
        self._channel.when_one_is_taken(self._note_taken)
        self.tick()

    @property
    def opponent_is_silent(self) -> bool:
        """Whether they seem to have lost their connection. That forfeits nothing."""
        return not self.theirs.has_ended and self._device.monotonic() - self._last_heard > _SILENCE

    @property
    def is_delivered(self) -> bool:
        """Whether the opponent has confirmed all that matters of our side."""
        return self._confirmed >= self._my_stage()

    @property
    def is_settled(self) -> bool:
        """Whether both sides have ended, and the opponent has ours or can get it from a relay."""
        is_out = self._is_end_stored or self._confirmed >= Stage.ENDED
        return self.mine.has_ended and self.theirs.has_ended and is_out

    def ask_for_rematch(self) -> None:
        self._wants_rematch = True
        self._tell_opponent()

    def call_off(self) -> None:
        """Give up on an opponent who has not been heard, in case they have heard us."""
        if self.phase is Phase.MEETING:
            self._end(Status.ABSENT)
            self._device.later(_CALL_OFF_FOR, self.close)
        else:
            self.close()

    def close(self) -> None:
        super().close()
        self._channel.close()
        self._rota.stop()
        for timer in (self._repeat, self._reply, self._heartbeat):
            timer.stop()

    def _my_stage(self) -> Stage:
        return _stage(self.mine, self._wants_rematch)

    def _hear(self, _author: str, message: Document) -> None:
        heard, asks = field(message, "heard", int), field(message, "asks", bool)
        wants_rematch = field(message, "rematch", bool)
        theirs = advanced(self.theirs, message.get("side"))
        if theirs.status is Status.ABSENT and (heard or self._confirmed):
            raise BadInputError("A player who has heard us cannot call the duel off.")
        self.save.theirs = theirs
        self.opponent_wants_rematch |= wants_rematch and theirs.has_ended
        self._confirmed = max(self._confirmed, min(heard, self._my_stage()))
        self._last_heard = self._device.monotonic()
        if self.phase is Phase.MEETING:
            self._start_countdown()
        if asks and not self._reply.is_running:
            self._reply.start(
                self._last_reply + _REPLY_GAP - self._device.monotonic(), self._send_reply
            )
        self.tick()

    def _note_taken(self, event_id: str) -> None:
        self._is_end_stored |= event_id in self._ends_sent

    def _tell_opponent(self) -> None:
        (stage, cards_home), self._told = self._told, (self._my_stage(), self.mine.cards_home)
        if stage != self._my_stage():
            self._tries = 0
            self._insist()
        elif cards_home != self.mine.cards_home:
            self._report()

    def _insist(self) -> None:
        is_enough = self.is_delivered or (self._is_left and self._is_end_stored)
        if not is_enough and self._tries < len(_REPEATS):
            self._repeat.start(_REPEATS[self._tries], self._insist)
            self._tries += 1
            self._reply.stop()  # this says all that a reply would
            self._say(self._send_at_once)

    def _send_reply(self) -> None:
        self._last_reply = self._device.monotonic()
        self._say(self._send_at_once)

    def _send_at_once(self, event: Event) -> None:
        self._rota.stop()  # a relay would refuse the older event that was waiting its turn
        self._pool.send(event)

    def _report(self) -> None:
        if not self.mine.has_ended:
            self._say(self._rota.send)

    def _make_up_for_outage(self) -> None:
        if self.is_delivered:
            self._report()
        else:
            # Not at once: the other relays are likely to be a moment behind this one.
            self._repeat.start(0.3, self._insist)
            self._tries = min(self._tries, len(_REPEATS) - 1)

    def _say(self, send: Callable[[Event], None]) -> None:
        def send_end(event: Event) -> None:
            self._ends_sent.add(event.id)
            send(event)

        pairing, has_met = self.pairing, bool(self.save.starts_at)
        tags = [("d", duel_topic(pairing.id)), ("t", duel_topic(pairing.id))]
        if pairing.secret:  # where a latecomer with the invitation will look
            tags.append(("t", duel_topic(pairing.room)))
        tags.append(("expiration", str(self._pool.now() + KEPT_FOR)))
        message = {
            "to": pairing.opponent,
            "side": self.mine.claim(),
            "rematch": self._wants_rematch,
            "heard": _stage(self.theirs, self.opponent_wants_rematch) if has_met else Stage.UNHEARD,
            "asks": not self.is_delivered,
        }
        self._heartbeat.start(_HEARTBEAT, self._report)
        self._channel.say(DUEL, tuple(tags), message, send_end if self.mine.has_ended else send)


def _stage(side: Side, wants_rematch: bool) -> Stage:
    if not side.has_ended:
        return Stage.PRESENT
    return Stage.WANTS_REMATCH if wants_rematch else Stage.ENDED
