"""Notices: a sentence with its buttons, at the foot of the table."""

from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from freecell.app.ports import Page
from freecell.app.shell.derived import Derived
from freecell.app.shell.messages import Messages, reading_seconds
from freecell.timer import Cancel, Scheduler, Timer
from freecell.ui.nodes import Node, Press
from freecell.ui.widgets import notice_box
from freecell.ui.words import sentences


class Rank(IntEnum):
    """Of the notices that are true, the one of highest rank shows."""

    TIP = auto()
    INTRODUCTION = auto()
    STANDING = auto()
    ANSWER = auto()  # to something that the player asked
    TAKE_BACK = auto()  # this and the next show beside the others, since neither may hide them
    WARNING = auto()


class Notice(NamedTuple):
    text: str
    actions: tuple[Node, ...] = ()
    rank: Rank = Rank.ANSWER
    on_dismiss: Press | None = None
    leaves: str = ""  # names the closing button, where it ends more than the notice
    unseen: str = ""  # spoken after the text, for someone who cannot see what is lit


class Notices(Derived[Notice]):
    def __init__(self, page: Page, messages: Messages, scheduler: Scheduler) -> None:
        super().__init__()
        self._page = page
        self._messages = messages
        self._giving_way = Timer(scheduler)
        self._passing: Notice | None = None
        self._dismissed: set[str] = set()
        self._spoken: set[str] = set()

    def tell(self, text: str, *actions: Node) -> Cancel:
        """Report an event. That stays until the next move, unless it hides a lasting notice."""

        def take_back() -> None:
            if self._passing is notice:
                self.hide_passing()

        self._giving_way.stop()
        self._passing = notice = Notice(text, actions)
        self._messages.announce(text)
        self.refresh()
        return take_back

    def hide_passing(self) -> None:
        if self._passing:
            self._giving_way.stop()
            self._passing = None
            self.refresh()

    def forget_dismissals(self) -> None:
        self._dismissed.clear()

    def refresh(self) -> None:
        true_now = sorted(self._true_now(), key=lambda notice: notice.rank, reverse=True)
        texts = {notice.text for notice in true_now}
        self._dismissed &= texts
        self._spoken &= texts
        wanted = [notice for notice in true_now if notice.text not in self._dismissed]
        beside = [notice for notice in wanted if notice.rank >= Rank.TAKE_BACK]
        lasting = wanted[len(beside) :][:1]
        if self._passing and lasting and not self._giving_way.is_running:
            self._giving_way.start(2 * reading_seconds(self._passing.text), self.hide_passing)
        shown = beside + ([self._passing] if self._passing else lasting)
        self._page.show_notices(
            [
                notice_box(each.text, partial(self._dismiss, each), each.leaves, *each.actions)
                for each in shown
            ]
        )
        for notice in shown:
            if notice is not self._passing and notice.text not in self._spoken:
                self._spoken.add(notice.text)
                self._messages.announce(sentences(notice.text, notice.unseen))

    def _is_never_hidden(self, shown: Notice) -> bool:
        return shown.rank is Rank.WARNING

    def _dismiss(self, notice: Notice) -> None:
        if notice is self._passing:
            self.hide_passing()
            return
        self._dismissed.add(notice.text)
        if notice.on_dismiss:
            notice.on_dismiss()
        self.refresh()
