"""Players who follow the solver, but for one bad habit each."""

import random

from freecell.engine.autoplay import is_safe, safe_moves
from freecell.engine.cards import rank
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.position import CELLS, COLUMNS, HOME
from freecell.engine.rules import Move, exposed_run, legal_moves, play, refusal, replay
from freecell.solver.best_lines import KnownLine
from freecell.solver.habits import Habit
from freecell.solver.hints import winning_hint
from freecell.solver.plans import adapted
from freecell.solver.thinking import think

_LAPSES = 3  # in a game


def best_line(position, effort=2):
    """Return None if the position is lost."""
    found = (each for each in think(position) if isinstance(each, KnownLine))
    return next((line for line in found if line.effort >= effort), None)


def temptations(position, habit):
    """Return each way to give in to a habit, as the moves that it takes."""
    moves = [move for move in legal_moves(position) if move.source in COLUMNS]
    if habit is Habit.LAST_CELL:
        is_last = position.cells.count(None) == 1
        return [[move] for move in moves if is_last and move.to in CELLS]
    if habit is Habit.EMPTY_COLUMN:
        empty = position.empty(COLUMNS)
        return [[m] for m in moves if m.to in empty and len(position.pile(m.source)) > 1]
    if habit is Habit.BURYING:
        low = [to for to in COLUMNS if any(rank(card) <= 3 for card in position.pile(to))]
        return [[move] for move in moves if move.to in low]
    if habit is Habit.HOME_TOO_SOON:
        home = (move for move in legal_moves(position) if move.to == HOME)
        return [[move] for move in home if not is_safe(position, position.pile(move.source)[-1])]
    runs = (
        Move(source, to, cards)
        for source in COLUMNS
        for cards in range(2, len(exposed_run(position, source)) + 1)
        for to in COLUMNS
    )
    there = [run for run in runs if refusal(position, run) is None]
    pairs = ([run, Move(run.to, run.source, run.cards)] for run in there)
    return [pair for pair in pairs if refusal(play(position, pair[0]), pair[1]) is None]


def half_played(number, moves):
    start = deal(number)
    position = replay(start, best_line(start).moves(start)[:moves])
    return replay(position, safe_moves(position))


def game_with(habit, start):
    """With no habit, the player follows the solver."""
    chance, game = random.Random(start.key()), Game(start)
    line, lapses = best_line(game.position), 0
    while line and not game.position.is_won:
        before = game.position
        move = winning_hint(before, line, autoplay=True).move
        ways = temptations(before, habit) if habit and lapses < _LAPSES else []
        rest = line.from_position(before).moves(before)
        # A move that the solver's line can take in its stride is no lapse.
        ways = [way for way in ways if len(way) > 1 or _spoils(before, rest, way[0])]
        if not ways:
            game.play(move, autoplay=True)
            continue
        for each in chance.choice(ways):
            if refusal(game.position, each) is None:
                game.play(each, autoplay=True)
        line, lapses = best_line(game.position), lapses + 1
    return game


def _spoils(position, line, move):
    rest = adapted(position, line, play(position, move))
    return rest is None or len(rest) >= len(line)
