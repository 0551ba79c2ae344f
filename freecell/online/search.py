"""Finding an opponent: a stranger, an invited friend, or the last one again.

They differ only in the room where the players call out.
"""

from collections.abc import Callable
from enum import Enum

from freecell.documents import Document
from freecell.online.channel import Channel
from freecell.online.duel import Phase
from freecell.online.duel_save import DuelSave, Pairing
from freecell.online.events import DUEL, LOBBY, Filter
from freecell.online.handshake import ANSWER_TIME, Handshake, Terms
from freecell.online.identity import Key, introduced, introduction, new_key
from freecell.online.invitations import Claim, Hosting, Invitation
from freecell.online.live import LiveDuel, duel_topic, shows_a_duel_with_another
from freecell.online.pool import Pool
from freecell.online.relay import RelayState
from freecell.online.rooms import Room, room_name
from freecell.online.seekers import LEFT_ALONE, Seekers
from freecell.online.timing import between
from freecell.online.withdrawal import says_withdrawn
from freecell.timer import Timer

LONELY_AFTER = 15  # seconds
LONGEST_SEARCH = 30 * 60  # among strangers

# A newcomer calls at once and is answered, so whoever has waited a while need seldom call.
_EAGER_FOR, _EAGER_GAP, _PATIENT_GAP = 60, (10, 14), (25, 35)
_LOOK_AGAIN = 1  # seconds, at the clock and at an invitation's claim


class SearchState(Enum):
    SEARCHING = "searching"
    LONELY = "lonely"  # nobody so far, and still searching
    ASKING = "asking"  # someone is there: `accept` or `decline`, within `seconds_to_answer`
    OTHER_IS_ASKED = "other is asked"  # someone is there, and has yet to accept
    FOUND = "found"
    HELD = "held"
    TIMED_OUT = "timed out"
    WITHDRAWN = "withdrawn"  # by the host
    TAKEN = "taken"  # someone else answered the invitation first; for a host, in another tab
    EXPIRED = "expired"  # a guest still listens, in case a clock is wrong
    ELSEWHERE = "elsewhere"  # another tab has taken over the hosting


def find_anyone(pool: Pool) -> "Search":
    # A new key each time: strangers learn nothing lasting, and two tabs can play each other.
    search = Search(pool, new_key(pool.crypto), Room(room_name("everyone")))
    search.time_out_in(LONGEST_SEARCH)
    return search


def host(
    pool: Pool, hosting: Hosting, player: Key, claim: Callable[[], Claim] = lambda: Claim.HERE
) -> "Search":
    """Only the tab that has the claim calls out, or answers a guest."""

    def obstacle() -> SearchState | None:
        if hosting.has_lapsed(pool.device.now()):
            return SearchState.EXPIRED
        return {Claim.ELSEWHERE: SearchState.ELSEWHERE, Claim.SPENT: SearchState.TAKEN}.get(claim())

    room = Room(room_name(hosting.secret), hosting.secret)
    return Search(pool, hosting.key, room, player, obstacle)


def join(pool: Pool, invitation: Invitation, player: Key) -> "Search":
    room = Room(room_name(invitation.secret), invitation.secret, invitation.host)
    search = Search(pool, new_key(pool.crypto), room, player)
    search.follow_invitation(invitation)
    return search


def rematch(pool: Pool, duel: LiveDuel) -> "Search":
    """Keep `duel` open until the search ends: it carries the request."""
    pairing = duel.pairing
    room = Room(room_name(pairing.id), pairing.secret, pairing.opponent, pairing.friend)
    search = Search(pool, pairing.key, room)
    duel.ask_for_rematch()
    if duel.opponent_wants_rematch:
        search.consider(pairing.opponent)
    return search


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
        self._seekers = Seekers(device)
        proof = introduction(pool.crypto, player, key.public) if player else ""
        self._handshake = Handshake(device, key.public, proof, self._tell, self._meet, self._failed)
        self._timers = [Timer(device) for _ in range(7)]
        self._next_call, self._next_offer, self._next_look = self._timers[:3]
        self._loneliness, self._question, self._rest, self._time_limit = self._timers[3:]
        self._obstacle = obstacle or (lambda: None)
        self._expires_at: int | None = None
        self._is_held = self._is_hindered = self._is_closed = self._is_out_of_time = False
        self._began_at = self._asked_at = device.monotonic()
        self._channel = Channel(pool, key, room.secret)
        topics = [room.topic(), room.topic(key.public)]
        # Some relays store what they should only pass on, and some take a limit of 0 for none.
        lobby = Filter([LOBBY], topics, [room.only] if room.only else [], limit=1)
        self._channel.listen(lobby, self._hear, stored=False)
        self._channel.when_a_relay_comes_up(self._call_out)
        self._begin()
        if obstacle:
            self._look()

    def set_watching(self, is_watching: bool) -> None:
        """A player who is not watching the search is asked before a duel starts."""
        self._handshake.ask_first(not is_watching)
        if is_watching and self._rest.is_running:
            self._rest.stop()
            self._call_out()
        self._update()

    def accept(self) -> None:
        self._handshake.consent()
        self._update()

    def decline(self) -> None:
        """The search goes on, and does not ask about the same opponent again."""
        if self.state is SearchState.ASKING:
            self._seekers.decline(self._handshake.peer)
            self._handshake.fail()

    def seconds_to_answer(self) -> float:
        left = self._asked_at + ANSWER_TIME - self._device.monotonic()
        return max(left, 0) if self.state is SearchState.ASKING else 0

    def set_held(self, is_held: bool) -> None:
        """While it is held the search says nothing, and no duel starts."""
        self._is_held = is_held
        if is_held:
            self._handshake.fail()
        self._update()

    def consider(self, seeker: str) -> None:
        self._seekers.hear(seeker)
        self._plan_offer()

    def time_out_in(self, seconds: float) -> None:
        def run_out() -> None:
            self._is_out_of_time = True
            self._update()

        self._time_limit.start(seconds, run_out)

    def follow_invitation(self, invitation: Invitation) -> None:
        """Watch its date, and what the host says of it. The relays keep that if the host leaves."""

        def hear(_host: str, message: Document) -> None:
            if says_withdrawn(message):
                self._end(SearchState.WITHDRAWN)
            elif shows_a_duel_with_another(message, self._key.public):
                self._end(SearchState.TAKEN)

        self._channel.listen(Filter([DUEL], [duel_topic(self._room.name)], [invitation.host]), hear)
        self._expires_at = invitation.expires_at
        self._look()

    def close(self) -> None:
        """Stop searching. A duel that was found goes on."""
        self._is_closed = True
        self._call_off_meeting()
        self._handshake.stop()
        self._channel.close()
        for timer in self._timers:
            timer.stop()

    def _begin(self) -> None:
        self._began_at = self._device.monotonic()
        self._loneliness.start(LONELY_AFTER, self._update)
        self._call_out()
        self._plan_offer()

    def _end(self, state: SearchState) -> None:
        self.close()
        self.state = state
        self.on_change()

    def _look(self) -> None:
        self._next_look.start(_LOOK_AGAIN, self._look)
        self._update()

    def _hindrance(self) -> SearchState | None:
        return self._obstacle() or (SearchState.HELD if self._is_held else None)

    def _is_open_to_offers(self) -> bool:
        return not (self._hindrance() or self._rest.is_running)

    def _update(self) -> None:
        if self._is_closed:
            return
        if self._is_out_of_time and self._handshake.is_free:
            self._end(SearchState.TIMED_OUT)
            return
        hindrance = self._hindrance()
        was_hindered, self._is_hindered = self._is_hindered, bool(hindrance)
        if was_hindered and not hindrance:
            self._begin()
        if not self._handshake.needs_consent:
            self._question.stop()
        elif not self._question.is_running:
            self._asked_at = self._device.monotonic()
            self._question.start(ANSWER_TIME, self._miss_question)
        if (state := hindrance or self._progress()) is not self.state:
            self.state = state
            self.on_change()

    def _miss_question(self) -> None:
        """The player may be away, so nobody else is kept waiting for them for a while."""
        self._rest.start(LEFT_ALONE, self._call_out)
        self._handshake.fail()

    def _progress(self) -> SearchState:
        if self._handshake.needs_consent:
            return SearchState.ASKING
        if self._handshake.peer_is_asked:
            return SearchState.OTHER_IS_ASKED
        if self._expires_at is not None and self._pool.now() >= self._expires_at:
            return SearchState.EXPIRED
        is_hopeful = self._loneliness.is_running or self._meeting
        return SearchState.SEARCHING if is_hopeful else SearchState.LONELY

    def _call_out(self) -> None:
        rests = [relay.rested_in() for relay in self._pool.relays if relay.state is RelayState.UP]
        if rests and min(rests) > 0:
            self._next_call.start(min(rests), self._call_out)
            return
        is_eager = self._device.monotonic() - self._began_at < _EAGER_FOR
        gap = between(self._device, *(_EAGER_GAP if is_eager else _PATIENT_GAP))
        self._next_call.start(gap, self._call_out)
        if rests and self._handshake.is_free and self._is_open_to_offers():
            tags = (("t", self._room.topic()),)
            self._channel.say(LOBBY, tags, {"step": "seek"}, self._pool.send_to_rested)

    def _tell(self, peer: str, message: Document) -> None:
        self._channel.say(LOBBY, (("t", self._room.topic(peer)),), message, self._pool.send)

    def _hear(self, author: str, message: Document) -> None:
        if message.get("step") == "seek":
            self.consider(author)
        elif author == self._handshake.peer or (
            self._seekers.is_welcome(author) and self._is_open_to_offers()
        ):
            self._handshake.hear(author, message)
            self._update()
        elif self._seekers.is_declined(author) and self._is_open_to_offers():
            self._handshake.turn_down(author, message)

    def _plan_offer(self) -> None:
        if not self._next_offer.is_running:
            # A random pause, so that all who heard one call do not answer together.
            self._next_offer.start(between(self._device, 0, 1), self._make_offer)

    def _make_offer(self) -> None:
        if (
            self._handshake.is_free
            and self._is_open_to_offers()
            and (seeker := self._seekers.pick())
        ):
            self._handshake.offer(seeker)

    def _meet(self, agreement: Terms) -> None:
        room, opponent = self._room, agreement.opponent
        proof = agreement.introduction if room.secret else ""
        friend = room.friend or introduced(self._pool.crypto, proof, opponent)
        pairing = Pairing(agreement.id, self._key, opponent, room.name, room.secret, friend)
        self._meeting = LiveDuel(self._pool, DuelSave(agreement.number, pairing))
        self._meeting.on_change = self._hand_over

    def _hand_over(self) -> None:
        if (duel := self._meeting) and duel.phase not in (Phase.MEETING, Phase.CALLED_OFF):
            self.duel, self._meeting = duel, None
            self._end(SearchState.FOUND)

    def _failed(self, asked_about: str) -> None:
        if asked_about:
            self._seekers.leave_alone(asked_about)
        self._call_off_meeting()
        self._plan_offer()
        self._call_out()
        self._update()

    def _call_off_meeting(self) -> None:
        meeting, self._meeting = self._meeting, None
        if meeting:
            meeting.call_off()
