"""What a hinted move is for: as a value, which needs no language, and in words."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from freecell.engine.cards import Card, label, suit
from freecell.engine.position import CELLS, COLUMNS, HOME, Place, Position
from freecell.engine.rules import Move, play
from freecell.language import _
from freecell.solver.steps import CardStep, legal_move_for, move_for

SOON = 6  # a player sees the point of a move if it pays off within this many more


class Gain(Enum):
    WINS = auto()
    FREES_CARD = auto()  # it uncovers a card that soon goes home
    LEADS_HOME = auto()  # a card soon goes home, by moves that need this one
    EMPTIES_COLUMN = auto()
    LEADS_TO_COLUMN = auto()  # a column is soon emptied, by moves that need this one
    FREES_CELL = auto()
    BUILDS_SUIT = auto()
    PREPARES_NEXT = auto()
    PREPARES_LATER = auto()


class Reason(NamedTuple):
    gain: Gain
    card: Card | None = None  # to light: the one that goes home, or leaves its column empty
    column: Place = ""
    suit: int = 0


def reason_for(position: Position, move: Move, later: Sequence[CardStep]) -> Reason:
    """Return the nearest gain that needs a move, given the steps that follow it."""
    after = play(position, move)
    left = after.pile(move.source)
    if after.is_won:
        return Reason(Gain.WINS)
    if _empties_column(position, move):
        return Reason(Gain.EMPTIES_COLUMN, column=move.source)
    needing = list(_needing(position, move, later[:SOON]))
    for index, before, then in needing:
        card = later[index].card
        if then.to == HOME:
            return Reason(Gain.FREES_CARD if left[-1:] == (card,) else Gain.LEADS_HOME, card)
        if _empties_column(before, then) and position.pile(then.source)[:1] == (card,):
            return Reason(Gain.LEADS_TO_COLUMN, card, then.source)
    if move.source in CELLS and move.to not in CELLS:
        return Reason(Gain.FREES_CELL)
    if move.to == HOME:
        return Reason(Gain.BUILDS_SUIT, suit=suit(position.pile(move.source)[-1]))
    return Reason(Gain.PREPARES_NEXT if needing and needing[0][0] == 0 else Gain.PREPARES_LATER)


def _empties_column(position: Position, move: Move) -> bool:
    is_whole = move.source in COLUMNS and len(position.pile(move.source)) == move.cards
    return is_whole and (move.to not in COLUMNS or bool(position.pile(move.to)))


def _needing(
    position: Position, move: Move, later: Sequence[CardStep]
) -> Iterator[tuple[int, Position, Move]]:
    """Yield the steps that cannot be made without a move: the index, position and move of each."""
    without, position = position, play(position, move)
    for index, step in enumerate(later):
        then = move_for(position, step)
        if instead := legal_move_for(without, step):
            without = play(without, instead)
        else:
            yield index, position, then
        position = play(position, then)


def purpose(reason: Reason) -> str:
    """Return a clause that stands by itself after a move, as in `9♥ to a cell: frees the A♣`."""
    suits = (
        _("builds up the clubs"),
        _("builds up the diamonds"),
        _("builds up the hearts"),
        _("builds up the spades"),
    )
    clause = {
        Gain.WINS: _("wins the game"),
        Gain.FREES_CARD: _("frees the {card}"),
        Gain.LEADS_HOME: _("makes way for the {card} to go home"),
        Gain.EMPTIES_COLUMN: _("empties column {column}"),
        Gain.LEADS_TO_COLUMN: _("helps to empty column {column}"),
        Gain.FREES_CELL: _("frees a cell"),
        Gain.BUILDS_SUIT: suits[reason.suit],
        Gain.PREPARES_NEXT: _("prepares the next move"),
        Gain.PREPARES_LATER: _("prepares a later move"),
    }[reason.gain]
    return clause.format(card=label(reason.card or 0), column=reason.column)
