"""The bouncing cards of a win. Each is stamped on a canvas again and again, and leaves a trail."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import js

from freecell.browser.dom import Element, box_of, find
from freecell.timer import Scheduler, Timer
from freecell.ui.bounce import STAMPS_A_SECOND, bounces
from freecell.ui.geometry import Box

# All 52 would take a minute, or else bury each other's trails.
_CARDS = [rank + suit for rank in "KQJ" for suit in "SHDC"]
_STAMPS_A_FRAME = 2  # 30 frames a second cost half as much as 60, and the trails are the same
_FRAMES_BETWEEN_CARDS = 7
_SECONDS_TO_LOAD = 0.15  # the first figure, which the device already has
_FADE_SECONDS = 0.4  # as in win.css
_SHARPEST = 2  # pixels of the canvas to one of the page


class _Flight(NamedTuple):
    picture: Element
    path: Iterator[tuple[float, float]]


class Cascade:
    def __init__(self, scheduler: Scheduler, then: Callable[[], None]) -> None:
        """It calls `then` if it comes to its own end."""
        self._timer = Timer(scheduler)
        self._then = then
        self._flights: list[_Flight] = []
        self._frames = 0
        self._scale = min(js.devicePixelRatio, _SHARPEST)
        self._table = box_of(find("main"))
        self._canvas, self._pen = self._new_canvas(self._table)
        self._canvas.id = "cascade"
        self._canvas.setAttribute("aria-hidden", "true")
        find("#tray").before(self._canvas)
        self._figures = {code: _figure(_face(code)) for code in _CARDS}
        self._timer.start(_SECONDS_TO_LOAD, self._frame)

    def stop(self) -> None:
        self._timer.stop()
        self._canvas.remove()

    def _frame(self) -> None:
        turn, late = divmod(self._frames, _FRAMES_BETWEEN_CARDS)
        self._frames += 1
        if not late and turn < len(_CARDS):
            self._launch(turn)
        scale, has_drawn = self._scale, False
        for picture, path in self._flights:
            for x, y in islice(path, _STAMPS_A_FRAME):
                self._pen.drawImage(picture, round(x * scale), round(y * scale))
                has_drawn = True
        if has_drawn:
            self._timer.start(_STAMPS_A_FRAME / STAMPS_A_SECOND, self._frame)
        else:
            self._canvas.setAttribute("data-spent", "")
            self._timer.start(_FADE_SECONDS, self._then)

    def _launch(self, turn: int) -> None:
        table, code = self._table, _CARDS[turn]
        start = box_of(_face(code)).moved(-table.left, -table.top)
        path = bounces(start, table.width, table.height, turn)
        self._flights.append(_Flight(self._picture(code), path))

    def _picture(self, code: str) -> Element:
        """Copy a card as it lies at home, so that it has the player's face, inks and letters."""
        face = _face(code)
        box, style = box_of(face), js.getComputedStyle(face)
        picture, pen = self._new_canvas(box)
        pen.scale(self._scale, self._scale)
        pen.roundRect(0.5, 0.5, box.width - 1, box.height - 1, box.width / 12)
        pen.fillStyle, pen.strokeStyle = style.backgroundColor, "#555"
        pen.fill()
        pen.stroke()
        pen.clip()
        pen.translate(-box.left, -box.top)
        if (figure := self._figures[code]) and figure.complete and figure.naturalWidth:
            court = box_of(face.querySelector(".court"))
            tall = court.width * figure.naturalHeight / figure.naturalWidth
            pen.drawImage(figure, court.left, court.top, court.width, tall)
        pen.fillStyle = pen.strokeStyle = style.color
        for shape in face.querySelectorAll("path"):
            if box_of(shape).width:
                _trace(pen, shape)
        return picture

    def _new_canvas(self, box: Box) -> tuple[Element, Any]:
        canvas = js.document.createElement("canvas")
        canvas.width, canvas.height = (round(side * self._scale) for side in box[2:])
        return canvas, canvas.getContext("2d")


def _face(code: str) -> Element:
    return find(f'[data-card="{code}"] > .face')


def _figure(face: Element) -> Element | None:
    """Start to load a court's figure, if it shows one."""
    court = face.querySelector(".court")
    _, _, address = js.getComputedStyle(court).backgroundImage.partition('url("')
    if not (address and court.offsetWidth):
        return None
    image = js.Image.new()
    image.src = address.removesuffix('")')
    return image


def _trace(pen: Any, shape: Element) -> None:
    outline, place = js.Path2D.new(shape.getAttribute("d")), shape.getScreenCTM()
    pen.save()
    pen.transform(place.a, place.b, place.c, place.d, place.e, place.f)
    if shape.getAttribute("fill") == "none":
        pen.lineWidth = float(js.getComputedStyle(shape).strokeWidth.removesuffix("px"))
        pen.lineCap, pen.miterLimit = "square", 1.5
        pen.stroke(outline)
    else:
        pen.fill(outline)
    pen.restore()
