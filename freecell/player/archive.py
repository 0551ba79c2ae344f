"""The moves of finished games. To fit ten years in the store, only some are kept: the last
500 games, and the best win of each date of the Daily."""

import re
from collections.abc import Iterable, Mapping

from freecell.engine.deals import deal
from freecell.engine.errors import FreeCellError
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.lines import parse_line
from freecell.player.dailies import standing
from freecell.player.results import WON, Result
from freecell.player.save import ID_PATTERN
from freecell.player.storage import Storage

RECENT_GAMES = 500
LONGEST_ROW = 4000  # about 1,500 moves: one marathon must not crowd out the results
_MOVES = "moves."
_RECENT = _MOVES + "recent"
_ROW = re.compile(rf"1,({ID_PATTERN}),([0-9A-Z/]*),([1-8a-dh ]*)\.")


def archive_row(id: str, game: Game) -> str:
    """Return a game's id, its layout if it has no number, and its actions."""
    actions = " ".join(action.replace(" ", "") for action in game.written()[0])
    return f"1,{id},{'' if game.number else format_layout(game.start)},{actions}."


def row_id(row: str) -> str:
    return row[2:10]


def is_row(row: str) -> bool:
    return bool(_ROW.fullmatch(row))


class Archive:
    """Each line of a key is a tag, a space, and a row. The tag decides which lines are kept."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def keep(self, games: Iterable[tuple[Result, str]]) -> None:
        """Store the row of each result, dropping the rows that it outranks."""
        arrivals: dict[str, list[str]] = {}
        for result, row in games:
            if len(row) <= LONGEST_ROW:
                arrivals.setdefault(_RECENT, []).append(f"{result.ended:011} {row}")
            if result.date and result.outcome == WON and len(row) <= LONGEST_ROW:
                is_flawed, moves = standing(result)
                tag = f"{result.date[8:]}{is_flawed:d}{moves:04}"
                arrivals.setdefault(_MOVES + result.date[:7], []).append(f"{tag} {row}")
        for key, new in arrivals.items():
            lines = sorted({row_id(_row(line)): line for line in self._lines(key) + new}.values())
            best_of_day = {line[:2]: line for line in reversed(lines)}
            kept = lines[-RECENT_GAMES:] if key == _RECENT else sorted(best_of_day.values())
            self._storage.set(key, "\n".join(kept))

    def game_of(self, result: Result) -> Game | None:
        """Replay a result's game, or return None if its moves are gone."""
        keys = [_RECENT, _MOVES + result.date[:7]]
        rows = (_row(line) for key in keys for line in self._lines(key))
        games = (replayed(result, row) for row in rows if row_id(row) == result.id)
        return next(filter(None, games), None)

    def rows(self) -> Mapping[str, str]:
        """Return every row, by its game's id."""
        keys = self._storage.starting_with(_MOVES)
        rows = (_row(line) for key in keys for line in self._lines(key))
        return {row_id(row): row for row in rows if is_row(row)}

    def _lines(self, key: str) -> list[str]:
        return (self._storage.get(key) or "").splitlines()


def move_count(row: str) -> int:
    return len(row.rpartition(",")[2].replace(" ", "")) // 2


def replayed(result: Result, row: str) -> Game | None:
    """Return None unless the row is a legal game that ends as the result says."""
    if not (match := _ROW.fullmatch(row)):
        return None
    _, layout, actions = match.groups()
    try:
        start = (
            deal(result.deal, result.rules) if result.deal else parse_layout(layout, result.rules)
        )
        game = Game(start, result.deal or None)
        for action in actions.split():
            game.record(parse_line(action))
    except FreeCellError:
        return None
    return game if game.move_count == result.moves else None


def _row(line: str) -> str:
    return line.partition(" ")[2]
