"""Writes the table of positions to practise. It takes a few minutes, and always writes the same.

The cards are shuffled here, so no position belongs to a numbered deal or to a Daily. Each is met
on the way through a game, and has a move of its habit that loses the game. Moving a run seldom
loses, so there it is enough that a search finds the move to waste four or more.
"""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from freecell.engine.autoplay import safe_moves
from freecell.engine.cards import DECK
from freecell.engine.game import action_for
from freecell.engine.position import COLUMNS, Position
from freecell.engine.rules import Move, exposed_run, legal_moves, refusal, replay
from freecell.solver.best_lines import KnownLine, known_line
from freecell.solver.decide import decide
from freecell.solver.goals import FEWEST_MOVES, MOST_MOVES, goal_on
from freecell.solver.habits import Habit, habit_of
from freecell.solver.practice_positions import PracticePosition, format_row
from freecell.solver.shorten import shorten
from freecell.solver.steps import move_for
from freecell.solver.tidying import tidied
from freecell.solver.verdicts import Pausing, Unknown, Unwinnable, Verdict, Winnable

_TABLE = Path(__file__).resolve().parents[1] / "freecell" / "solver" / "practice_table.py"
_OF_EACH_HABIT = 62
_PAUSES = 20  # of a search; a position that needs more would be slow to judge on a phone
_WIDTH = 24
_WASTE = 4


def _ended(search: Pausing[Verdict], pauses: int | None) -> Verdict:
    try:
        for _ in islice(count(), pauses):
            next(search)
    except StopIteration as end:
        verdict: Verdict = end.value
        return verdict
    return Unknown()


def _verdict(position: Position) -> Verdict:
    return _ended(decide(position), _PAUSES)


def _short_line(position: Position, win: Winnable) -> KnownLine:
    shorter = _ended(shorten(position, win, _WIDTH), None)
    assert isinstance(shorter, Winnable)
    return known_line(position, tidied(position, shorter.line))


def _after(position: Position, move: Move) -> Position:
    return replay(position, action_for(position, move, autoplay=True))


def _moves(position: Position) -> list[Move]:
    """Return one move for each position that can be reached, by a card or by a whole run."""
    runs = (
        Move(source, to, len(exposed_run(position, source))) for source in COLUMNS for to in COLUMNS
    )
    legal = (run for run in runs if run.cards > 1 and refusal(position, run) is None)
    reached = {_after(position, move).key(): move for move in (*legal_moves(position), *legal)}
    reached.pop(position.key(), None)
    return list(reached.values())


def _game(chance: random.Random) -> Iterator[Position]:
    """Yield the positions of the first win found, which is clumsy and so often cramped."""
    cards = chance.sample(DECK, len(DECK))
    position = Position(tuple(tuple(cards[at::8]) for at in range(8)), (None,) * 4, (0,) * 4)
    position = replay(position, safe_moves(position))
    if isinstance(win := _verdict(position), Winnable):
        line = known_line(position, win.line)
        while position.cards_home < 24 and (ahead := line.from_position(position)):
            yield (position := _after(position, move_for(position, ahead.steps[0])))


def _habit_in(position: Position, wanted: set[Habit]) -> Habit | None:
    for move in _moves(position):
        action = action_for(position, move, autoplay=True)
        if (habit := habit_of(position, action, moves_run_again=True)) not in wanted:
            continue
        after = replay(position, action)
        verdict = _verdict(after)
        if isinstance(verdict, Unwinnable):
            return habit
        if habit is Habit.RUN_TWICE and isinstance(verdict, Winnable):
            win = _verdict(position)
            best = _short_line(position, win).length if isinstance(win, Winnable) else 999
            if len(action) + _short_line(after, verdict).length >= best + _WASTE:
                return habit
    return None


def _rated(position: Position, habit: Habit) -> tuple[float, PracticePosition] | None:
    """Difficulty is the length of the way, plus up to four for the share of moves that lose."""
    if not isinstance(win := _verdict(position), Winnable):
        return None
    goal, way = goal_on(position, _short_line(position, win))
    afters = [_after(position, move) for move in _moves(position)]
    if not FEWEST_MOVES <= len(way) <= MOST_MOVES or any(map(goal.is_met, afters)):
        return None
    verdicts = Counter(type(_verdict(after)) for after in afters)
    if verdicts[Unknown]:
        return None
    difficulty = len(way) + 4 * verdicts[Unwinnable] / len(afters)
    return difficulty, PracticePosition(position, habit, goal, way)


def main() -> None:
    chance, found = random.Random(1), list[tuple[float, PracticePosition]]()
    counts = Counter(dict.fromkeys(Habit, 0))
    while wanted := {habit for habit in Habit if counts[habit] < _OF_EACH_HABIT}:
        positions = list(_game(chance))
        for position in chance.sample(positions, len(positions)):
            if (habit := _habit_in(position, wanted)) and (rated := _rated(position, habit)):
                found.append(rated)
                counts[habit] += 1
                wanted.remove(habit)
                print(*counts.values(), end="\r", flush=True)
    rows = sorted((difficulty, format_row(each)) for difficulty, each in found)
    _TABLE.write_text(
        '"""Written by `python -m scripts.practice_positions`, and read by `practice_positions`."""'
        '\n\nROWS = """\\\n' + "\n".join(row for _, row in rows) + '"""  # noqa: E501\n',
        "utf-8",
    )


if __name__ == "__main__":
    main()
