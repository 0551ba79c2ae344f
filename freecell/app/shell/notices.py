"""Notices: a sentence with its buttons, under the cards."""

from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from freecell.app.shell.derived import Derived
from freecell.app.shell.message_place import Buttons, Due, MessagePlace
from freecell.app.shell.messages import Messages, reading_seconds
from freecell.timer import Cancel, Scheduler, Timer
from freecell.ui.message_boxes import Message
from freecell.ui.nodes import Node, Press
from freecell.ui.words import sentences


class Rank(IntEnum):
    """Of the notices that are true, the one of highest rank shows, and the rest wait behind it."""

    TIP = auto()
    INTRODUCTION = auto()
    TAKE_BACK = auto()
    WARNING = auto()
    STANDING = auto()  # above a warning, which may be true for a whole game
    ANSWER = auto()  # to something that the player asked


_REACH = {Rank.TAKE_BACK: Buttons.BESIDE_ANY, Rank.STANDING: Buttons.BESIDE_A_LASTING_LINE}


class Notice(NamedTuple):
    text: str
    actions: tuple[Node, ...] = ()
    rank: Rank = Rank.ANSWER
    on_dismiss: Press | None = None
    leaves: str = ""  # names the closing button, where it ends more than the notice
    unseen: str = ""  # spoken after the text, for someone who cannot see what is lit


class Notices(Derived[Notice]):
    def __init__(self, place: MessagePlace, messages: Messages, scheduler: Scheduler) -> None:
        super().__init__()
        self._place = place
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
        if self._passing and wanted and not self._giving_way.is_running:
            self._giving_way.start(2 * reading_seconds(self._passing.text), self.hide_passing)
        self._place.show_notices(list(map(self._due, filter(None, (self._passing, *wanted)))))
        first = wanted[0] if wanted and not self._passing else None
        for notice in reversed(wanted):
            # Speech takes no room, so what is at stake is heard even while it waits.
            is_heard = notice is first or notice.rank in (Rank.TAKE_BACK, Rank.WARNING)
            if is_heard and notice.text not in self._spoken:
                self._spoken.add(notice.text)
                self._messages.announce(sentences(notice.text, notice.unseen))

    def _due(self, notice: Notice) -> Due:
        dismiss = partial(self._dismiss, notice)
        message = Message(notice.text, notice.actions, dismiss, notice.leaves)
        return Due(message, notice is self._passing, _REACH.get(notice.rank, Buttons.IN_THE_DIALOG))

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
