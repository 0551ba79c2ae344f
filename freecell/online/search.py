"""Finding an opponent: a stranger, an invited friend, or the last one again.

They differ only in the room where the players call out.
"""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from freecell.documents import Document
from freecell.online.channel import Channel
from freecell.online.duel import Phase
from freecell.online.duel_save import DuelSave, Pairing
from freecell.online.events import DUEL, LOBBY, PROTOCOL, Filter, digest
from freecell.online.handshake import Agreement, Handshake
from freecell.online.identity import Key, introduced, introduction, new_key
from freecell.online.invitations import Claim, Hosting, Invitation
from freecell.online.live import LiveDuel, duel_topic, shows_a_duel_with_another
from freecell.online.pool import Pool
from freecell.online.relay import RelayState
from freecell.online.timing import between
from freecell.timer import Timer

LONELY_AFTER = 15  # seconds

_SEEKERS_STAY = 15
_MOST_SEEKERS = 50
_FRESHEST = 3
_LOOK_AGAIN = 1  # seconds, at an invitation's date and claim


class SearchState(Enum):
    SEARCHING = "searching"
    LONELY = "lonely"  # nobody so far, and still searching
    FOUND = "found"
    TAKEN = "taken"  # someone else answered the invitation first; for a host, in another tab
    EXPIRED = "expired"  # a guest still listens, in case a clock is wrong
    ELSEWHERE = "elsewhere"  # another tab has taken over the hosting


class Room(NamedTuple):
    name: str
    secret: str = ""  # encrypts all that is said there
    only: str = ""  # the one key to pair with, if it is known
    friend: str = ""  # the player behind that key, if already introduced


def find_anyone(pool: Pool) -> "Search":
    # A new key each time: strangers learn nothing lasting, and two tabs can play each other.
    return Search(pool, new_key(pool.crypto), Room(_room_name("everyone")))


def host(
    pool: Pool, hosting: Hosting, player: Key, claim: Callable[[], Claim] = lambda: Claim.HERE
) -> "Search":
    """Only the tab that has the claim calls out, or answers a guest."""

    def obstacle() -> SearchState | None:
        if hosting.has_lapsed(pool.device.now()):
            return SearchState.EXPIRED
        return {Claim.ELSEWHERE: SearchState.ELSEWHERE, Claim.SPENT: SearchState.TAKEN}.get(claim())

    room = Room(_room_name(hosting.secret), hosting.secret)
    return Search(pool, hosting.key, room, player, obstacle)


def join(pool: Pool, invitation: Invitation, player: Key) -> "Search":
    room = Room(_room_name(invitation.secret), invitation.secret, invitation.host)
    search = Search(pool, new_key(pool.crypto), room, player)
    if expires_at := invitation.expires_at(pool.now()):
        search.expire_at(expires_at)
    search.give_up_if_taken()
    return search


def rematch(pool: Pool, duel: LiveDuel) -> "Search":
    """Keep `duel` open until the search ends: it carries the request."""
    pairing = duel.pairing
    room = Room(_room_name(pairing.id), pairing.secret, pairing.opponent, pairing.friend)
    search = Search(pool, pairing.key, room)
    duel.ask_for_rematch()
    if duel.opponent_wants_rematch:
        search.consider(pairing.opponent)
    return search


def _room_name(source: str) -> str:
    return digest(f"{PROTOCOL}:room:{source}")[:32]


class Search:
    """Calls `on_change` when `state` changes. Once it is `FOUND`, `duel` is counting down."""

    def __init__(
        self,
        pool: Pool,
        key: Key,
        room: Room,
        player: Key | None = None,
        obstacle: Callable[[], SearchState | None] | None = None,
    ) -> None:
        """For as long as `obstacle` gives a state, the search is in it, and meets nobody new."""
        self.state = SearchState.SEARCHING
        self.duel: LiveDuel | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._pool, self._key, self._room = pool, key, room
        self._device = device = pool.device
        self._meeting: LiveDuel | None = None
        self._seekers: dict[str, float] = {}  # when each was last heard
        self._topic = f"{PROTOCOL}:room:{room.name}"
        proof = introduction(pool.crypto, player, key.public) if player else ""
        self._handshake = Handshake(device, key.public, proof, self._tell, self._meet, self._failed)
        self._next_call = Timer(device)
        self._next_offer = Timer(device)
        self._loneliness = Timer(device)
        self._next_look = Timer(device)
        self._obstacle = obstacle or (lambda: None)
        self._channel = Channel(pool, key, room.secret)
        topics = [self._topic, f"{self._topic}:{key.public}"]
        # Some relays store what they should only pass on, and some take a limit of 0 for none.
        lobby = Filter([LOBBY], topics, [room.only] if room.only else [], limit=1)
        self._channel.listen(lobby, self._hear, stored=False)
        self._channel.when_a_relay_comes_up(self._call_out)
        self._begin()
        if obstacle:
            self._look_at_obstacle()

    def consider(self, seeker: str) -> None:
        self._seekers.pop(seeker, None)
        self._seekers[seeker] = self._device.monotonic()
        if len(self._seekers) > _MOST_SEEKERS:
            del self._seekers[next(iter(self._seekers))]
        self._plan_offer()

    def give_up_if_taken(self) -> None:
        """Watch the host's side of any duel from this room. The relays keep it if they leave."""

        def hear(_host: str, message: Document) -> None:
            if shows_a_duel_with_another(message, self._key.public):
                self.close()
                self._become(SearchState.TAKEN)

        self._channel.listen(Filter([DUEL], [duel_topic(self._room.name)], [self._room.only]), hear)

    def expire_at(self, time: int) -> None:
        if self._pool.now() < time:
            self._next_look.start(_LOOK_AGAIN, lambda: self.expire_at(time))
        else:
            self._loneliness.stop()
            self._become(SearchState.EXPIRED)

    def close(self) -> None:
        """Stop searching. A duel that was found goes on."""
        self._call_off_meeting()
        self._handshake.stop()
        self._channel.close()
        for timer in (self._next_call, self._next_offer, self._loneliness, self._next_look):
            timer.stop()

    def _begin(self) -> None:
        self._loneliness.start(LONELY_AFTER, lambda: self._become(SearchState.LONELY))
        self._call_out()

    def _look_at_obstacle(self) -> None:
        self._next_look.start(_LOOK_AGAIN, self._look_at_obstacle)
        if state := self._obstacle():
            self._loneliness.stop()
            if state is not self.state:
                self._become(state)
        elif self.state not in (SearchState.SEARCHING, SearchState.LONELY):
            self._begin()
            self._become(SearchState.SEARCHING)

    def _become(self, state: SearchState) -> None:
        self.state = state
        self.on_change()

    def _call_out(self) -> None:
        rests = [relay.rested_in() for relay in self._pool.relays if relay.state is RelayState.UP]
        if rests and min(rests) > 0:
            self._next_call.start(min(rests), self._call_out)
            return
        self._next_call.start(between(self._device, 10, 14), self._call_out)
        if rests and self._handshake.is_free and not self._obstacle():
            tags = (("t", self._topic),)
            self._channel.say(LOBBY, tags, {"step": "seek"}, self._pool.send_to_rested)

    def _tell(self, peer: str, message: Document) -> None:
        self._channel.say(LOBBY, (("t", f"{self._topic}:{peer}"),), message, self._pool.send)

    def _hear(self, author: str, message: Document) -> None:
        if message.get("step") == "seek":
            self.consider(author)
        elif not (self._handshake.is_free and self._obstacle()):
            self._handshake.hear(author, message)

    def _plan_offer(self) -> None:
        if self._seekers and not self._next_offer.is_running:
            # A random pause, so that all who heard one call do not answer together.
            self._next_offer.start(between(self._device, 0, 1), self._make_offer)

    def _make_offer(self) -> None:
        since = self._device.monotonic() - _SEEKERS_STAY
        seekers = [seeker for seeker, heard_at in self._seekers.items() if heard_at > since]
        if seekers and self._handshake.is_free and not self._obstacle():
            # The longer ago a seeker was heard, the likelier that they have found someone.
            seeker = seekers[-1 - self._device.random_below(min(len(seekers), _FRESHEST))]
            del self._seekers[seeker]
            self._handshake.offer(seeker)

    def _meet(self, agreement: Agreement) -> None:
        room, opponent = self._room, agreement.opponent
        proof = agreement.introduction if room.secret else ""
        friend = room.friend or introduced(self._pool.crypto, proof, opponent)
        pairing = Pairing(agreement.id, self._key, opponent, room.name, room.secret, friend)
        self._meeting = LiveDuel(self._pool, DuelSave(agreement.number, pairing))
        self._meeting.on_change = self._hand_over

    def _hand_over(self) -> None:
        if (duel := self._meeting) and duel.phase not in (Phase.MEETING, Phase.CALLED_OFF):
            self.duel, self._meeting = duel, None
            self.close()
            self._become(SearchState.FOUND)

    def _failed(self) -> None:
        self._call_off_meeting()
        self._plan_offer()
        self._call_out()

    def _call_off_meeting(self) -> None:
        meeting, self._meeting = self._meeting, None
        if meeting:
            meeting.call_off()
