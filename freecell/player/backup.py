"""Everything that a player keeps, as one text that another device can merge in."""

import json
import re
from binascii import crc32
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from freecell.documents import Document, checked, field, read_document
from freecell.engine.errors import BadInputError
from freecell.language import _
from freecell.online.identity import Key, format_key, parse_key, parse_public_key
from freecell.online.outbox import Outbox
from freecell.online.outbox_format import format_outbox, parse_outbox
from freecell.player import challenges
from freecell.player.archive import is_row, move_count
from freecell.player.coach_notes import HINT_ROW, CoachNotes
from freecell.player.daily import parse_date
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile
from freecell.player.result import Result, format_result, id_in, parse_result
from freecell.player.save import ID_PATTERN, LAST_TIME, Save, format_save, parse_save
from freecell.player.saves import Saves

VERSION = 1
MOST_BYTES = 20 * 2**20
_KIND = "FreeCell backup"
_OPTIONAL: Document = {
    "helped": [],
    "deleted": [],
    "challenges": [],
    "counted_from": 0,
    "nicknames": {},
    "lessons": {},
    "hints": [],
}


class Backup(NamedTuple):
    results: list[Result]
    moves: dict[str, str]  # rows of the archive, by id
    games: list[Save]
    revealed: list[date]
    settings: Document
    key: Key | None
    friends: list[str]
    nicknames: dict[str, str]
    outbox: Outbox
    helped: list[str]
    deleted: list[str]
    challenges: list[str]
    counted_from: int
    lessons: Document
    hints: list[str]


class Gained(NamedTuple):
    """What reached the lasting store."""

    results: int
    games: int
    lessons: int
    is_whole: bool  # if not, the rest waits in memory for room


def too_large() -> BadInputError:
    return BadInputError(_("That file is over 20 MB, so it is not a FreeCell backup."))


def looks_like_backup(text: str) -> bool:
    return _KIND in text


def write_backup(profile: Profile) -> str:
    online = OnlineStore(profile.storage)
    key = online.key()
    content = {
        "results": [format_result(result) for result in profile.results],
        "moves": list(profile.archive.rows().values()),
        "games": list(map(format_save, _games_in_progress(profile))),
        "revealed": list(map(str, profile.revealed.dates())),
        "settings": profile.preferences.chosen(),
        "key": format_key(key) if key else "",
        "friends": online.following.players(),
        "nicknames": online.following.nicknames(),
        "outbox": format_outbox(_without_relays(online.outbox())),
        "helped": profile.helped.fingerprints.all(),
        "deleted": profile.results.deleted.all(),
        "challenges": profile.challenges.words.all(),
        "counted_from": profile.results.counted_from(),
        "lessons": profile.lessons.all(),
        "hints": CoachNotes(profile.storage).hint_rows(),
    }
    document = {"kind": _KIND, "version": VERSION, "check": _check(content), "content": content}
    return json.dumps(document, indent=0)


def read_backup(text: str) -> Backup:
    """Read and check all of a backup, or raise `BadInputError`."""
    if len(text) > MOST_BYTES:
        raise too_large()
    # Mail and chat programs put text around it, and no-break spaces in it.
    text = text[text.find("{") : text.rfind("}") + 1 or None].replace("\xa0", " ")
    if _KIND not in text:
        raise BadInputError(_("That is not a FreeCell backup."))
    try:
        document = read_document(text, version=VERSION, longest=MOST_BYTES)
        content = field(document, "content", dict)
        if field(document, "check", int) != _check(content):
            raise BadInputError(_("It has been altered or damaged."))
        return _parsed(content)
    except BadInputError as error:
        message = _("That backup cannot be read. {reason}")
        raise BadInputError(message.format(reason=error)) from None


def restore(profile: Profile, backup: Backup) -> Gained:
    """Merge a backup in, the most precious parts first. Doing it again changes nothing."""
    results, saves = profile.results, profile.saves
    profile.delete(backup.deleted)
    known = results.ids()
    kept = results.add(backup.results)
    # A fresh start made elsewhere must not hide games that only this device knows.
    if backup.counted_from > results.counted_from() and known <= {each.id for each in kept}:
        results.count_from(backup.counted_from)
    profile.helped.fingerprints.add(backup.helped)
    profile.challenges.words.add(backup.challenges)
    profile.revealed.add(backup.revealed)
    stars = profile.lessons.all()
    profile.lessons.adopt(backup.lessons)
    new_lessons = len(profile.lessons.all().items() - stars.items())
    profile.preferences.adopt(backup.settings)
    _restore_online(OnlineStore(profile.storage), backup)
    new_games = sum(map(saves.is_written, _merge_games(saves, backup.games)))
    rows = ((result, backup.moves.get(result.id)) for result in kept)
    profile.archive.keep((each, row) for each, row in rows if row and move_count(row) == each.moves)
    CoachNotes(profile.storage).adopt_hints(backup.hints)
    new_results = sum(result.id not in known and results.is_written(result) for result in kept)
    return Gained(new_results, new_games, new_lessons, is_whole=not profile.storage.is_failing)


def _restore_online(online: OnlineStore, backup: Backup) -> None:
    """Take the backup's key, unless this device has already published under its own."""
    online.following.follow(backup.friends)
    online.following.adopt_nicknames(backup.nicknames)
    here = online.outbox()
    if backup.key and backup.key != online.key() and not (here.receipts or here.to_delete):
        online.keep_key(backup.key)
        online.keep_outbox(backup.outbox)


def _without_relays(outbox: Outbox) -> Outbox:
    """A backup never chooses a server for the game to connect to."""
    outbox.forget_relays()
    return outbox


def _merge_games(saves: Saves, games: list[Save]) -> list[Save]:
    """Return those that brought something new. One that can be taken back is still here."""
    on_table = saves.last_on_table()
    held = on_table.replaced if on_table else None
    absent = (save for save in games if not (held and held.id == save.id and held.includes(save)))
    return list(filter(None, (saves.merge(save) for save in absent if save.begun)))


def _games_in_progress(profile: Profile) -> Iterator[Save]:
    """A game that can still be taken back travels as one of its own."""
    for save in profile.saves.all():
        replaced, save.replaced = save.replaced, None
        if not save.mode.is_race:
            yield save
        if replaced:
            yield replaced


def _parsed(content: Document) -> Backup:
    content = _OPTIONAL | content
    results, moves = list(map(parse_result, _texts(content, "results"))), _texts(content, "moves")
    if None in results or not all(map(is_row, moves)):
        raise BadInputError(_("One of its results is garbled."))
    return Backup(
        list(filter(None, results)),
        {id_in(row): row for row in moves},
        [parse_save(text) for text in _texts(content, "games")],
        [parse_date(text) for text in _texts(content, "revealed")],
        field(content, "settings", dict),
        parse_key(content["key"]) if field(content, "key", str) else None,
        [parse_public_key(text) for text in _texts(content, "friends")],
        {key: checked(name, str) for key, name in field(content, "nicknames", dict).items()},
        _without_relays(parse_outbox(field(content, "outbox", str))),
        _words(content, "helped", ID_PATTERN),
        _words(content, "deleted", ID_PATTERN),
        _words(content, "challenges", challenges.WORD),
        min(field(content, "counted_from", int), LAST_TIME),
        field(content, "lessons", dict),
        _words(content, "hints", HINT_ROW),
    )


def _texts(content: Document, name: str) -> list[str]:
    texts = field(content, name, list)
    if not all(isinstance(text, str) for text in texts):
        raise BadInputError(_("Its '{name}' is missing or wrong.").format(name=name))
    return texts


def _words(content: Document, name: str, pattern: str) -> list[str]:
    return [text for text in _texts(content, name) if re.fullmatch(pattern, text)]


def _check(content: Document) -> int:
    """Only the content counts, and not how an editor or a mail program has spaced it."""
    return crc32(json.dumps(content, sort_keys=True, separators=(",", ":")).encode())
