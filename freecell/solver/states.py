"""Positions as the search sees them, and the moves between them.

This is the inner loop. A move is scored from its differences, and the state that it leads to is
built only if the search chooses it.
"""

from typing import TypeAlias

from freecell.engine.cards import Card
from freecell.engine.position import COLUMNS, HOME, Position
from freecell.engine.rules import Move, replay
from freecell.solver.costs import Costs
from freecell.solver.deadlocks import Deadlocks
from freecell.solver.piles import Homes, Pile
from freecell.solver.verdicts import Line

STATES_BETWEEN_PAUSES = 128
TO_HOME = -1  # any other place is an index into `State.piles`

# A state not yet built: its cost and key, then its parent and the move's source and destination.
Child: TypeAlias = "tuple[int, int, State, int, int]"
# The moves so far: those before the last, then the last one's source and destination.
_Trail: TypeAlias = "tuple[_Trail, int, int] | None"

_COLUMNS = range(len(COLUMNS))


class _Search:
    """What the states of one search have in common."""

    __slots__ = ("cell", "column", "costs", "cramped", "deadlocks", "start")

    def __init__(self, start: Position, costs: Costs) -> None:
        self.start, self.costs = start, costs
        self.column = Pile(costs, start.bakers, is_cell=False)
        self.cell = Pile(costs, start.bakers, is_cell=True)
        self.deadlocks = Deadlocks(start.columns if costs.deadlock else ())
        self.cramped = costs.cramped + (0,) * (len(start.places) + 1)


class State:
    """A position in which every needless card has gone home."""

    __slots__ = ("blockers", "cost", "homes", "key", "piles", "room", "search", "trail", "unmoved")

    search: _Search
    piles: list[Pile]  # the columns, then the cells
    homes: Homes
    key: int  # the same whatever the order of the columns and cells; 0 once the game is won
    cost: int  # measured from the start, since only differences matter
    room: int  # empty cells and columns
    blockers: int
    unmoved: int  # the set of cards that are still in the columns where they started
    trail: _Trail

    @classmethod
    def of(cls, start: Position, costs: Costs) -> "State":
        state = cls()
        search = state.search = _Search(start, costs)
        state.piles, state.homes = [], Homes(start.foundations, start.bakers, {})
        state.key = state.cost = state.blockers = 0
        state.room = len(start.empty(start.places))
        state.unmoved = sum(1 << card for column in start.columns for card in column)
        state.trail = None
        for place in start.places:
            pile = search.column if place in COLUMNS else search.cell
            for card in start.pile(place):
                pile = pile.add(card)
                state.key += pile.key
                state.blockers += pile.blocks
            state.piles.append(pile)
        state._send_needless_home()
        return state

    def fewest_detours(self) -> int:
        """Return a lower bound on the moves of any win that are not to a foundation."""
        deadlocks = self.search.deadlocks
        return self.blockers + deadlocks[self.unmoved & deadlocks.cards]

    def children(self) -> list[Child]:
        """Return every move, taking all empty cells as one and all empty columns as one."""
        search, piles, homes = self.search, self.piles, self.homes
        cramped, costs, deadlocks = search.cramped, search.costs, search.deadlocks
        locked = self.unmoved & deadlocks.cards
        first, second = homes.next, homes.second
        over_first, over_second = costs.over_next, costs.over_second
        empties = [(piles.index(e), e) for e in (search.cell, search.column) if e in piles]
        taken = 0
        for pile in piles:
            taken |= pile.takes
        children = []
        for source, pile in enumerate(piles):
            bit, beneath = pile.bit, pile.beneath
            if bit & first:
                cost = self.cost + self._cost_of_going_home(pile)
                children.append((cost, self.key - pile.key, self, source, TO_HOME))
            if not (bit & taken or (bit and empties)):
                continue
            # The state with the card in hand.
            card, key, room = pile.card, self.key - pile.key, self.room
            cost = self.cost - pile.cost - cramped[room]
            if bits := beneath.bits:
                cost -= over_first * (bits & first).bit_count()
                cost -= over_second * (bits & second).bit_count()
                if bit & locked:
                    cost += costs.deadlock * (deadlocks[locked ^ bit] - deadlocks[locked])
            else:
                room += 1
            for to, onto in empties:
                if onto is not beneath:
                    landed = onto.above.get(card) or onto.add(card)
                    total = cost + landed.cost + cramped[room - 1]
                    children.append((total, key + landed.key, self, source, to))
            if bit & taken:
                for to in _COLUMNS:
                    if bit & (onto := piles[to]).takes:
                        landed = onto.above.get(card) or onto.add(card)
                        total = cost + landed.cost + cramped[room]
                        total += over_first * (onto.bits & first).bit_count()
                        total += over_second * (onto.bits & second).bit_count()
                        children.append((total, key + landed.key, self, source, to))
        return children

    def after(self, source: int, to: int, cost: int) -> "State":
        """Build one of `children`."""
        state = State()
        state.search, state.piles, state.homes = self.search, self.piles.copy(), self.homes
        state.key, state.cost, state.room = self.key, cost, self.room
        state.blockers, state.unmoved, state.trail = self.blockers, self.unmoved, self.trail
        state._move(source, to)
        # No needless card was exposed before, so only these two things can bring one up.
        if to == TO_HOME or state.piles[source].bit & state.homes.needless:
            state._send_needless_home()
        return state

    def winning_line(self) -> Line:
        """Return the moves that led here, once the engine has played them to a win."""
        start = self.search.start
        places, moves, trail = (*start.places, HOME), [], self.trail
        while trail:
            trail, source, to = trail
            moves.append(Move(places[source], places[to]))
        line = tuple(reversed(moves))
        if not replay(start, line).is_won:
            raise AssertionError("the line stops short of a win")
        return line

    def _move(self, source: int, to: int) -> None:
        """Bring everything but the cost up to date."""
        piles = self.piles
        pile = piles[source]
        piles[source] = pile.beneath
        self.trail = self.trail, source, to
        self.key -= pile.key
        self.blockers -= pile.blocks
        if not pile.beneath.bit:
            self.room += 1
        if pile.bit & self.unmoved:
            self.unmoved ^= pile.bit
        if to == TO_HOME:
            self.homes = self.homes.above.get(pile.card) or self.homes.add(pile.card)
            return
        if not piles[to].bit:
            self.room -= 1
        landed = piles[to] = piles[to].above[pile.card]
        self.key += landed.key
        self.blockers += landed.blocks

    def _send_needless_home(self) -> None:
        while True:
            needless = self.homes.needless
            for pile in self.piles:
                if pile.bit & needless:
                    self.cost += self._cost_of_going_home(pile)
                    self._move(self.piles.index(pile), TO_HOME)
                    break
            else:
                return

    def _cost_of_going_home(self, pile: Pile) -> int:
        # A card that can go home is in no deadlock, since nothing is in its way.
        costs, cramped, homes = self.search.costs, self.search.cramped, self.homes
        card, bits = pile.card, pile.beneath.bits
        higher = homes.above.get(card) or homes.add(card)
        cost = costs.uneven_homes * (higher.uneven - homes.uneven) - pile.cost
        if bits:
            cost -= costs.over_next * (bits & higher.next).bit_count()
            cost -= costs.over_second * (bits & higher.second).bit_count()
        else:
            cost += cramped[self.room + 1] - cramped[self.room]
        cost += (costs.over_next - costs.over_second) * self._depth(card + 4)
        return cost + costs.over_second * self._depth(card + 8)

    def _depth(self, card: Card) -> int:
        bit = 1 << card
        for pile in self.piles:
            if pile.bits & bit:
                return pile.cards.index(card)
        return 0
