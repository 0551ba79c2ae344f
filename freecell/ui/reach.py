"""What a player means by pointing at a card and then at a place.

`runs` is false under the setting "One card per move".
"""

from freecell.engine.autoplay import is_safe
from freecell.engine.cards import Card, label
from freecell.engine.position import CELLS, COLUMNS, HOME, Place, Position
from freecell.engine.rules import Move, exposed_run, fitting_cards, refusal
from freecell.language import _, deferred
from freecell.ui.fits import how_many_fit, where_it_goes

_ONE_CARD = deferred("“One card per move” is on, so a run cannot move together.")


def why_stuck_in_place(position: Position, card: Card, *, runs: bool) -> str | None:
    """Return why a card cannot be picked up, or None if it can."""
    place = position.place_of(card)
    if place == HOME:
        return _("A card that is home stays there.")
    run = exposed_run(position, place)
    if card not in run:
        message = _("Other cards are in the way of {card}. Move them first.")
        return message.format(card=label(card))
    return None if runs or card == run[-1] else _(_ONE_CARD)


def move_for(position: Position, card: Card, to: Place) -> Move:
    """Return the move meant, legal or not. Onto a card it carries the run that fits."""
    source = position.place_of(card)
    fitting = fitting_cards(position, source, to) if to in COLUMNS else 0
    return Move(source, to, fitting or len(position.cards_from(card)))


def why_not(position: Position, move: Move, *, runs: bool) -> str | None:
    """Return why a move is refused, or None if it may be played."""
    if move.cards > 1 and not runs:
        return _(_ONE_CARD)
    return refusal(position, move)


def explained_refusal(position: Position, move: Move, *, runs: bool) -> str | None:
    """As `why_not`, but for a move to a column it says what would work."""
    reason = why_not(position, move, runs=runs)
    if not reason or move.to not in COLUMNS or move.to == move.source:
        return reason
    if position.pile(move.to) and not fitting_cards(position, move.source, move.to):
        return where_it_goes(position, position.pile(move.source)[-move.cards])
    return how_many_fit(position, move) if runs else reason


def moves_of(position: Position, card: Card, *, runs: bool) -> dict[Place, Move]:
    """Return the legal destinations of a card that can be picked up."""
    moves = (move_for(position, card, to) for to in (HOME, *position.places))
    return {move.to: move for move in moves if not why_not(position, move, runs=runs)}


def best_move(position: Position, card: Card, *, runs: bool) -> Move | None:
    """Return where one tap sends a card: safely home, onto a card, to a cell, to an empty column.

    A card that could go home, but not safely, is not parked: that choice is the player's.
    """
    moves = moves_of(position, card, runs=runs)
    if HOME in moves and is_safe(position, card):
        return moves[HOME]
    source, held = position.place_of(card), len(position.cards_from(card))
    builds = [move for to, move in moves.items() if to in COLUMNS and position.pile(to)]
    if builds := [move for move in builds if move.cards >= held]:
        # Of two bases, prefer the one that buries no low card.
        return max(builds, key=lambda move: (move.cards == held, min(position.pile(move.to))))
    if HOME in moves:
        return None
    parking = [] if source in CELLS else position.empty(CELLS)
    if source in CELLS or held < len(position.pile(source)):
        parking += position.empty(COLUMNS)
    return next((moves[to] for to in parking if to in moves), None)
