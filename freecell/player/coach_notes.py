"""What the coach remembers of a deal after its page has gone: its best line, and the hints given.

Each key holds a row for each start, the latest last. A row is the start's name, a space and a note.
"""

from base64 import b64encode
from binascii import crc32
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise

from freecell.engine.errors import BadInputError
from freecell.engine.game import Action
from freecell.engine.lines import format_line, parse_line, replay_line
from freecell.engine.notation import format_rules
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.player.storage import Storage
from freecell.solver.verdicts import Line

_LINES, _HINTS = "coach-lines", "coach-hints"
# In characters: about 40 lines, and 200 deals won wholly by hints or 2,000 with two hints each.
_ROOM = {_LINES: 8_000, _HINTS: 48_000}
_MARK_LENGTH = 4
_MOST_HINTS = 500  # for one start
HINT_ROW = rf"\w{{10}} (?:[A-Za-z0-9+/]{{{_MARK_LENGTH}}}){{1,{_MOST_HINTS}}}"


class CoachNotes:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def line(self, start: Position) -> Line | None:
        """Return the best line kept for a start, once it has been played to a win."""
        return _winning(start, self._note(_LINES, start))

    def keep_line(self, start: Position, line: Line) -> None:
        def shorter(note: str) -> str:
            kept = _winning(start, note) if len(note) <= 2 * len(line) else None
            return note if kept else format_line(line)

        self._edit(_LINES, start, shorter)

    def note_hint(self, start: Position, before: Position, after: Position) -> None:
        """Note that a winning hint led from one position to the other, with any automatic cards."""
        mark = _mark(before.key(), after.key())
        self._edit(_HINTS, start, lambda note: _joined(note, mark))

    def hint_rows(self) -> list[str]:
        return (self._storage.get(_HINTS) or "").splitlines()[1:]

    def adopt_hints(self, rows: Iterable[str]) -> None:
        """Merge in another device's rows. If some must go, this device's stay."""
        notes: dict[str, str] = {}
        for row in (*rows, *self.hint_rows()):
            name, _, note = row.partition(" ")
            notes[name] = _joined(notes.pop(name, ""), note)
        if notes:
            self._keep(_HINTS, "".join(f"\n{name} {note}" for name, note in notes.items()))

    def hinted(self, start: Position, actions: Sequence[Action]) -> frozenset[int]:
        """Return the 1-based numbers of the actions that a hint has given."""
        if not (marks := set(_marks(self._note(_HINTS, start)))):
            return frozenset()
        keys = (position.key() for position in accumulate(actions, replay, initial=start))
        return frozenset(n for n, pair in enumerate(pairwise(keys), 1) if _mark(*pair) in marks)

    def _note(self, key: str, start: Position) -> str:
        return _split(self._storage.get(key) or "", _name(start))[0]

    def _edit(self, key: str, start: Position, change: Callable[[str], str]) -> None:
        name = _name(start)
        note, others = _split(self._storage.get(key) or "", name)
        self._keep(key, f"{others}\n{name} {change(note)}")

    def _keep(self, key: str, rows: str) -> None:
        latest = rows[max(0, rows.find("\n", max(0, len(rows) - _ROOM[key]))) :]
        # A note can be lost, so one that finds no room is no cause for a warning.
        self._storage.cache(key, latest)


def _split(text: str, name: str) -> tuple[str, str]:
    """Return a start's note, and the text without its row."""
    earlier, _, rest = text.partition(f"\n{name} ")
    note, newline, later = rest.partition("\n")
    return note, earlier + newline + later


def _winning(start: Position, note: str) -> Line | None:
    try:
        return parse_line(note) if replay_line(start, note).is_won else None
    except BadInputError:
        return None


def _name(start: Position) -> str:
    # Unlike a key, this tells apart two orders of the same columns, whose moves are not the same.
    piles = b"\xff".join(bytes(start.pile(place)) for place in start.places)
    return f"{format_rules(start.rules)}{crc32(piles):08x}"


def _mark(before: bytes, after: bytes) -> str:
    return b64encode(crc32(before + after).to_bytes(4)[:3]).decode()


def _joined(earlier: str, later: str) -> str:
    """Return the latest marks of two notes, once each."""
    latest_first = list(dict.fromkeys(reversed(_marks(earlier) + _marks(later))))
    return "".join(reversed(latest_first[:_MOST_HINTS]))


def _marks(note: str) -> list[str]:
    return [note[at : at + _MARK_LENGTH] for at in range(0, len(note), _MARK_LENGTH)]
