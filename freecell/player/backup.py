"""Everything that a player keeps, as one text that another device can merge in."""

import json
from binascii import crc32
from datetime import date
from typing import NamedTuple

from freecell.documents import Document, field, read_document
from freecell.engine.errors import BadInputError
from freecell.online.identity import Key, format_key, parse_key, parse_public_key
from freecell.online.outbox import Outbox, format_outbox, parse_outbox
from freecell.player.archive import is_row, move_count, row_id
from freecell.player.daily import parse_date
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile
from freecell.player.results import Result, format_result, parse_result
from freecell.player.save import Mode, Save, format_save, parse_save

VERSION = 1
MOST_BYTES = 20 * 2**20
TOO_LARGE = "That file is over 20 MB, so it is not a FreeCell backup."
_KIND = "FreeCell backup"


class Backup(NamedTuple):
    results: list[Result]
    moves: dict[str, str]  # rows of the archive, by id
    games: list[Save]
    revealed: list[date]
    settings: Document
    key: Key | None
    friends: list[str]
    outbox: Outbox


class Gained(NamedTuple):
    results: int
    games: list[Save]


def write_backup(profile: Profile) -> str:
    online = OnlineStore(profile.storage)
    key = online.key()
    content = {
        "results": [format_result(result) for result in profile.results],
        "moves": list(profile.archive.rows().values()),
        "games": [format_save(save) for save in profile.saves.all() if save.mode is not Mode.DUEL],
        "revealed": list(map(str, profile.revealed.dates())),
        "settings": profile.preferences.changed(),
        "key": format_key(key) if key else "",
        "friends": online.friends(),
        "outbox": format_outbox(online.outbox()),
    }
    document = {"kind": _KIND, "version": VERSION, "check": _check(content), "content": content}
    return json.dumps(document, indent=0)


def read_backup(text: str) -> Backup:
    """Read and check all of a backup, or raise `BadInputError`."""
    if len(text) > MOST_BYTES:
        raise BadInputError(TOO_LARGE)
    # Mail and chat programs put text around it, and no-break spaces in it.
    text = text[text.find("{") : text.rfind("}") + 1 or None].replace("\xa0", " ")
    if _KIND not in text:
        raise BadInputError("That is not a FreeCell backup.")
    try:
        document = read_document(text, version=VERSION, longest=MOST_BYTES)
        content = field(document, "content", dict)
        if field(document, "check", int) != _check(content):
            raise BadInputError("It has been altered or damaged.")
        return _parsed(content)
    except BadInputError as error:
        reason = str(error)
        raise BadInputError(
            f"That backup cannot be read: {reason[0].lower()}{reason[1:]}"
        ) from None


def restore(profile: Profile, backup: Backup) -> Gained:
    """Merge a backup in. Doing it again changes nothing."""
    before = profile.results.count()
    kept = profile.results.add(backup.results)
    rows = ((result, backup.moves.get(result.id)) for result in kept)
    profile.archive.keep((each, row) for each, row in rows if row and move_count(row) == each.moves)
    profile.revealed.add(backup.revealed)
    profile.preferences.adopt(backup.settings)
    _restore_online(OnlineStore(profile.storage), backup)
    games = _games_to_take(profile, backup)
    for save in games:
        profile.saves.store(save)
    return Gained(profile.results.count() - before, games)


def _restore_online(online: OnlineStore, backup: Backup) -> None:
    """Take the backup's key, unless this device has already published under its own."""
    if backup.friends:
        online.keep_friends([*online.friends(), *backup.friends])
    here = online.outbox()
    if backup.key and backup.key != online.key() and not (here.receipts or here.to_delete):
        online.keep_key(backup.key)
        online.keep_outbox(backup.outbox)


def _games_to_take(profile: Profile, backup: Backup) -> list[Save]:
    """Those in progress that have not ended, or been played for longer, on this device."""
    played = {save.id: save.milliseconds for save in profile.saves.all()}
    return [
        save
        for save in backup.games
        if save.begun
        and save.milliseconds > played.get(save.id, -1)
        and not profile.results.of_save(save)
    ]


def _parsed(content: Document) -> Backup:
    results, moves = list(map(parse_result, _texts(content, "results"))), _texts(content, "moves")
    if None in results or not all(map(is_row, moves)):
        raise BadInputError("One of its results is garbled.")
    return Backup(
        list(filter(None, results)),
        {row_id(row): row for row in moves},
        [parse_save(text) for text in _texts(content, "games")],
        [parse_date(text) for text in _texts(content, "revealed")],
        field(content, "settings", dict),
        parse_key(content["key"]) if field(content, "key", str) else None,
        [parse_public_key(text) for text in _texts(content, "friends")],
        parse_outbox(field(content, "outbox", str)),
    )


def _texts(content: Document, name: str) -> list[str]:
    texts = field(content, name, list)
    if not all(isinstance(text, str) for text in texts):
        raise BadInputError(f"Its '{name}' is wrong.")
    return texts


def _check(content: Document) -> int:
    """Only the content counts, and not how an editor or a mail program has spaced it."""
    return crc32(json.dumps(content, sort_keys=True, separators=(",", ":")).encode())
