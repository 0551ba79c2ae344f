"""Folds a message or a summary until it fits the room under the cards. `folds.css` has the folds.

The cards decide how much room there is, and nothing here can change that.
"""

from math import ceil

import js
from pyodide.ffi import create_proxy

from freecell.browser.dom import Element, box_of, find, root, set_attribute

# Each leaves out more than the one before. None is the whole thing.
_MESSAGE_FOLDS = ("close", "extras", "actions")
_SUMMARY_FOLDS = (None, "details", "extras", "words", "button")
_PADDING = 8  # of the tray, as in tray.css
_GAP = 6
_ONE_BUTTON, _RIMS = 44, 2
_ROUNDING = 0.1


class Folding:
    def __init__(self) -> None:
        self._tray, self._notice, self._panel = find("#tray"), find("#notice"), find("#panel")
        self._counters = find("#stats")
        # It reports once layout is done and before the paint, so nothing is seen unfolded.
        self._sizes = js.ResizeObserver.new(create_proxy(lambda *_: self._fit()))

    def follow_words(self) -> None:
        """Fold before the next paint, and again whenever the room changes."""
        self._sizes.disconnect()
        self._sizes.observe(self._tray)
        self._sizes.observe(self._counters)  # they grow with the text, where the tray may not

    def _fit(self) -> None:
        room, message = box_of(self._tray).height - _PADDING, self._notice.firstChild
        self._notice.hidden = False
        if self._panel.firstChild and self._panel.offsetHeight:
            room = self._fit_summary(room, _least_height(message) if message else 0)
        if message and message.offsetHeight:
            _fold_message(message, room)

    def _fit_summary(self, room: float, least: float) -> float:
        """Return the room that is left for a message, which needs at least `least`."""
        panel = self._panel
        if root.hasAttribute("data-won"):
            # No card is in the way, and a long summary scrolls.
            panel.removeAttribute("data-fold")
        elif not _fold_summary(panel, room - (least and least + _GAP)):
            # Where only one of the two can show, the summary is the more pressing.
            self._notice.hidden = True
            _fold_summary(panel, room)
        return float(max(least, room - _GAP - panel.scrollHeight))


def _fits(element: Element, room: float) -> bool:
    return box_of(element).height <= room + _ROUNDING


def _line_height(box: Element) -> float:
    return float(js.getComputedStyle(box).lineHeight.removesuffix("px"))


def _least_height(box: Element) -> float:
    return max(_ONE_BUTTON, 2 * _line_height(box)) + _RIMS


def _fold_summary(panel: Element, room: float) -> bool:
    """Return whether it fits."""
    for fold in _SUMMARY_FOLDS:
        set_attribute(panel, "data-fold", fold)
        if _fits(panel, room):
            return True
    return False


def _has_stranded_cross(box: Element) -> bool:
    """A closing cross that has wrapped would take a whole line for itself."""
    cross = box.querySelector(".close:not(.leave)")
    return bool(cross and cross.offsetTop > cross.parentElement.offsetTop)


def _fold_message(box: Element, room: float) -> None:
    """Buttons stay for as long as two lines of the words can, and half of them all."""
    words = box.firstChild
    box.removeAttribute("data-fold")
    if _fits(box, room) and not _has_stranded_cross(box):
        return
    line_height = _line_height(box)
    for fold in _MESSAGE_FOLDS:
        box.setAttribute("data-fold", fold)
        box.style.removeProperty("--lines")
        all_lines = round(words.offsetHeight / line_height)
        too_many = ceil((box_of(box).height - room - _ROUNDING) / line_height)
        lines = all_lines - max(0, too_many)
        box.style.setProperty("--lines", max(1, lines))
        if lines >= max(min(2, all_lines), all_lines / 2) and _fits(box, room):
            return
