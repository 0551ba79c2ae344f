"""Nostr's signed events, and the filters that ask for them (NIP-01)."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from freecell.documents import Document, checked, field, hexadecimal, write_json
from freecell.engine.errors import BadInputError

Tags: TypeAlias = tuple[tuple[str, ...], ...]

PROTOCOL = "fc1"  # begins every tag, so that a later protocol can share the relays
LONGEST_CONTENT = 4000
LONGEST_SYNC_CONTENT = 15_000
MOST_TAG_VALUES = 100  # in a filter; khatru's SQL stores refuse more
FURTHEST_AHEAD = 900  # seconds; strfry and nostream refuse an event dated later

DELETION = 5
LOBBY = 24852  # passed on, and not stored
DAILY = 34852  # from here on, a relay keeps each author's newest for each `d` tag
DUEL = 34853
LEADERBOARD = 34854
SYNC = 34855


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
    if len(content) > (LONGEST_SYNC_CONTENT if fields.get("kind") == SYNC else LONGEST_CONTENT):
        raise BadInputError("Its content is too long.")
    author, time = hexadecimal(fields.get("pubkey"), 64), field(fields, "created_at", int)
    event = unsigned(author, time, field(fields, "kind", int), tags, content)
    if fields.get("id") != event.id:
        raise BadInputError("Its id is not its hash.")
    return event._replace(sig=hexadecimal(fields.get("sig"), 128))


class Filter(NamedTuple):
    """Asks for events of these kinds that have any of the topics as a tag, newest first."""

    kinds: Collection[int]
    topics: Collection[str]  # any or none, if empty
    authors: Collection[str] = ()  # anyone, if empty
    limit: int | None = None
    until: int | None = None
    tag: str = "t"

    def in_parts(self) -> list["Filter"]:
        """Return filters that every relay takes, and that together ask the same."""
        topics = list(self.topics)
        starts = range(0, len(topics) or 1, MOST_TAG_VALUES)
        return [self._replace(topics=topics[start : start + MOST_TAG_VALUES]) for start in starts]

    def on_the_wire(self) -> Document:
        fields = {
            "kinds": list(self.kinds),
            f"#{self.tag}": list(self.topics) or None,
            "authors": list(self.authors) or None,
            "limit": self.limit,
            "until": self.until,
        }
        return {name: value for name, value in fields.items() if value is not None}

    def reaches(self, time: int) -> bool:
        return self.until is None or time <= self.until

    def matches(self, event: Event) -> bool:
        return (
            event.kind in self.kinds
            and (not self.authors or event.pubkey in self.authors)
            and self.reaches(event.created_at)
            and (not self.topics or any(each in self.topics for each in event.tagged(self.tag)))
        )
