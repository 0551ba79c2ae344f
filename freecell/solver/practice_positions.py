"""A position to practise, as it is written down, and those that come with the game."""

from binascii import crc32
from typing import NamedTuple

from freecell.engine.cards import DECK
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.lines import format_line, parse_line
from freecell.engine.position import STANDARD, Position, Rules
from freecell.engine.rules import Move
from freecell.solver.goals import Aim, NearGoal
from freecell.solver.habits import Habit

NO_HABIT = "other"


class PracticePosition(NamedTuple):
    position: Position
    habit: Habit | None  # that tempts here
    goal: NearGoal
    way: tuple[Move, ...]  # to the goal, keeping the win; safe cards go home between these


def name_of_row(row: str) -> str:
    """Return what a position is called in the player's records."""
    layout = row.rpartition(" ")[2]
    return f"{crc32(layout.encode()):08x}"


def format_row(each: PracticePosition) -> str:
    goal = f"{each.goal.aim}{each.goal.what}"
    return f"{each.habit or NO_HABIT} {goal} {format_line(each.way)} {format_layout(each.position)}"


def parse_row(row: str, rules: Rules = STANDARD) -> PracticePosition:
    """Raise `FreeCellError` or `ValueError` unless the row's way leads to its goal."""
    habit, goal, way, layout = row.split()
    near = NearGoal(Aim(goal[0]), int(goal[1:]))
    game, moves = Game(parse_layout(layout, rules)), parse_line(way)
    for move in moves:
        game.play(move, autoplay=True)
    if near.what not in DECK or near.is_met(game.start) or not near.is_met(game.position):
        raise ValueError(row)
    return PracticePosition(game.start, None if habit == NO_HABIT else Habit(habit), near, moves)


def shipped_rows() -> dict[str, str]:
    """Return each row by its position's name, the easiest first."""
    from freecell.solver.practice_table import ROWS

    return {name_of_row(row): row for row in ROWS.split("\n")}
