"""Phones and relays in memory, on one simulated clock, joined by a network that can be bad."""

import base64
import hashlib
import heapq
import json
import random
from itertools import count
from typing import NamedTuple

from freecell.online.identity import new_key
from freecell.online.pool import Pool
from tests.fakes import NOON


class Weather(NamedTuple):
    delay: tuple[float, float] = (0.05, 0.05)  # each way; a spread reorders events
    loss: float = 0
    duplication: float = 0


FAIR = Weather()
FOUL = Weather(delay=(0.02, 1.0), loss=0.1, duplication=0.1)


class World:
    def __init__(self, seed=0, relays=4, weather=FAIR):
        self.time = NOON
        self.random = random.Random(seed)
        self.weather = weather
        self.relays = [SimulatedRelay(self, f"ws://127.0.0.1:{n + 1}") for n in range(relays)]
        self._agenda = []
        self._order = count()

    def later(self, seconds, work):
        entry = [self.time + seconds, next(self._order), work]
        heapq.heappush(self._agenda, entry)
        return lambda: entry.__setitem__(2, None)

    def wait(self, seconds, until=lambda: False):
        """Run for so long, or until something is true. Return whether it came true."""
        end = self.time + seconds
        while not until():
            if not self._agenda or self._agenda[0][0] > end:
                self.time = max(self.time, end)
                return False
            time, _, work = heapq.heappop(self._agenda)
            if work:
                self.time = max(self.time, time)
                work()
        return True


class Phone:
    """A device, its network and its cryptography, with a pool that is connecting."""

    def __init__(self, world, skew=0.0, relays=None):
        self.world = world
        self.relays = relays or world.relays
        self.skew = skew
        self.signatures_checked = 0
        self.seconds_to_verify = 0
        self.bytes_received = 0
        self.is_offline = False
        self.links = []
        self._asleep_since = None
        self._slept = 0
        self._overdue = []
        self._page = None
        self.key = new_key(self)
        self.load_page()

    def load_page(self):
        """Lose every timer and socket, as a reload does."""
        self._page = object()
        for link in self.links:
            link.close()
        self.pool = Pool([relay.url for relay in self.relays], self, self, self)
        self.pool.connect()

    def go_offline(self):
        self.is_offline = True
        for link in self.links:
            link.cut()

    def sleep(self):
        """Stop the timers and the monotonic clock. The sockets die without a word."""
        self._asleep_since = self.world.time
        for link in self.links:
            link.close()

    def wake(self):
        self._slept += self.world.time - self._asleep_since
        self._asleep_since = None
        while self._overdue:
            self._overdue.pop(0)()

    def now(self):
        return self.world.time + self.skew

    def monotonic(self):
        return self.world.time - NOON - self._slept

    def random_below(self, limit):
        return self.world.random.randrange(limit)

    def later(self, seconds, work):
        page, pending = self._page, [work]

        def ring():
            if self._asleep_since:
                self._overdue.append(ring)
            elif pending and page is self._page:
                pending.pop()()

        self.world.later(seconds, ring)
        return pending.clear

    def connect(self, url, listener):
        relay = next(relay for relay in self.world.relays if relay.url == url)
        self.links = [link for link in self.links if not link.is_closed]
        self.links.append(Link(self, relay, listener))
        return self.links[-1]

    def clock_error(self):
        return 0

    # These only look like cryptography. The tests against real relays use the real thing.

    def new_secret_key(self):
        return f"{self.world.random.getrandbits(255):064x}"

    def public_key(self, secret_key):
        return hashlib.sha256(secret_key.encode()).hexdigest()

    def sign(self, event, secret_key):
        return hashlib.sha512((self.public_key(secret_key) + event.id).encode()).hexdigest()

    def verify(self, event):
        self.signatures_checked += 1
        self.world.time += self.seconds_to_verify
        return event.sig == hashlib.sha512((event.pubkey + event.id).encode()).hexdigest()

    def seal(self, text, secret, then):
        sealed = self.public_key(secret)[:16] + base64.b64encode(text.encode()).decode()
        self.later(0.001, lambda: then(sealed))

    def unseal(self, sealed, secret, then):
        fits = sealed.startswith(self.public_key(secret)[:16])
        self.later(0.001, lambda: then(unsealed(sealed) if fits else ""))

    def seal_bytes(self, data, secret, then):
        sealed = self.public_key(secret)[:40] + base64.b64encode(data).decode()
        self.later(0.001, lambda: then(sealed))

    def unseal_bytes(self, sealed, secret, then):
        fits = sealed.startswith(self.public_key(secret)[:40])
        self.later(0.001, lambda: then(base64.b64decode(sealed[40:]) if fits else b""))


def unsealed(sealed):
    return base64.b64decode(sealed[16:]).decode()


class Link:
    """One socket. The weather falls on events; requests and answers keep their order."""

    def __init__(self, phone, relay, listener):
        self.phone, self.relay, self.listener = phone, relay, listener
        self.world = phone.world
        self.is_closed = False
        self.filters = {}
        self._requests = 0
        self._stalled_until = 0
        self.world.later(0.1, self._open)

    def send(self, text):
        frame = json.loads(text)
        if not self.is_closed:
            self.relay.received.append((self.world.time, self.phone, frame[0]))
            if frame[0] == "EVENT":
                self.relay.written.append((self.world.time, self.phone, frame[1]))
            self._carry(frame[0] == "EVENT", lambda: self._arrive(frame))

    def _arrive(self, frame):
        self._requests += frame[0] == "REQ"
        if self._requests <= self.relay.stalls_after:
            self.relay.hear(self, frame)
        else:
            self._stalled_until = max(self._stalled_until, self.world.time) + 6 * (
                frame[0] == "REQ"
            )
            self.world.later(
                self._stalled_until - self.world.time, lambda: self.relay.hear(self, frame)
            )

    def reply(self, *frame, is_live=False):
        self.reply_text(json.dumps(frame, separators=(",", ":")), is_live)

    def reply_text(self, text, is_live=False):
        def arrive():
            if not self.is_closed:
                self.phone.bytes_received += len(text)
                self.listener.heard(text)

        self._carry(is_live, arrive)

    def close(self):
        self.is_closed = True
        self.relay.links.pop(self, None)

    def cut(self):
        if not self.is_closed:
            self.close()
            self.listener.closed()

    def _open(self):
        if self.phone.is_offline or self.relay.is_down:
            self.cut()
        elif not (self.is_closed or self.relay.is_mute):
            self.relay.links[self] = None
            self.listener.opened()

    def _carry(self, is_exposed, arrive):
        weather, chance = self.world.weather, self.world.random
        if not is_exposed:
            self.world.later(weather.delay[0] + self.relay.lag, arrive)
        elif chance.random() >= weather.loss:
            for _ in range(1 + (chance.random() < weather.duplication)):
                self.world.later(chance.uniform(*weather.delay) + self.relay.lag, arrive)


class SimulatedRelay:
    """NIP-01, 09 and 45, less the checking of signatures. Its attributes give it faults."""

    def __init__(self, world, url):
        self.world, self.url = world, url
        self.links = {}
        self.stored = {}
        self.written = []  # (time, phone, event)
        self.received = []  # (time, phone, verb)
        self.most_subscriptions = 0  # that one link has had open
        self.is_down = self.is_mute = False
        self.notices = {}  # by verb: all that such a message gets
        self.lag = 0
        self.stalls_after = float("inf")  # so many requests; each then holds up its link for 6 s
        self.refusal = ""
        self.cap = 500
        self.cuts_answers = False  # at random, to as little as one event
        self.deleted_rows = []  # they take places in an answer, and are then left out
        self.ignores = set()  # fields of a filter, or "COUNT"
        self.until_is_exclusive = False
        self.deletes = True  # if not, it says yes to a deletion and forgets it

    def stop(self):
        self.is_down = True
        for link in [*self.links]:
            link.cut()

    def store(self, event):
        address = next((tag[1] for tag in event["tags"] if tag[0] == "d"), event["id"])
        place = f"{event['kind']}:{event['pubkey']}:{address}"
        if place in self.stored and _age(self.stored[place]) < _age(event):
            return False
        self.stored[place] = event
        return True

    def hear(self, link, frame):
        match frame:
            case _ if self.is_down or self.is_mute:
                pass
            case [verb, *_] if verb in self.notices:
                link.reply("NOTICE", self.notices[verb])
            case ["REQ" | "COUNT", name, filter] if _has_too_many_values(filter):
                link.reply("CLOSED", name, "error: too many tag values")
            case ["EVENT", event]:
                link.reply("OK", event["id"], not self.refusal, self.refusal)
                if not self.refusal:
                    self.publish(event)
            case ["REQ", name, filter]:
                link.filters[name] = filter
                self.most_subscriptions = max(self.most_subscriptions, len(link.filters))
                for event in self._answer(filter):
                    link.reply("EVENT", name, event)
                link.reply("EOSE", name)
            case ["COUNT", name, filter] if "COUNT" not in self.ignores:
                link.reply("COUNT", name, {"count": len(self._matching(filter))})
            case ["CLOSE", name]:
                link.filters.pop(name, None)

    def publish(self, event):
        if event["kind"] == 5:
            if self.deletes:
                self._delete(event)
                self._pass_on(event)
        elif event["kind"] < 30_000 or self.store(event):
            self._pass_on(event)

    def entries_of(self, player):
        """Return the content of a player's entries, by address."""
        return {
            event["tags"][0][1]: event["content"]
            for event in self.stored.values()
            if event["pubkey"] == player and event["kind"] != 5 and event["content"]
        }

    def _pass_on(self, event):
        for link in self.links:
            for name, filter in link.filters.items():
                if self._matches(filter, event):
                    link.reply("EVENT", name, event, is_live=True)

    def _answer(self, filter):
        limit = self.cap if "limit" in self.ignores else filter.get("limit", self.cap)
        deleted = [event for event in self.deleted_rows if self._matches(filter, event)]
        rows = sorted(self._matching(filter) + deleted, key=_age)[: min(limit, self.cap)]
        events = [event for event in rows if event not in deleted]
        if events and self.cuts_answers:
            del events[self.world.random.randint(1, len(events)) :]
        return events

    def _delete(self, deletion):
        named = {value for _, value in deletion["tags"]}
        self.stored = {
            place: event
            for place, event in self.stored.items()
            if event["pubkey"] != deletion["pubkey"]
            or (
                event["id"] not in named
                and not (place in named and event["created_at"] <= deletion["created_at"])
            )
        }
        self.store(deletion)

    def _matching(self, filter):
        filter = {name: set(each) if name[0] == "#" else each for name, each in filter.items()}
        return [event for event in self.stored.values() if self._matches(filter, event)]

    def _matches(self, filter, event):
        return (
            event["kind"] in filter["kinds"]
            and (
                "authors" in self.ignores
                or event["pubkey"] in filter.get("authors", [event["pubkey"]])
            )
            and (
                "until" in self.ignores
                or event["created_at"] + self.until_is_exclusive <= filter.get("until", 2**53)
            )
            and all(
                any(tag[0] == name[1] and tag[1] in filter[name] for tag in event["tags"])
                for name in filter
                if name[0] == "#" and name not in self.ignores
            )
        )


def _age(event):
    return -event["created_at"], event["id"]


def _has_too_many_values(filter):
    return any(len(each) > 100 for each in filter.values() if isinstance(each, list))
