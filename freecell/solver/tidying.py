"""Puts a line in the order in which a person would play it: one aim at a time.

A search interleaves moves that have nothing to do with each other, so that few of them seem to
have a point.
"""

from collections.abc import Iterable

from freecell.engine.cards import DECK
from freecell.engine.position import COLUMNS, Position
from freecell.solver.steps import (
    ANY_CELL,
    FOUNDATION,
    CardStep,
    lying_on,
    moves_for,
    plan_of,
)
from freecell.solver.verdicts import Line

_AIMS = 3  # the next so many cards to go home compete to be first
_FARTHEST = 24  # steps; a later aim is not brought forward


class Stacks:
    """A position as steps see it: what lies on what. It is much quicker to play on."""

    __slots__ = ("_lying", "_room")

    def __init__(self, lying: list[int], room: list[int]) -> None:
        self._lying = lying  # for each card, as a step names it
        self._room = room  # for each thing that a step can name, how many more cards it takes

    @classmethod
    def of(cls, position: Position) -> "Stacks":
        lying = [lying_on(position, card) for card in DECK]
        room = [*[1] * len(DECK), len(position.cells), len(COLUMNS), len(DECK)]
        for onto in lying:
            room[onto] -= 1
        return cls(lying, room)

    def after(self, steps: Iterable[CardStep]) -> "Stacks | None":
        """Return the stacks after some steps of a line, or None if they cannot be made so."""
        lying, room = self._lying.copy(), self._room.copy()
        for card, onto in steps:
            if not (room[card] and room[onto]) or lying[card] == FOUNDATION:
                return None
            if onto < ANY_CELL and lying[onto] in (ANY_CELL, FOUNDATION):
                return None
            if onto == FOUNDATION and card >= 4 and lying[card - 4] != FOUNDATION:
                return None
            room[lying[card]] += 1
            room[onto] -= 1
            lying[card] = onto
        return Stacks(lying, room)


def tidied(position: Position, line: Line) -> Line:
    """Return a win that is no longer, and puts off each move until a card going home needs it."""
    stacks, steps, done = Stacks.of(position), plan_of(position, line).steps, []
    while steps:
        homes = [index for index, step in enumerate(steps) if step.onto == FOUNDATION]
        aims = [homes[0], *(index for index in homes[1:_AIMS] if index < _FARTHEST)]
        first, steps = min((_split(stacks, steps, aim) for aim in aims), key=lambda s: len(s[0]))
        done += first
        after = stacks.after(first)
        assert after, "only orders that can be played are kept"
        stacks = after
    return moves_for(position, done)


def _split(
    stacks: Stacks, steps: list[CardStep], aim: int
) -> tuple[list[CardStep], list[CardStep]]:
    """Return the steps that one needs, ending with it, and then all the others."""
    needed: list[CardStep] = [steps[aim]]
    put_off: list[CardStep] = []
    for index in reversed(range(aim)):
        step = steps[index]
        moves_again = any(later.card == step.card for later in needed)
        can_wait = not moves_again and stacks.after([*steps[:index], *needed, step, *put_off])
        (put_off if can_wait else needed).insert(0, step)
    return needed, put_off + steps[aim + 1 :]
