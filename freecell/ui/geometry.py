"""Choosing a pile by where things lie on screen: for a drop, and for an arrow key."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from freecell.engine.position import CELLS, COLUMNS, Place
from freecell.ui.spots import Spot


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(left=self.left + across, top=self.top + down)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height

    def overlap(self, other: "Box") -> float:
        across = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        down = min(self.top + self.height, other.top + other.height) - max(self.top, other.top)
        return max(0, across) * max(0, down)


def drop_place(
    held: Box, source: Place, slots: Mapping[Spot, Box], legal: Collection[Place]
) -> Place | None:
    """Return where a dragged card is meant to go, or None if it is being put back.

    Touching a legal place is enough, even when more of the card is over an illegal one. A
    column reaches to the foot of the table, and any cell stands for an empty one.
    """
    cover: dict[Place, float] = {}
    for slot, box in slots.items():
        zone = box._replace(height=float("inf")) if slot in COLUMNS else box
        if area := held.overlap(zone):
            cover[slot[0]] = cover.get(slot[0], 0) + area
    touched = sorted(cover, key=cover.__getitem__, reverse=True)
    if not touched or touched[0] == source:
        return None
    if choices := [place for place in touched if place in legal]:
        return choices[0]
    if touched[0] in CELLS and source not in CELLS:
        return next((cell for cell in CELLS if cell in legal), touched[0])
    return touched[0]


def neighbour(slots: Mapping[Spot, Box], slot: Spot, across: int, down: int) -> Spot:
    """Return the nearest slot in a direction, or the same one at the table's edge."""
    here = slots[slot]
    distances = {}
    for other, box in slots.items():
        right, below = box.left - here.left, box.top - here.top
        ahead = right * across + below * down
        if ahead > here.width / 2:
            distances[other] = ahead + 3 * abs(right * down + below * across)
    return min(distances, key=distances.__getitem__, default=slot)
