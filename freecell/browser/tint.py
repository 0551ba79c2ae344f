"""Gives the browser's own bars the colour of the felt."""

import js

from freecell.app.ports import Device
from freecell.browser.dom import find_all, listen, root
from freecell.timer import Timer


class BrowserTint:
    def __init__(self, device: Device) -> None:
        self._timer = Timer(device)
        self._dark = js.matchMedia("(prefers-color-scheme: dark)")
        listen(self._dark, "change", lambda _: self.follow_felt())

    def follow_felt(self) -> None:
        """Not at once, since reading a colour would force a restyle."""
        self._timer.start(0.2, _copy_colour)


def _copy_colour() -> None:
    colour = js.getComputedStyle(root).backgroundColor
    for meta in find_all('meta[name="theme-color"]'):
        meta.content = colour
