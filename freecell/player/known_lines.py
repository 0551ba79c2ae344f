"""A cache of the best win found for each recent start: a row each, the latest last."""

from freecell.engine.errors import BadInputError
from freecell.engine.lines import format_line, parse_line, replay_line
from freecell.engine.position import Position
from freecell.player.hints_given import start_name
from freecell.solver.verdicts import Line
from freecell.store.cache import Cache

_KEY = "coach-lines"
_ROOM = 8_000  # characters: about 40 lines


class KnownLines:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def get(self, start: Position) -> Line | None:
        """Return the best line kept for a start, once it has been played to a win."""
        return _winning(start, self._split(start)[0])

    def keep(self, start: Position, line: Line) -> None:
        kept, others = self._split(start)
        is_as_good = len(kept) <= 2 * len(line) and _winning(start, kept)
        rows = f"{others}\n{start_name(start)} {kept if is_as_good else format_line(line)}"
        self._cache.set(_KEY, rows[max(0, rows.find("\n", max(0, len(rows) - _ROOM))) :])

    def _split(self, start: Position) -> tuple[str, str]:
        """Return a start's line, and the text without its row."""
        earlier, _, rest = self._cache.get(_KEY).partition(f"\n{start_name(start)} ")
        line, newline, later = rest.partition("\n")
        return line, earlier + newline + later


def _winning(start: Position, line: str) -> Line | None:
    try:
        return parse_line(line) if replay_line(start, line).is_won else None
    except BadInputError:
        return None
