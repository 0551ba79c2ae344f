"""Plain lines under the cards, and speech. Whatever is shown is also spoken."""

from freecell.app.ports import Page
from freecell.app.shell.derived import Derived
from freecell.app.shell.message_place import Due, MessagePlace
from freecell.timer import Cancel, Scheduler, Timer
from freecell.ui.card_names import spoken
from freecell.ui.message_boxes import Message


def reading_seconds(text: str) -> float:
    return 2.5 + len(text) / 25


class Messages(Derived[str]):
    """A passing message covers a lasting one, and then gives way to it."""

    def __init__(self, page: Page, place: MessagePlace, scheduler: Scheduler) -> None:
        super().__init__()
        self._page = page
        self._place = place
        self._fading = Timer(scheduler)
        self._passing = self._lasting = ""
        self._drawn: tuple[str, str] | None = None

    def announce(self, text: str) -> None:
        """Say something to a screen reader alone."""
        self._page.announce(spoken(text))

    def say(self, text: str) -> Cancel:
        """Show a line for long enough to read it."""

        def take_back() -> None:
            if self._passing == text:
                self.hide_passing()

        self._passing, self._drawn = text, None
        self._fading.start(reading_seconds(text), self.hide_passing)
        self.announce(text)
        self._draw()
        return take_back

    def hide_passing(self) -> None:
        self._fading.stop()
        self._passing = ""
        self._draw()

    def refresh(self) -> None:
        if (lasting := next(self._true_now(), "")) != self._lasting:
            self._lasting = lasting
            if lasting:
                self.announce(lasting)
                self.hide_passing()
        self._draw()

    def _draw(self) -> None:
        if (self._passing, self._lasting) != self._drawn:
            self._drawn = self._passing, self._lasting
            lines = Due(Message(self._passing), is_passing=True), Due(Message(self._lasting))
            self._place.show_lines([line for line in lines if line.message.text])
            self._page.show_over_dialog(self._passing)
