"""Draws the arrows and the moving finger that marks call for, over the table."""

from collections.abc import Mapping

import js
from pyodide.ffi import create_proxy

from freecell.browser.dom import Element, box_of, find
from freecell.browser.region import Region
from freecell.engine.cards import CARD_CODES
from freecell.ui.arrows import End, arrow, finger, pointing, route
from freecell.ui.geometry import Box
from freecell.ui.marks import NO_MARKS, Marks
from freecell.ui.spots import Spot

_KEPT = 60  # the least height of the place for a message, as in table.css


class ArrowLayer:
    def __init__(self, spots: Mapping[Spot, Element]) -> None:
        self._spots = spots
        self._region = Region(find("#arrows"))
        self._pointing = pointing(NO_MARKS)
        # It reports once layout is done and before the paint, so measuring forces no layout.
        self._sizes = js.ResizeObserver.new(create_proxy(lambda *_: self._draw()))

    def show(self, marks: Marks) -> None:
        if (wanted := pointing(marks)) != self._pointing:
            self._pointing = wanted
            self._sizes.disconnect()
            if not wanted.moves:
                self._region.show()
            self.follow_cards()

    def follow_cards(self) -> None:
        """Draw before the next paint, and again whenever the table or its free room changes."""
        if self._pointing.moves:
            self._sizes.disconnect()
            for part in ("#table", "#tray"):
                self._sizes.observe(find(part))

    def _draw(self) -> None:
        wanted, layer = self._pointing, self._region.element
        ends = {spot: self._measure(spot) for spot in wanted.readable}
        keep_clear = [self._message_place(), *(end.strip for end in ends.values() if end.strip)]
        table = box_of(layer)._replace(left=0, top=0)
        drawn = []
        for kind, source, to in wanted.moves:
            start, end = ends[source], ends[to]
            if curve := route(start, end, table, keep_clear):
                drawn.append(arrow(kind, curve, start.box.width))
            if kind == "hint" and wanted.finger:
                drawn.append(finger(wanted.finger))
                layer.style.cssText = (
                    f"--start:{start.middle.real}px {start.middle.imag}px;"
                    f"--end:{end.middle.real}px {end.middle.imag}px;--card-width:{end.box.width}px"
                )
        self._region.show(*drawn)

    def _message_place(self) -> Box:
        tray, origin = box_of(find("#tray")), box_of(self._region.element)
        foot = tray._replace(top=tray.top + tray.height - _KEPT, height=_KEPT)
        return foot.moved(-origin.left, -origin.top)

    def _measure(self, spot: Spot) -> End:
        element, origin = self._spots[spot], box_of(self._region.element)
        box = box_of(element).moved(-origin.left, -origin.top)
        if spot not in CARD_CODES:
            return End(box)
        # The face may still be gliding, so only its sizes can be trusted.
        rank, face = box_of(element.querySelector(".rank")), box_of(element.firstChild)
        return End(box, box._replace(height=rank.top + rank.height - face.top))
