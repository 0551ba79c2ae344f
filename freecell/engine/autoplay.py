"""Cards that can go home without the player's thought."""

from collections.abc import Iterator
from itertools import pairwise

from freecell.engine.cards import Card, is_red, rank
from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move, can_go_home, play


def is_safe(position: Position, card: Card) -> bool:
    """Return whether no card still in play could need this one to lie on."""
    # Built by suit, the only card that could lie on it is home before it.
    if rank(card) <= 2 or position.bakers:
        return True
    clubs, diamonds, hearts, spades = position.foundations
    other_colour = min(clubs, spades) if is_red(card) else min(diamonds, hearts)
    return other_colour >= rank(card) - 1


def safe_moves(position: Position) -> Iterator[Move]:
    """Yield moves that send safe cards home, lowest first, until none is left."""
    while ready := [
        (pile[-1], place)
        for place in position.places
        if (pile := position.pile(place))
        and can_go_home(position, pile[-1])
        and is_safe(position, pile[-1])
    ]:
        move = Move(min(ready)[1], HOME)
        yield move
        position = play(position, move)


def can_finish(position: Position) -> bool:
    """Return whether safe moves alone win, because no card lies on a lower one."""
    return all(
        rank(below) >= rank(above)
        for column in position.columns
        for below, above in pairwise(column)
    )
