"""What each habit is called, and the lesson that teaches it."""

from freecell.language import _
from freecell.solver.habits import Habit

LESSON_IDS = {
    Habit.LAST_CELL: "last-cell",
    Habit.EMPTY_COLUMN: "king-too-soon",
    Habit.BURYING: "buried-low-card",
    Habit.HOME_TOO_SOON: "home-too-soon",
    Habit.RUN_TWICE: "plan-first",
}


def habit_name(habit: Habit) -> str:
    return {
        Habit.LAST_CELL: _("Filling the last free cell"),
        Habit.EMPTY_COLUMN: _("Giving up an empty column"),
        Habit.BURYING: _("Burying a low card"),
        Habit.HOME_TOO_SOON: _("Sending a card home too soon"),
        Habit.RUN_TWICE: _("Moving a run twice"),
    }[habit]
