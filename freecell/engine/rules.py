"""Which moves are legal, and what they do."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from freecell.engine.cards import Card, card_of, is_red, label, rank, rank_label, suit
from freecell.engine.errors import IllegalMoveError
from freecell.engine.position import CELLS, COLUMNS, HOME, Column, Place, Position
from freecell.language import _

__all__ = ["Move", "legal_moves", "play", "refusal", "replay"]


class Move(NamedTuple):
    """One card, or a run of `cards` cards between two columns."""

    source: Place
    to: Place
    cards: int = 1

    def __str__(self) -> str:
        return self.source + self.to + (f"v{self.cards:x}" if self.cards > 1 else "")


def builds_on(position: Position, card: Card, base: Card) -> bool:
    """Return whether `card` may lie on `base` in a column."""
    if rank(base) != rank(card) + 1:
        return False
    return suit(card) == suit(base) if position.bakers else is_red(card) != is_red(base)


def can_go_home(position: Position, card: Card) -> bool:
    return position.foundations[suit(card)] == rank(card) - 1


def exposed_run(position: Position, place: Place) -> Column:
    """Return the cards at the end of a pile that build on one another."""
    pile = position.pile(place)
    start = len(pile) - 1
    while start > 0 and builds_on(position, pile[start], pile[start - 1]):
        start -= 1
    return pile[start:]


def run_capacity(position: Position, to: Place | None = None) -> int:
    """Return how many cards may move at once to a column; by default, to an occupied one."""
    spare_columns = sum(place != to for place in position.empty(COLUMNS))
    # Each spare column can park a whole run while another one moves.
    return (position.cells.count(None) + 1) << spare_columns


def fitting_cards(position: Position, source: Place, to: Place) -> int:
    """Return how many cards of the source's run would build on a column; 0 if none would."""
    run, pile = exposed_run(position, source), position.pile(to)
    if not run or not pile:
        return 0
    cards = rank(pile[-1]) - rank(run[-1])
    return cards if 0 < cards <= len(run) and builds_on(position, run[-cards], pile[-1]) else 0


def refusal(position: Position, move: Move) -> str | None:
    """Return why a move is illegal, in a sentence for the player, or None if it is legal."""
    if move.source == HOME:
        return _("A card that is home stays there.")
    for place in (move.source, move.to):
        if place != HOME and place not in position.places:
            return _("This game has no cell {cell}.").format(cell=place)
    pile = position.pile(move.source)
    if not pile and move.source in COLUMNS:
        return _("Column {column} is empty.").format(column=move.source)
    if not pile:
        return _("Cell {cell} is empty.").format(cell=move.source)
    if move.to == move.source:
        return _("{card} is already there.").format(card=label(pile[-1]))
    if move.cards > 1:
        if len(exposed_run(position, move.source)) < move.cards:
            return _("Those cards are not a run, so they cannot move together.")
        if move.to == HOME:
            return _("Cards go home one at a time.")
        if move.to in CELLS:
            return _("A cell takes one card at a time.")
    return _landing_refusal(position, pile[-move.cards], move)


def _landing_refusal(position: Position, card: Card, move: Move) -> str | None:
    if move.to == HOME:
        if can_go_home(position, card):
            return None
        needed = card_of(position.foundations[suit(card)] + 1, suit(card))
        message = _("{card} cannot go home before {needed}.")
        return message.format(card=label(card), needed=label(needed))
    pile = position.pile(move.to)
    if move.to in CELLS:
        return _("That cell already holds {card}.").format(card=label(pile[0])) if pile else None
    if pile and not builds_on(position, card, pile[-1]):
        return _misfit(position, card, pile[-1])
    if move.cards > 1 and move.cards > (room := run_capacity(position, move.to)):
        if pile:
            message = _("That run needs room for {cards}; you have {room}.")
        else:
            message = _(
                "That run needs room for {cards}; you have {room}. "
                "The column it moves to does not count."
            )
        return message.format(cards=move.cards, room=room)
    return None


def _misfit(position: Position, card: Card, base: Card) -> str:
    names = {"card": label(card), "base": label(base)}
    if rank(base) == 1:
        return _("{card} cannot go on {base}, which takes no card.").format(**names)
    if position.bakers:
        wanted = label(card_of(rank(base) - 1, suit(base)))
        return _("{card} cannot go on {base}, which takes {wanted}.").format(**names, wanted=wanted)
    if is_red(base):
        message = _("{card} cannot go on {base}, which takes a black {rank}.")
    else:
        message = _("{card} cannot go on {base}, which takes a red {rank}.")
    return message.format(**names, rank=rank_label(rank(base) - 1))


def place_name(place: Place) -> str:
    if place == HOME:
        return _("home")
    if place in COLUMNS:
        return _("column {column}").format(column=place)
    return _("cell {cell}").format(cell=place)


def play(position: Position, move: Move) -> Position:
    """Return the position after a move, or raise `IllegalMoveError` saying why not."""
    if reason := refusal(position, move):
        raise IllegalMoveError(reason)
    columns, cells = list(position.columns), list(position.cells)
    foundations = list(position.foundations)
    pile = position.pile(move.source)
    moved = pile[-move.cards :]
    if move.source in COLUMNS:
        columns[COLUMNS.index(move.source)] = pile[: -move.cards]
    else:
        cells[CELLS.index(move.source)] = None
    if move.to in COLUMNS:
        columns[COLUMNS.index(move.to)] += moved
    elif move.to in CELLS:
        cells[CELLS.index(move.to)] = moved[0]
    else:
        foundations[suit(moved[0])] += 1
    return Position(tuple(columns), tuple(cells), tuple(foundations), position.bakers)


def replay(position: Position, moves: Iterable[Move]) -> Position:
    return reduce(play, moves, position)


def legal_moves(position: Position) -> Iterator[Move]:
    """Yield every legal single-card move."""
    empty_cells = position.empty(CELLS)
    for source in position.places:
        if not (pile := position.pile(source)):
            continue
        card = pile[-1]
        if can_go_home(position, card):
            yield Move(source, HOME)
        for to, column in zip(COLUMNS, position.columns, strict=True):
            if not column or builds_on(position, card, column[-1]):
                yield Move(source, to)
        for to in empty_cells:
            yield Move(source, to)
