"""Keeps better lines for an open Daily's deal hidden, until the player chooses to see them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from itertools import chain

from freecell.app.ports import Device
from freecell.app.services.calendar import today
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.lineage import bears_marks_of
from freecell.engine.position import Position
from freecell.language import _
from freecell.player.archive import Archive
from freecell.player.daily import deal_for, open_dates
from freecell.player.helped import Revealed
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.ui.dates import date_words
from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import button, buttons


@dataclass
class DailyLock:
    dialogs: Dialogs
    device: Device
    revealed: Revealed
    results: Results
    archive: Archive
    saves: Saves
    _ended: dict[str, Game] = field(default_factory=dict)  # by the id of its result

    def is_hidden(self, start: Position) -> bool:
        return self._hidden_date(start) is not None

    def then(self, start: Position, show: Callable[[], object]) -> None:
        """Call `show`, first asking the player if it would reveal."""
        self.look_into(start, partial(self._ask, start, show))

    def look_into(self, start: Position, then: Callable[[], object] = lambda: None) -> None:
        """Fetch the moves of the open Dailies, if only they can tell where a board came from."""
        days = [day for day in self._dates(start) if _is_marked(day, start) is None]
        ended = [result for day in days for result in self.results.of_day(day)]

        def hear(games: dict[str, Game]) -> None:
            self._ended |= games
            then()

        self.archive.fetch(ended, hear)

    def _ask(self, start: Position, show: Callable[[], object]) -> None:
        if not (day := self._hidden_date(start)):
            show()
            return

        def agree() -> None:
            self.revealed.add(day)
            self.dialogs.close()
            show()

        which = _("This is the Daily for {date}.").format(date=date_words(day))
        cost = _(
            "A win that you already have still counts. A later one will not count for "
            "your best, your streak or the rankings."
        )
        body = node("div.prose", node("p", which), node("p", cost))
        not_yet = button("", self.dialogs.go_back, _("Not yet"))
        choices = buttons(not_yet, button("grave", agree, _("Show the answer")))
        self.dialogs.open_over(Sheet(_("Show the answer?"), (body, choices)))

    def _dates(self, start: Position) -> list[date]:
        dates = [] if start.bakers else open_dates(self.device.now(), today(self.device))
        return [day for day in dates if day not in self.revealed]

    def _hidden_date(self, start: Position) -> date | None:
        return next((day for day in self._dates(start) if self._belongs_to(day, start)), None)

    def _belongs_to(self, day: date, position: Position) -> bool:
        """However it was opened: by its date, by its number, or pasted after some moves."""
        if (is_marked := _is_marked(day, position)) is not None:
            return is_marked
        ended = (game for game in self._ended.values() if game.number == deal_for(day))
        games = chain((save.game for save in self.saves.of_day(day)), ended)
        return any(game.has_been_in(position) for game in games)


def _is_marked(day: date, position: Position) -> bool | None:
    return bears_marks_of(position, deal(deal_for(day)))
