"""A line told by its cards, not its places, so that it holds whichever cell a card is put in."""

from collections.abc import Iterable
from typing import NamedTuple

from freecell.engine.autoplay import safe_moves
from freecell.engine.cards import Card, rank, suit
from freecell.engine.position import CELLS, COLUMNS, HOME, Position
from freecell.engine.rules import Move, can_go_home, play, refusal
from freecell.solver.verdicts import Line

# Where a card lands, when it is not on another card.
ANY_CELL, EMPTY_COLUMN, FOUNDATION = 52, 53, 54


class CardStep(NamedTuple):
    card: Card
    onto: int  # a card, or a kind of place


class WinPlan(NamedTuple):
    """A way to win that plays safe cards first, parks none in vain, and repeats no position."""

    steps: list[CardStep]
    steps_to: dict[bytes, int]  # how many steps lead to each position on the way, by its key


def plan_of(position: Position, line: Line) -> WinPlan:
    """Return a plan that is no longer than a winning line."""
    plan = _following(position, steps_of(position, line))
    while len(steps := _without_idle_steps(position, plan.steps)) < len(plan.steps):
        plan = _following(position, steps)
    return plan


def _following(position: Position, steps: list[CardStep]) -> WinPlan:
    plan = WinPlan([], {position.key(): 0})
    for step in steps:
        if _can_send_home(position):
            position = _extend(plan, position, safe_moves(position))
        # Nothing can need a safe card, so its leaving early spoils no later step.
        if rank(step.card) > position.foundations[suit(step.card)]:
            position = _extend(plan, position, [move_for(position, step)])
    return plan


def _can_send_home(position: Position) -> bool:
    """This is quick, and spares most positions the search for safe moves."""
    exposed = (*position.cells, *(column[-1] for column in position.columns if column))
    return any(card is not None and can_go_home(position, card) for card in exposed)


def _without_idle_steps(position: Position, steps: list[CardStep]) -> list[CardStep]:
    """Leave a card where it is, if it moves again before anything has needed its moving."""
    lying = {
        card: lying_on(position, card) for place in position.places for card in position.pile(place)
    }
    kept = []
    for index, (card, onto) in enumerate(steps):
        base = lying[card]
        uses = (later for later in steps[index + 1 :] if {card, base}.intersection(later))
        is_idle = onto != FOUNDATION and next(uses).card == card
        if onto != base and not is_idle:
            kept.append(CardStep(card, onto))
            lying[card] = onto
    return kept


def _extend(plan: WinPlan, position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        plan.steps.append(step_for(position, move))
        position = play(position, move)
        # If the plan has been here before, the loop since then is cut out.
        length = plan.steps_to.setdefault(position.key(), len(plan.steps))
        del plan.steps[length:]
        while len(plan.steps_to) > length + 1:
            plan.steps_to.popitem()
    return position


def steps_of(position: Position, line: Line) -> list[CardStep]:
    steps = []
    for move in line:
        steps.append(step_for(position, move))
        position = play(position, move)
    return steps


def step_for(position: Position, move: Move) -> CardStep:
    card = position.pile(move.source)[-move.cards]
    if move.to not in COLUMNS:
        return CardStep(card, FOUNDATION if move.to == HOME else ANY_CELL)
    column = position.pile(move.to)
    return CardStep(card, column[-1] if column else EMPTY_COLUMN)


def move_for(position: Position, step: CardStep) -> Move:
    """Return the move that makes a step, using the first empty place if it needs one."""
    if step.onto == FOUNDATION:
        to = HOME
    elif step.onto == ANY_CELL:
        to = CELLS[position.cells.index(None)]
    elif step.onto == EMPTY_COLUMN:
        to = COLUMNS[position.columns.index(())]
    else:
        to = position.place_of(step.onto)
    return Move(position.place_of(step.card), to)


def legal_move_for(position: Position, step: CardStep) -> Move | None:
    """Return the move that makes a step, or None if it cannot be made here."""
    try:
        move = move_for(position, step)
    except ValueError:  # no cell or column is empty
        return None
    return None if refusal(position, move) or step_for(position, move) != step else move


def moves_for(position: Position, steps: Iterable[CardStep]) -> Line:
    """Return what `move_for` gives for each of some legal steps, without playing them."""
    heights = {place: len(position.pile(place)) for place in position.places}
    places = {card: place for place in position.places for card in position.pile(place)}
    heights[HOME], places[FOUNDATION] = 0, HOME
    moves = []
    for card, onto in steps:
        kind = CELLS if onto == ANY_CELL else COLUMNS
        to = places.get(onto) or next(place for place in kind if not heights[place])
        moves.append(Move(places[card], to))
        heights[places[card]] -= 1
        heights[to] += 1
        places[card] = to
    return tuple(moves)


def lying_on(position: Position, card: Card) -> int:
    """Return what a card lies on, as a step would name it."""
    place = position.place_of(card)
    if place not in COLUMNS:
        return FOUNDATION if place == HOME else ANY_CELL
    column = position.pile(place)
    return EMPTY_COLUMN if card == column[0] else column[column.index(card) - 1]
