"""Telling guests that an invitation is withdrawn. Relays keep the word for those who come later."""

from collections.abc import Callable

from freecell.documents import Document
from freecell.online.channel import Channel
from freecell.online.events import DUEL, Event
from freecell.online.frames import Answered
from freecell.online.invitations import LASTS, Hosting
from freecell.online.live import duel_topic
from freecell.online.pool import Pool, Watcher
from freecell.online.relay import Relay, RelayState
from freecell.online.rooms import room_name
from freecell.timer import Cancel, Timer

_PATIENCE = 20  # seconds


def says_withdrawn(message: Document) -> bool:
    return message.get("withdrawn") is True


def withdraw_invitation(pool: Pool, hosting: Hosting, on_end: Callable[[], None]) -> Cancel:
    """Keep the pool connected until `on_end`: when each relay within reach has answered.

    A guest who does not get the word meets no host, and waits until the invitation expires.
    """
    sent_to: set[Relay] = set()
    answered_by: set[Relay] = set()
    signed: list[Event] = []

    def go_on() -> None:
        for relay in pool.relays if signed else ():
            if relay not in sent_to and relay.write(signed[0]):
                sent_to.add(relay)
        awaited = (relay for relay in pool.relays if relay not in answered_by)
        if not any(relay.state in (RelayState.CONNECTING, RelayState.UP) for relay in awaited):
            timer.start(0, end)

    def send(event: Event) -> None:
        if timer.is_running:
            signed.append(event)
            go_on()

    def hear(relay: Relay, answered: Answered) -> None:
        if signed and answered.event_id == signed[0].id:
            answered_by.add(relay)
            go_on()

    def cancel() -> None:
        timer.stop()
        unwatch()

    def end() -> None:
        cancel()
        on_end()

    timer, topic = Timer(pool.device), duel_topic(room_name(hosting.secret))
    timer.start(_PATIENCE, end)
    unwatch = pool.watch(Watcher(go_on, go_on, hear))
    tags = (("d", topic), ("t", topic), ("expiration", str(pool.now() + LASTS)))
    Channel(pool, hosting.key, hosting.secret).say(DUEL, tags, {"withdrawn": True}, send)
    return cancel
