"""Keeps better lines for an open Daily's deal hidden, until the player chooses to see them."""

from collections.abc import Callable
from datetime import date

from freecell.app.calendar import today
from freecell.app.ports import Device
from freecell.app.screen import Screen
from freecell.engine.position import Position
from freecell.player.daily import Revealed, open_date_of
from freecell.ui.dates import date_words
from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import button, buttons


class Reveal:
    def __init__(self, screen: Screen, device: Device, revealed: Revealed) -> None:
        self._screen = screen
        self._device = device
        self._revealed = revealed

    def is_hidden(self, start: Position) -> bool:
        return self._hidden_date(start) is not None

    def then(self, start: Position, show: Callable[[], None]) -> None:
        """Call `show`, first asking the player if it would reveal."""
        if not (day := self._hidden_date(start)):
            show()
            return

        def agree() -> None:
            self._revealed.add([day])
            self._screen.close()
            show()

        body = node(
            "div.prose",
            node("p", f"This is the Daily for {date_words(day)}, which is still open."),
            node(
                "p",
                "Seeing a better line locks your result as it stands: a later win of this deal "
                "will not count for your best, your streak or the ranking.",
            ),
        )
        choices = buttons(
            button("", self._screen.close, "Not yet"), button("grave", agree, "Reveal")
        )
        self._screen.open(Sheet("Reveal?", (body, choices)))

    def _hidden_date(self, start: Position) -> date | None:
        day = open_date_of(start, self._device.now(), today(self._device))
        return None if day is None or day in self._revealed else day
