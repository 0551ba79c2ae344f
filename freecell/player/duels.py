"""A duel is one record, with two sides that only grow. Its game and its result come from it.

The record is the duel's stored form with a few more fields. Its secrets go once the player has
left it and nothing more can be learnt, and they never leave the device.
"""

from collections.abc import Iterator
from contextlib import suppress

from freecell.documents import Document, checked, field, items, read_json, write_json
from freecell.engine.errors import BadInputError, FreeCellError
from freecell.engine.game import Game
from freecell.engine.lines import parse_line
from freecell.player.modes import DUEL
from freecell.player.result import DELETED
from freecell.player.save import LAST_TIME, Save
from freecell.store.collection import Collection, by_first, later
from freecell.store.records import Records
from freecell.store.store import Store

SIDES = "mine", "theirs"
_PRIVATE = "pairing", "plan"
_LONGEST_RECORD = 40_000
_PLAYING = "playing"


def _parse(text: str) -> Document:
    record = read_json(text, dict, _LONGEST_RECORD)
    for side in SIDES:
        for value, kind in zip(items(record.get(side), 3), (str, str, int), strict=True):
            checked(value, kind)
    if max(field(record, "started", int), checked(record.get("ended", 0), int)) > LAST_TIME:
        raise ValueError(text)
    return _tidied(record)


def _format(record: Document) -> str:
    return write_json(dict(sorted(record.items())))


def _join(first: Document, second: Document) -> Document:
    def progress(name: str, record: Document) -> tuple[object, ...]:
        text = write_json(record[name])
        if name in SIDES:
            line, status, milliseconds = record[name]
            return status != _PLAYING, len(line), milliseconds, text
        return (-record[name],) if name == "ended" else (text,)

    joined = first | second
    for name in first.keys() & second.keys():
        if first[name] != second[name] and progress(name, first) > progress(name, second):
            joined[name] = first[name]
    return _tidied(joined)


def _tidied(record: Document) -> Document:
    return _public(record) if record.get("left") is record.get("settled") is True else record


def _public(record: Document) -> Document:
    return {name: value for name, value in record.items() if name not in _PRIVATE}


def _is_over(line: str) -> bool:
    return not any(f'"{name}":' in line for name in _PRIVATE)


def _outbound(line: str) -> str:
    if _is_over(line):
        return line
    id, _space, text = line.partition(" ")
    with suppress(BadInputError, ValueError):
        if (record := _parse(text))["mine"][1] != _PLAYING:
            return f"{id} {_format(_public(record))}"
    return ""


DUELS = Collection(
    "duels",
    _parse,
    _format,
    _join,
    shelf=by_first(2),
    is_bulky=_is_over,
    unless=DELETED,
    outbound=_outbound,
    urgency=later,
    changes_in_play=True,
)


class Duels:
    def __init__(self, store: Store) -> None:
        self.records = Records(store, DUELS)

    def open(self) -> dict[str, Document]:
        """Return, by id, the duels that can still be played or settled. The newest is first."""
        found = [(id, record) for id, record in self.records.items() if is_open(record)]
        return dict(sorted(found, key=lambda each: -each[1]["started"]))

    def game(self, id: str) -> Save | None:
        """Return a duel's game, until the player has left it."""
        record = self.records.get(id)
        return game_of(id, record) if record and is_open(record) and "left" not in record else None

    def games(self) -> Iterator[Save]:
        return filter(None, map(self.game, self.open()))


def is_open(record: Document) -> bool:
    return any(name in record for name in _PRIVATE)


def game_of(id: str, record: Document) -> Save | None:
    line, _status, milliseconds = record["mine"]
    try:
        game = Game.numbered(field(record, "deal", int))
        game = Game.of_line(game.start, game.number, parse_line(line))
    except FreeCellError:
        return None
    save = Save(id, game, record["started"], DUEL)
    save.begun, save.milliseconds = True, milliseconds
    return save
