"""The positions that come with the game, for a player who has none of their own to practise."""

from binascii import crc32
from typing import NamedTuple

from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.lines import format_line, parse_line
from freecell.engine.position import STANDARD, Position
from freecell.engine.rules import Move
from freecell.solver.goals import Aim, NearGoal
from freecell.solver.habits import Habit


class PracticePosition(NamedTuple):
    position: Position
    habit: Habit | None  # that tempts here
    goal: NearGoal
    way: tuple[Move, ...]  # to the goal, keeping the win; safe cards go home between these


def name_of_layout(layout: str) -> str:
    """Return what a position is called in the player's records."""
    return f"{crc32(layout.encode()):08x}"


def format_row(each: PracticePosition) -> str:
    goal = f"{each.goal.aim}{each.goal.what}"
    return f"{each.habit} {goal} {format_line(each.way)} {format_layout(each.position)}"


def parse_row(row: str) -> PracticePosition:
    habit, goal, way, layout = row.split()
    near = NearGoal(Aim(goal[0]), int(goal[1:]))
    return PracticePosition(parse_layout(layout, STANDARD), Habit(habit), near, parse_line(way))


def shipped_rows() -> dict[str, str]:
    """Return each row by its position's name, the easiest first."""
    from freecell.solver.practice_table import ROWS

    return {name_of_layout(row.rpartition(" ")[2]): row for row in ROWS.split("\n")}
