"""Positions as the search sees them, and the moves between them."""

from functools import cache
from typing import TypeAlias

from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move, replay
from freecell.solver.costs import Costs
from freecell.solver.piles import Pile, needless
from freecell.solver.verdicts import Line

TO_HOME = -1
STATES_BETWEEN_PAUSES = 128

Trail: TypeAlias = "tuple[Trail, int, int] | None"
Child: TypeAlias = "tuple[int, int, State, int, int]"
_needless = cache(needless)


class State:
    __slots__ = ("cost", "counts", "key", "must_move", "piles", "trail")

    def __init__(
        self,
        piles: list[Pile],
        counts: tuple[int, ...],
        key: int,
        cost: int,
        must_move: int,
        trail: Trail,
    ) -> None:
        self.piles, self.counts, self.key, self.cost = piles, counts, key, cost
        self.must_move, self.trail = must_move, trail

    @classmethod
    def of(cls, position: Position, costs: Costs) -> "State":
        state = cls([], position.foundations, 0, 0, 0, None)
        column, cell = Pile(position, costs, False), Pile(position, costs, True)
        for index, place in enumerate(position.places):
            pile = column if index < 8 else cell
            for card in position.pile(place):
                pile = pile.add(card)
                state.key += pile.key
                state.cost += pile.cost
                state.must_move += pile.must_move
            state.piles.append(pile)
        state._settle()
        return state

    def children(self) -> list[Child]:
        piles = self.piles
        wanted = _needless(self.counts, piles[0].start.bakers)[0]
        spots = list(
            {pile: to for to, pile in reversed(list(enumerate(piles))) if not pile.bit}.values()
        )
        children = []
        for source, pile in enumerate(piles):
            if bit := pile.bit:
                cost, key = self.cost - pile.cost, self.key - pile.key
                if bit & wanted:
                    children.append((cost, key, self, source, TO_HOME))
                for to in spots + [to for to in range(8) if piles[to].takes & bit]:
                    landed = piles[to].above.get(pile.card) or piles[to].add(pile.card)
                    children.append((cost + landed.cost, key + landed.key, self, source, to))
        return children

    def after(self, source: int, to: int) -> "State":
        state = State(self.piles[:], self.counts, self.key, self.cost, self.must_move, self.trail)
        state._move(source, to)
        state._settle()
        return state

    def _move(self, source: int, to: int) -> None:
        pile = self.piles[source]
        self.piles[source] = pile.beneath
        self.key -= pile.key
        self.cost -= pile.cost
        self.must_move -= pile.must_move
        self.trail = self.trail, source, to
        if to == TO_HOME:
            self.counts = tuple(n + (s == pile.card % 4) for s, n in enumerate(self.counts))
        else:
            landed = self.piles[to] = self.piles[to].above[pile.card]
            self.key += landed.key
            self.cost += landed.cost
            self.must_move += landed.must_move

    def _settle(self) -> None:
        while True:
            safe = _needless(self.counts, self.piles[0].start.bakers)[1]
            for source, pile in enumerate(self.piles):
                if pile.bit & safe:
                    self._move(source, TO_HOME)
                    break
            else:
                return

    def winning_line(self, start: Position) -> Line:
        """Return the moves that led here, once the engine has played them to a win."""
        places, moves, trail = (*start.places, HOME), [], self.trail
        while trail:
            trail, source, to = trail
            moves.append(Move(places[source], places[to]))
        line = tuple(reversed(moves))
        if not replay(start, line).is_won:
            raise AssertionError("the line stops short of a win")
        return line
