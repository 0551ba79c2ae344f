"""Why a position is lost, by a search that uses only the engine and prunes nothing."""

from freecell.engine.cards import DECK
from freecell.engine.position import Position
from freecell.engine.rules import legal_moves, play
from freecell.solver.losses import Why


def naive_why(start: Position, most_positions: int) -> Why | None:
    """Return None if more positions than that are within reach."""
    waiting, seen = [start], {start.key()}
    covered, most_home = set(DECK), 0
    while waiting:
        position = waiting.pop()
        covered &= {card for column in position.columns for card in column[:-1]}
        most_home = max(most_home, position.cards_home)
        for move in legal_moves(position):
            after = play(position, move)
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
        if len(seen) > most_positions:
            return None
    return Why(tuple(sorted(covered)), most_home)
