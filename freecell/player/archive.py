"""The moves of every finished game. They are bulky, so they are fetched when they are wanted."""

import re
from collections.abc import Callable, Sequence

from freecell.engine.deals import deal
from freecell.engine.errors import FreeCellError
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.lines import parse_line
from freecell.player.result import DELETED, Result
from freecell.store.collection import by_first
from freecell.store.kinds import ever
from freecell.store.records import Words
from freecell.store.store import Store

# A game that ended twice, as by Undo after a win, keeps both lines. Its result says which counts.
MOVES = ever(
    "moves",
    shelf=by_first(1),
    is_bulky=lambda _line: True,
    unless=DELETED,
    urgency=None,
    passes=True,
)

_ROW = re.compile(r"([0-9A-Z/]*),([1-8a-dh ]*)\.")


def archive_row(game: Game) -> str:
    """Return a game's layout, if it has no number, and its actions."""
    actions = " ".join(action.replace(" ", "") for action in game.written()[0])
    return f"{'' if game.number else format_layout(game.start)},{actions}."


class Archive:
    def __init__(self, store: Store) -> None:
        self._rows = Words(store, MOVES)

    def keep(self, id: str, game: Game) -> None:
        self._rows.add(id, archive_row(game))

    def fetch(self, results: Sequence[Result], then: Callable[[dict[str, Game]], None]) -> None:
        """Replay the games of some results. `then` gets, by id, those whose moves are kept."""

        def hear(rows: dict[str, frozenset[str]]) -> None:
            games = {}
            for result in results:
                replays = (_replayed(result, row) for row in sorted(rows.get(result.id, ())))
                if found := list(filter(None, replays)):
                    games[result.id] = max(found, key=lambda game: game.position.cards_home)
            then(games)

        self._rows.fetch((result.id for result in results), hear)


def _replayed(result: Result, row: str) -> Game | None:
    """Return None unless the row is a legal game of as many moves as the result says."""
    if not (match := _ROW.fullmatch(row)):
        return None
    layout, actions = match.groups()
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
