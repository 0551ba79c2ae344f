"""A ranking as it is shown, and as it is stored for when the device is offline."""

from typing import NamedTuple

from freecell.documents import checked, field, hexadecimal, items, read_document, write_json
from freecell.engine.lines import parse_line
from freecell.online.contests import Entry
from freecell.online.outbox import Holding

_VERSION = 1
_LONGEST_TEXT = 250_000


class Figure(NamedTuple):
    number: int
    is_estimate: bool


class Row(NamedTuple):
    rank: int  # equal scores share one
    entry: Entry


class Leaderboard(NamedTuple):
    rows: tuple[Row, ...]
    more: int  # about how many players have no row
    players: Figure
    place: Figure | None  # the player's own, if a relay has served an entry of theirs
    fetched_at: int  # Unix seconds
    own: Holding | None = None  # of the player's best entry, if they publish one; never stored


def format_leaderboard(leaderboard: Leaderboard) -> str:
    fields = leaderboard._asdict()
    del fields["own"]
    return write_json({"version": _VERSION, **fields})


def parse_leaderboard(text: str) -> Leaderboard:
    """Its entries were checked before this device stored them, and are not replayed again."""
    fields = read_document(text, version=_VERSION, longest=_LONGEST_TEXT)
    return Leaderboard(
        tuple(map(_row, field(fields, "rows", list))),
        field(fields, "more", int),
        _figure(fields.get("players")),
        None if fields.get("place") is None else _figure(fields["place"]),
        field(fields, "fetched_at", int),
    )


def _figure(value: object) -> Figure:
    number, is_estimate = items(value, 2)
    return Figure(checked(number, int), checked(is_estimate, bool))


def _row(value: object) -> Row:
    rank, entry = items(value, 2)
    player, *numbers, is_claim, line = items(entry, 6)
    score, moves, days = (checked(number, int) for number in numbers)
    parse_line(checked(line, str))
    entry = Entry(hexadecimal(player, 64), score, moves, days, checked(is_claim, bool), line)
    return Row(checked(rank, int), entry)
