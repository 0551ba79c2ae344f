"""Keeps better lines for an open Daily's deal hidden, until the player chooses to see them."""

from collections.abc import Callable
from datetime import date
from itertools import chain

from freecell.app.ports import Device
from freecell.app.services.calendar import today
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.deals import deal
from freecell.engine.lineage import bears_marks_of
from freecell.engine.position import Position
from freecell.language import _
from freecell.player.daily import deal_for, open_dates
from freecell.player.profile import Profile
from freecell.ui.dates import date_words
from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import button, buttons


class DailyLock:
    def __init__(self, dialogs: Dialogs, device: Device, profile: Profile) -> None:
        self._dialogs = dialogs
        self._device = device
        self._profile = profile

    def is_hidden(self, start: Position) -> bool:
        return self._hidden_date(start) is not None

    def then(self, start: Position, show: Callable[[], object]) -> None:
        """Call `show`, first asking the player if it would reveal."""
        if not (day := self._hidden_date(start)):
            show()
            return

        def agree() -> None:
            self._profile.revealed.add([day])
            self._dialogs.close()
            show()

        which = _("This is the Daily for {date}, which can still be played for the streak.").format(
            date=date_words(day)
        )
        cost = _(
            "If you see a better way to win it, your result stays as it is: a later win of "
            "this deal will not count for your best, your streak or the ranking."
        )
        body = node("div.prose", node("p", which), node("p", cost))
        not_yet = button("", self._dialogs.go_back, _("Not yet"))
        choices = buttons(not_yet, button("grave", agree, _("Reveal")))
        self._dialogs.open_over(Sheet(_("Reveal?"), (body, choices)))

    def _hidden_date(self, start: Position) -> date | None:
        dates = [] if start.bakers else open_dates(self._device.now(), today(self._device))
        locked = (day for day in dates if day not in self._profile.revealed)
        return next((day for day in locked if self._belongs_to(day, start)), None)

    def _belongs_to(self, day: date, position: Position) -> bool:
        """However it was opened: by its date, by its number, or pasted after some moves."""
        if (is_marked := bears_marks_of(position, deal(deal_for(day)))) is not None:
            return is_marked
        profile = self._profile
        ended = profile.results.of_day(day)
        games = chain(
            (save.game for save in profile.saves.of_day(day)),
            filter(None, map(profile.archive.game_of, ended)),
        )
        return any(game.has_been_in(position) for game in games)
