"""The path of one card of a win's cascade, as it bounces along the foot of the table."""

from collections.abc import Iterator
from math import sqrt

from freecell.ui.geometry import Box

STAMPS_A_SECOND = 60
_FALL_SECONDS = 0.5  # from the top of the table to its foot
_CROSSING_SECONDS = 1.15, 1.9  # of the quickest card and of the slowest
_SPRING = 0.78  # the share of its speed that a card keeps
_SPREAD = 0.618  # its multiples fill the range from 0 to 1 evenly, and seem not to repeat


def bounces(card: Box, width: float, height: float, turn: int) -> Iterator[tuple[float, float]]:
    """Yield the card's corner at each stamp, until it has left the table by the farther side."""
    x, y, floor = card.left, card.top, height - card.height
    edge = -card.width if x + card.width / 2 > width / 2 else width
    quickest, slowest = _CROSSING_SECONDS
    stamps = round(STAMPS_A_SECOND * (quickest + (slowest - quickest) * (turn * _SPREAD % 1)))
    gravity = 2 * height / (_FALL_SECONDS * STAMPS_A_SECOND) ** 2
    across = (edge - x) / stamps
    # Each has a small toss. One that lies low, as on a phone held sideways, needs more to bounce.
    rise = max(card.height / 2 * (turn * _SPREAD**2 % 1) ** 2, y - floor / 4)
    down = -sqrt(2 * gravity * rise)
    for _ in range(stamps):
        down += gravity
        x, y = x + across, y + down
        if y > floor:
            y, down = floor, -down * _SPRING
        yield x, y
