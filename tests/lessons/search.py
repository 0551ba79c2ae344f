"""An exhaustive search that shares no code with the engine, the solver or `Goal.is_met`.

It moves one card at a time and has no autoplay, so it tries all that any player could do. A state
is its sorted columns, its sorted cells and its foundations.
"""

from itertools import pairwise


def state_of(position):
    cells = sorted(card for card in position.cells if card is not None)
    return tuple(sorted(position.columns)), tuple(cells), position.foundations


def _fits(card, base):
    return base // 4 == card // 4 + 1 and (card % 4 in (1, 2)) != (base % 4 in (1, 2))


def _lifted(columns, cells):
    for at, column in enumerate(columns):
        if column:
            yield column[-1], (*columns[:at], column[:-1], *columns[at + 1 :]), cells
    for at, card in enumerate(cells):
        yield card, columns, cells[:at] + cells[at + 1 :]


def children(state):
    found, home = set(), state[2]
    for card, columns, cells in _lifted(*state[:2]):
        rank, suit = divmod(card, 4)
        rest = tuple(sorted(columns))
        if home[suit] == rank:
            found.add((rest, cells, (*home[:suit], rank + 1, *home[suit + 1 :])))
        if len(cells) < 4:
            found.add((rest, tuple(sorted((*cells, card))), home))
        for at, column in enumerate(columns):
            if not column or _fits(card, column[-1]):
                built = (*columns[:at], (*column, card), *columns[at + 1 :])
                found.add((tuple(sorted(built)), cells, home))
    return found - {state}


def _to_send(columns, home, cards):
    """Each card up to these must go home, and each other card that covers one must move."""
    due = {low for card in cards for low in range(home[card % 4] * 4 + card % 4, card + 1, 4)}
    moves = len(due)
    for column in columns:
        beneath = []
        for card in column:
            if card in due:
                moves += any(low < card and low % 4 == card % 4 for low in beneath)
                beneath.append(card)
            elif beneath:
                moves += 1
    return moves


def _to_build(columns, run):
    """From the first card that is out of place, each must move; twice if it lies on that one."""
    pairs = {pair for column in columns for pair in pairwise(column)}
    for at, pair in enumerate(pairwise(run), 1):
        if pair not in pairs:
            pile = next((column for column in columns if run[at] in column), (run[at],))
            return len(run[at:]) + len(pile[pile.index(run[at]) + 1 :])
    return 0


def at_least(goal, state):
    """Return a lower bound on the moves that are needed. It is 0 only if the goal is met."""
    columns, cells, home = state
    return max(
        _to_send(columns, home, goal.home),
        min((_to_send(columns, home, [card]) for card in goal.one_home), default=0),
        _to_build(columns, goal.run),
        len(cells) + goal.free_cells - 4,
        sum(sorted(map(len, columns))[: goal.empty_columns]),
    )


def quickest(goal, position, most):
    """Return the fewest moves that meet the goal, and every state in which they can end.

    The moves are None if `most` are not enough.
    """
    level = {state_of(position)}
    seen = set(level)
    for moves in range(most + 1):
        bounds = {state: at_least(goal, state) for state in level}
        if ends := [state for state, bound in bounds.items() if not bound]:
            return moves, ends
        hopeful = (state for state, bound in bounds.items() if moves + bound <= most)
        level = {child for state in hopeful for child in children(state)} - seen
        seen |= level
    return None, []


def within_reach(position):
    """Yield every state that any moves lead to."""
    waiting = [state_of(position)]
    seen = set(waiting)
    while waiting:
        yield (state := waiting.pop())
        new = children(state) - seen
        seen |= new
        waiting += new
