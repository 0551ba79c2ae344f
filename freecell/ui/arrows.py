"""The arrow that shows a move: a curve between two cards that keeps clear of their ranks.

A point is a complex number, in CSS pixels from the table's top left corner.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

from freecell.ui.geometry import Box
from freecell.ui.marks import Mark, Marks
from freecell.ui.nodes import Node, node
from freecell.ui.spots import Spot

Curve: TypeAlias = tuple[complex, complex, complex, complex]  # a cubic Bézier

_LEFT, _RIGHT, _UP, _DOWN = -1 + 0j, 1 + 0j, -1j, 1j
_SAMPLES = 24
# A hand in a square of 32, whose fingertip is at 12,2.
_HAND = (
    "M9.4 18.5V4.2a2.6 2.6 0 0 1 5.2 0v7.6a2.3 2.3 0 0 1 4.5 1a2.2 2.2 0 0 1 4.3 1.2"
    "a2.1 2.1 0 0 1 4.1 1V21c0 6-3 9.5-8.5 9.5h-2c-3.5 0-5.3-1.3-7.2-3.8l-5.3-7"
    "a2.3 2.3 0 0 1 3.4-3zM14.6 11.8v4.5M19.1 12.8v3.7M23.4 14v3"
)


class Pointing(NamedTuple):
    """What a set of marks asks to have drawn."""

    moves: tuple[tuple[str, Spot, Spot], ...]  # `fault` or `hint`, from where, and to where
    readable: frozenset[Spot]  # the ends, and every other card that must not be hidden
    finger: str  # taps `both` ends, just the `end` once the card is picked up, or is absent


class End(NamedTuple):
    """What shows of a card or a slot."""

    box: Box
    strip: Box | None = None  # where a card has its rank and suit

    @property
    def middle(self) -> complex:
        """The middle of what lies under the strip."""
        left, top, width, height = self.box
        return complex(left + width / 2, top + (height + self._strip_height) / 2)

    def doors(self) -> Iterator[tuple[complex, complex]]:
        """Yield each point where an arrow may end, with the direction that leads out."""
        left, top, width, height = self.box
        if height - self._strip_height > width / 2:
            for way in (_LEFT, _RIGHT, _DOWN) if self.strip else (_LEFT, _RIGHT, _DOWN, _UP):
                yield self.middle + way * width / 8, way
        else:  # a covered card, which is all strip
            for way in (_LEFT, _RIGHT):
                yield complex(left + width / 2, top + height / 2) + way * width * 0.6, way
            yield complex(left + width / 2, top + height), _DOWN

    @property
    def _strip_height(self) -> float:
        return self.strip.height if self.strip else 0


def pointing(marks: Marks) -> Pointing:
    spots = {(attribute, value): spot for spot, attribute, value in marks}
    moves = tuple(
        (kind, spots[f"data-{kind}", "from"], spots[f"data-{kind}", "to"])
        for kind in ("fault", "hint")
        if (f"data-{kind}", "from") in spots
    )
    lit = ("data-hint", "data-fault", "data-gain", "data-lit")
    readable = frozenset(mark.spot for mark in marks if mark.attribute in lit)
    if not (card := spots.get(("data-finger", ""))):
        return Pointing(moves, readable, "")
    is_held = Mark(card, "data-selected") in marks or Mark(card, "data-dragged") in marks
    return Pointing(moves, readable, "end" if is_held else "both")


def route(start: End, end: End, table: Box, keep_clear: Sequence[Box]) -> Curve | None:
    """Return the shortest smooth curve that stays on the table and crosses none of the boxes.

    There is none between ends that lie on one another, as they do on a table with no room.
    """
    width = start.box.width
    margin = _thickness(width)
    obstacles = [box.grown(margin) for box in keep_clear]

    def curves() -> Iterator[Curve]:
        for (tail, out), (tip, back) in product(start.doors(), end.doors()):
            # Too short a curve would be all head, so neighbours are joined by a loop.
            if abs(tip - tail) > 1.3 * width or (out + back and abs(tip - tail) > width / 2):
                for reach in (1, 1.8):
                    handle = reach * (0.7 * width + abs(tip - tail) / 8)
                    yield tail, tail + out * handle, tip + back * handle, tip

    def cost(curve: Curve) -> float:
        points = points_on(curve)
        steps = [after - before for before, after in pairwise(points)]
        bends = (abs(b / abs(b) - a / abs(a)) for a, b in pairwise(filter(None, steps)))
        astray = sum(
            not table.holds(at.real, at.imag)
            or any(box.holds(at.real, at.imag) for box in obstacles)
            for at in points
        )
        return sum(map(abs, steps)) + width * (2 * sum(bend**2 for bend in bends) + 4 * astray)

    return min(curves(), key=cost, default=None)


def points_on(curve: Curve) -> list[complex]:
    a, b, c, d = curve
    shares = (step / _SAMPLES for step in range(_SAMPLES + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for t in shares]


def arrow(kind: str, curve: Curve, card_width: float) -> Node:
    """Draw a curve with a dot at its tail and a head at its tip, each edged to show on anything."""
    thickness = _thickness(card_width)
    tail, *_, tip = curve
    length = 3.2 * thickness
    # The head lies along the last of the curve, and the shaft stops inside it.
    neck = next((at for at in reversed(points_on(curve)) if abs(at - tip) > length), tail)
    back = (neck - tip) / abs(neck - tip) * length
    shaft = f"M{_written(tail)}C{_written(curve[1], curve[2], tip + back * 0.8)}"
    head = f"M{_written(tip, tip + back * (1 + 0.55j), tip + back * (1 - 0.55j))}Z"
    dot = f"M{_written(tail)}h0"
    parts = (("shaft", shaft, 1), ("dot", dot, 1.9), ("head", head, 0.3))
    paths = (
        node(f"path.{part}.{coat}", d=path, stroke_width=f"{share * thickness + extra:.1f}")
        for coat, extra in (("edge", 3.5), ("paint", 0))
        for part, path, share in parts
    )
    return node(f"svg.arrow.{kind}", *paths, data_key=shaft)


def finger(taps: str) -> Node:
    hand = node("svg", node("path", d=_HAND), viewBox="0 0 32 32")
    return node("div.finger", hand, data_taps=taps, data_key=taps)


def _thickness(card_width: float) -> float:
    return 2.5 + card_width / 18


def _written(*points: complex) -> str:
    return " ".join(f"{at.real:.1f},{at.imag:.1f}" for at in points)
