"""The simple hint: a sensible next move, with no promise that it wins."""

from collections.abc import Iterator

from freecell.engine.autoplay import is_safe
from freecell.engine.cards import rank
from freecell.engine.game import Game, action_for
from freecell.engine.position import CELLS, COLUMNS, HOME, Position
from freecell.engine.rules import (
    Move,
    can_go_home,
    exposed_run,
    fitting_cards,
    replay,
    run_capacity,
)


def simple_hint(game: Game, *, autoplay: bool, runs: bool = True) -> Move | None:
    """Return a foundation move, else a build, else a move to a free spot.

    The move never leads to a position that this game has been in. None means that no
    other move is left.
    """
    position = game.position
    candidates = (
        *_foundation_moves(position),
        *_builds(position, runs),
        *_free_spot_moves(position),
    )
    for move in candidates:
        if not game.has_been_in(replay(position, action_for(position, move, autoplay=autoplay))):
            return move
    return None


def _foundation_moves(position: Position) -> list[Move]:
    exposed = {place: pile[-1] for place in position.places if (pile := position.pile(place))}
    ready = [place for place, card in exposed.items() if can_go_home(position, card)]
    ready.sort(key=lambda place: (not is_safe(position, exposed[place]), exposed[place]))
    return [Move(place, HOME) for place in ready]


def _builds(position: Position, runs: bool) -> list[Move]:
    """Those that free a cell come first, and those that only split a run come last."""
    room = run_capacity(position) if runs else 1
    moves = [
        Move(source, to, cards)
        for source in position.places
        for to in COLUMNS
        if 0 < (cards := fitting_cards(position, source, to)) <= room
    ]
    return sorted(
        moves,
        key=lambda move: (
            move.source not in CELLS,
            move.cards < len(exposed_run(position, move.source)),
        ),
    )


def _free_spot_moves(position: Position) -> Iterator[Move]:
    """Those that dig toward the lowest, nearest card come first."""

    def digging(source: str) -> int:
        buried = reversed(position.pile(source)[:-1])
        return min((2 * rank(card) + depth for depth, card in enumerate(buried)), default=99)

    sources = sorted((place for place in position.places if position.pile(place)), key=digging)
    for to in position.empty(CELLS)[:1] + position.empty(COLUMNS)[:1]:
        yield from (Move(source, to) for source in sources)
