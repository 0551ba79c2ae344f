"""Nostr's signed events, and the filters that ask for them (NIP-01)."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from freecell.documents import Document, checked, field, hexadecimal, write_json
from freecell.engine.errors import BadInputError

Tags: TypeAlias = tuple[tuple[str, ...], ...]

PROTOCOL = "fc1"  # begins every tag, so that a later protocol can share the relays
LONGEST_CONTENT = 4000

DELETION = 5
LOBBY = 24852  # passed on, and not stored
DAILY = 34852  # from here on, a relay keeps each author's newest for each `d` tag
DUEL = 34853
LEADERBOARD = 34854


class Event(NamedTuple):
    id: str
    pubkey: str
    created_at: int
    kind: int
    tags: Tags
    content: str
    sig: str = ""

    def tagged(self, name: str) -> list[str]:
        return [tag[1] for tag in self.tags if len(tag) > 1 and tag[0] == name]


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def unsigned(pubkey: str, created_at: int, kind: int, tags: Tags, content: str) -> Event:
    fields = (pubkey, created_at, kind, tags, content)
    return Event(digest(write_json([0, *fields])), *fields)


def parse_event(value: object) -> Event:
    """Return an event whose id is the hash of its fields. Its signature is still unchecked."""
    fields = checked(value, dict)
    content = field(fields, "content", str)
    tags = tuple(tuple(checked(tag, list)) for tag in field(fields, "tags", list))
    words = [content, *(word for tag in tags for word in tag)]
    # We write nothing but ASCII, on which every JSON writer agrees.
    if not all(type(word) is str and word.isascii() for word in words):
        raise BadInputError("It holds something other than plain text.")
    if len(content) > LONGEST_CONTENT:
        raise BadInputError("Its content is too long.")
    author, time = hexadecimal(fields.get("pubkey"), 64), field(fields, "created_at", int)
    event = unsigned(author, time, field(fields, "kind", int), tags, content)
    if fields.get("id") != event.id:
        raise BadInputError("Its id is not its hash.")
    return event._replace(sig=hexadecimal(fields.get("sig"), 128))


class Filter(NamedTuple):
    """Asks for events of one kind that have any of the `t` tags, newest first."""

    kind: int
    topics: Collection[str]
    authors: Collection[str] = ()  # anyone, if empty
    limit: int | None = None
    until: int | None = None

    def on_the_wire(self) -> Document:
        fields = {
            "kinds": [self.kind],
            "#t": list(self.topics),
            "authors": list(self.authors) or None,
            "limit": self.limit,
            "until": self.until,
        }
        return {name: value for name, value in fields.items() if value is not None}

    def matches(self, event: Event) -> bool:
        return (
            event.kind == self.kind
            and (not self.authors or event.pubkey in self.authors)
            and (self.until is None or event.created_at <= self.until)
            and any(topic in self.topics for topic in event.tagged("t"))
        )
