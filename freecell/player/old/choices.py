"""Old settings, friends, and what online play kept."""

import re
from collections.abc import Iterator
from functools import partial

from freecell.documents import Document, field, items, read_json, write_json
from freecell.online.identity import checked_key
from freecell.online.invitations import format_hosting, parse_hosting
from freecell.online.outbox_format import format_outbox, parse_outbox
from freecell.player.following import FOLLOWED, FRIENDS, NICKNAMES
from freecell.player.old.conversion import Conversion, Old, Shelves, together
from freecell.player.online_records import (
    ENTRIES_WAIT,
    HOSTING,
    INVITING,
    KEYS,
    NAME,
    ONLINE,
    OUTBOX,
    PUBLISHED,
)
from freecell.player.settings import DEVICE_SETTINGS, collection_for
from freecell.store.records import shelved

_PUBLIC_KEY = re.compile(r"\b[0-9a-f]{64}\b")


def choices(old: Old) -> Iterator[Conversion]:
    for key, read in _READERS.items():
        yield from old.convert(key, partial(read, old))


def _settings(old: Old, key: str) -> Shelves:
    return together(
        old.choices(collection_for(name), {name: write_json(value)})
        for name, value in old.document(key).items()
        if name != "version" and name.isidentifier()
    )


def _friends(old: Old, key: str) -> Shelves:
    return old.choices(FRIENDS, dict.fromkeys(_PUBLIC_KEY.findall(old.texts[key]), FOLLOWED))


def _nicknames(old: Old, key: str) -> Shelves:
    names: Document = read_json(old.texts[key], dict, 100_000)
    players = filter(_PUBLIC_KEY.fullmatch, names)
    return old.choices(NICKNAMES, {player: write_json(names[player]) for player in players})


def _outbox(old: Old, key: str) -> Shelves:
    """Version 2 had no withdrawals. A player whose wins are out stays in the rankings."""
    fields = old.document(key, version=2)
    fields = _with_relays(fields) if fields["version"] == 1 else fields
    outbox = parse_outbox(write_json(fields | {"withdrawals": {}}))
    is_online = re.search(r'"online":\s*true', old.texts.get("settings", ""))
    is_ranked = is_online and outbox.is_publishing and outbox.receipts
    settings = dict.fromkeys(("rankings", "must_hear_of_rankings") if is_ranked else (), "true")
    state = {OUTBOX: format_outbox(outbox), ENTRIES_WAIT: "yes" * outbox.has_work}
    public = re.findall(r'"public":\s*"([0-9a-f]{64})"', old.texts.get("key", ""))
    addresses = frozenset([*outbox.receipts, *outbox.to_delete])
    published = shelved(PUBLISHED, ((each, addresses) for each in public if addresses))
    return old.choices(ONLINE, state) | old.choices(DEVICE_SETTINGS, settings) | published


def _with_relays(fields: Document) -> Document:
    """Version 1 did not tell the relays apart."""
    receipts, to_delete = field(fields, "receipts", dict), field(fields, "to_delete", dict)
    return fields | {
        "streak_ends": fields.get("streak_ends") or max(field(fields, "wins", dict), default=""),
        "relays": [],
        "known": [],
        "receipts": {address: [items(each, 4)[2], ""] for address, each in receipts.items()},
        "to_delete": dict.fromkeys(to_delete, ""),
        "deleted_at": None if to_delete else 0,
    }


def _key(old: Old, key: str) -> Shelves:
    fields = old.document(key)
    secret, public = checked_key(fields.get("secret"), fields.get("public"))
    return shelved(KEYS, [(public, frozenset([secret]))]) | old.choices(ONLINE, {NAME: public})


def _hosting(old: Old, key: str) -> Shelves:
    return old.choices(ONLINE, {HOSTING: format_hosting(parse_hosting(old.texts[key]))})


def _inviting(old: Old, _key: str) -> Shelves:
    return old.choices(ONLINE, {INVITING: "an old tab"})


# The outbox is read with the help of the settings and the key, so they go after it.
_READERS = {
    "friends": _friends,
    "nicknames": _nicknames,
    "outbox": _outbox,
    "settings": _settings,
    "key": _key,
    "hosting": _hosting,
    "inviting": _inviting,
    "entries-wait": lambda _old, _key: {},
}
