"""Puts a date's deal on the table, with any count that a friend has sent to be beaten."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from freecell.app.ports import Device
from freecell.app.routes import DailyGame
from freecell.app.services.calendar import today
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.messages import Messages
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.language import _, ngettext
from freecell.player.counts_to_beat import CountsToBeat, CountToBeat
from freecell.player.dailies import best_win
from freecell.player.daily import DAY, closes_at, deal_for
from freecell.player.modes import DAILY
from freecell.player.results import Results
from freecell.player.settings import Preferences
from freecell.ui.dates import date_words, full_date
from freecell.ui.nodes import Node
from freecell.ui.words import against_rival, as_sentence, sentences


@dataclass
class DailyGames:
    session: GameSession
    games: GameSwitcher
    board: BoardPresenter
    messages: Messages
    notices: Notices
    preferences: Preferences
    results: Results
    to_beat: CountsToBeat
    device: Device
    is_own_key: Callable[[str], bool]
    follow_button: Callable[[str], Node | None]

    def play(self, route: DailyGame) -> None:
        day, games = route.day, self.games
        if day - today(self.device) > DAY:
            message = _("The Daily for {date} is not out yet.")
            raise BadInputError(message.format(date=full_date(day)))
        theirs = route.to_beat if route.to_beat and not self._is_own(day, route.to_beat) else None
        if theirs:
            self.to_beat.keep(day, theirs)
        games.open(games.new(Game.numbered(deal_for(day)), DAILY, day), afresh=route.afresh)
        # Someone who has never played needs to hear how to move, and the table shows the count.
        if theirs and self.preferences.settings.welcomed and not self.session.win:
            self.notices.watch(lambda: self._news(day, theirs), self.board.scope)
        if self.session.save.begun:
            return
        if self.device.now() >= closes_at(day):
            aim = _("Daily for {date}: it is too late to count for your streak.")
        elif theirs:
            return
        else:
            aim = _("Daily for {date}: aim for the fewest moves.")
        self.messages.say(aim.format(date=date_words(day)))

    def _is_own(self, day: date, count: CountToBeat) -> bool:
        ids = (result.id for result in self.results.of_day(day))
        return self.is_own_key(count.player) if count.player else count.sender in ids

    def _news(self, day: date, theirs: CountToBeat) -> Notice:
        took = ngettext(
            "Your friend won this deal in {count} move.",
            "Your friend won this deal in {count} moves.",
            theirs.moves,
        ).format(count=theirs.moves)
        if best := best_win(self.results, day):
            verdict = as_sentence(against_rival(best.moves, theirs.moves))
        else:
            verdict = _("Can you do it in fewer?")
        follow = self.follow_button(theirs.player) if theirs.player else None
        return Notice(sentences(took, verdict), (follow,) if follow else (), Rank.STANDING)
