"""Decides what a game's ending counts as, and records it."""

from binascii import crc32
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from freecell.app.ports import Device
from freecell.engine.autoplay import safe_moves
from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.player.archive import Archive
from freecell.player.helped import Helped, Revealed
from freecell.player.known_grades import KnownGrades
from freecell.player.modes import Leaving
from freecell.player.result import Result, better, result_of
from freecell.player.results import Results
from freecell.player.rivals import Rivals
from freecell.player.save import Save
from freecell.player.saves import Saves

_RECENT_GAMES = 5
# Games that begin in one second are dated a second apart, so a start can be a little ahead.
DATED_AHEAD = 60  # seconds


class Win(NamedTuple):
    result: Result
    game: Game  # played to its end
    is_recorded: bool  # it is not, until the player has made a move


@dataclass
class ResultRecorder:
    device: Device
    results: Results
    archive: Archive
    rivals: Rivals
    saves: Saves
    helped: Helped
    revealed: Revealed
    grades: KnownGrades

    def was_helped(self, save: Save) -> bool:
        """Help with a deal counts in whichever tab or game it was given."""
        return save.assisted or save.game.start in self.helped or save.day in self.revealed

    def note_help(self, game: Game) -> None:
        if game.start in self.helped:
            return
        self.helped.add(game.start)
        # A pasted board may be a copy of a game that has just left the table.
        for save in () if game.number else islice(self.saves.all(), _RECENT_GAMES):
            if save.game.has_been_in(game.start):
                self.helped.add(save.game.start)

    def win(self, save: Save, at: int | None = None) -> Win:
        """Record a decided game's win at once, so that leaving early cannot lose it."""
        game = save.game.copy()
        if not game.position.is_won:
            game.record(safe_moves(game.position))
        save.assisted = self.was_helped(save)
        result = self._result(save, Outcome.WON, game.move_count, at)
        if save.begun:
            result = self._record_win(result, game)
            self.rivals.keep(result.id, save)
            self.device.ask_to_keep_storage()
        return Win(result, game, save.begun)

    def would_lose(self, replaced: Save) -> bool:
        """Return whether a game that New deal replaced is lost, unless it is taken back."""
        return (
            self.would_end(replaced)
            and not self.results.has_ended(replaced)
            and not self.results.has_twin_that_ended(replaced)
        )

    def would_end(self, replaced: Save) -> bool:
        return replaced.mode.leaving is Leaving.LOSES and self.saves.is_current(replaced)

    def settle(self, replaced: Save) -> None:
        """The offer to take a game back has gone."""
        if self.would_lose(replaced):
            game = replaced.game
            if not game.can_undo:
                game.go_to(game.length)  # the moves that were made, and all undone
            self.record(self._result(replaced, Outcome.LOST, game.move_count), game)
            self.rivals.keep(replaced.id, replaced)
        if self.would_end(replaced):
            self.saves.discard(replaced)

    def record(self, result: Result, game: Game) -> None:
        if self.results.counted_from() > result.ended + DATED_AHEAD:
            # They were started afresh by a clock that was ahead.
            self.results.count_from(result.ended - 1)
        self.archive.keep(result.id, game)
        self.results.add([self.grades.noted_on(result)])

    def _record_win(self, result: Result, game: Game) -> Result:
        """A game that is won again keeps one result. A shorter win that would lose to it, by
        being late or with help, is a result of its own."""
        known = self.results.of_game(result)
        if known and known.is_won and known.moves > result.moves and known.flaws < result.flaws:
            return self._record_win(result._replace(id=f"{crc32(result.id.encode()):08x}"), game)
        kept = better(known, result) if known else result
        if kept != known:
            self.record(kept, game)
        # A review after the win, or a reload days later, does not change how it was won.
        return kept if kept.moves == result.moves else result

    def _result(self, save: Save, outcome: Outcome, moves: int, at: int | None = None) -> Result:
        now = int(self.device.now())
        if save.started > now + DATED_AHEAD and not self.results.has_ended(save):
            save.started = now  # the clock was ahead, and has been put right
        return result_of(save, outcome, moves, min(now, at or now))
