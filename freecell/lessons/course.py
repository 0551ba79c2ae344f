"""The lessons, in the order in which they are taught. A link numbers them from 1."""

from freecell.lessons import first_steps, making_room, thinking_ahead
from freecell.lessons.lesson import Lesson

LESSONS: tuple[Lesson, ...] = (
    first_steps.FIRST_WIN,
    first_steps.MOVE_A_RUN,
    first_steps.KEEP_CELLS_FREE,
    first_steps.DIG_OUT_AN_ACE,
    first_steps.SAFE_CARDS,
    making_room.SHORT_COLUMN,
    making_room.EMPTY_COLUMN,
    thinking_ahead.PLAN_FIRST,
    making_room.LAST_CELL,
    thinking_ahead.TWO_PLACES,
    thinking_ahead.BURIED_LOW_CARD,
    thinking_ahead.HOME_TOO_SOON,
    making_room.KING_TOO_SOON,
    making_room.LOW_CARD_TOO_SOON,
    thinking_ahead.WORK_BACKWARD,
)
