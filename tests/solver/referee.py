"""Slow, plain answers from the engine alone, and positions small enough for them."""

import random
from collections import deque

from freecell.engine.cards import DECK
from freecell.engine.deals import deal
from freecell.engine.position import HOME, Position
from freecell.engine.rules import legal_moves, play
from freecell.solver.solve import solve


class TooLargeError(Exception):
    pass


def fewest_moves(start, most_positions=100_000):
    """Return the length of the shortest win, or None if there is none. Nothing is pruned."""
    waiting, seen = deque([(start, 0)]), set()
    while waiting:
        position, moves = waiting.popleft()
        if position.is_won:
            return moves
        if position.key() in seen:
            continue
        seen.add(position.key())
        if len(seen) > most_positions:
            raise TooLargeError
        for move in legal_moves(position):
            # Every win has the same foundation moves, so only the others add to a line's cost.
            add = waiting.appendleft if move.to == HOME else waiting.append
            add((play(position, move), moves + 1))
    return None


def endgame(seed, rules, cards=12, columns=2):
    """Return the highest cards, shuffled into a few columns."""
    deck = list(DECK[-cards:])
    random.Random(seed).shuffle(deck)
    piles = tuple(tuple(deck[start::columns]) if start < columns else () for start in range(8))
    return Position(piles, (None,) * rules.cells, (13 - cards // 4,) * 4, rules.bakers)


def random_game(number, rules, most_moves):
    """Return a deal and random moves that never repeat a position."""
    start = position = deal(number, rules)
    chance, seen, moves = random.Random(number), {start.key()}, []
    for _ in range(most_moves):
        fresh = [move for move in legal_moves(position) if play(position, move).key() not in seen]
        if fresh:
            moves.append(chance.choice(fresh))
            position = play(position, moves[-1])
            seen.add(position.key())
    return start, moves


def answers(search):
    return [answer for answer in search if answer is not None]


def verdict_on(position):
    return next(filter(None, solve(position)))


def returned(search):
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value
