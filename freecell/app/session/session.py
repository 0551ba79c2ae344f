"""The game in play. Every move, however it was made, comes through `play`."""

from collections.abc import Sequence
from enum import Enum, auto

from freecell.app.ports import Device
from freecell.app.session.autosave import Autosave, Stored
from freecell.app.session.clock import Clock
from freecell.app.session.events import Event, Laid, News, Played, Undone
from freecell.app.session.moving import play_in, redo_in, undo_in
from freecell.app.session.recorder import ResultRecorder, Win
from freecell.engine.autoplay import safe_moves
from freecell.engine.errors import FreeCellError
from freecell.engine.game import Game
from freecell.engine.rules import Move
from freecell.language import _
from freecell.player.modes import HintKind, Leaving, Mode, Referee
from freecell.player.save import Save
from freecell.player.settings import Preferences
from freecell.signals import Signal
from freecell.ui.taps import Handling
from freecell.ui.view import Race, travellers
from freecell.ui.words import clock_text, minutes_text

_NEWS = {
    Stored.AS_A_FORK: (News.STORED, News.FORKED),
    Stored.AFTER_A_CLEARING: (News.STORED, News.STORAGE_CLEARED),
    Stored.AS_USUAL: (News.STORED,),
    Stored.NOT_AT_ALL: (),
}


class NotAllowedError(FreeCellError):
    """The mode forbids it."""


class Pause(Enum):
    """A reason for the clock to stand still."""

    HIDDEN = auto()
    DIALOG = auto()
    COVERED = auto()  # by a replay or an exercise


class GameSession:
    def __init__(
        self,
        save: Save,
        device: Device,
        preferences: Preferences,
        autosave: Autosave,
        recorder: ResultRecorder,
    ) -> None:
        self.events: Signal[Event] = Signal()
        self.save = save
        self.race: Race | None = None
        self.win: Win | None = None  # from the moment that only foundation moves are left
        self.is_laid = False  # it is not, until the page's link has had its say
        self.is_stale = False  # another tab has played on with this game, or ended it
        self._preferences = preferences
        self._autosave = autosave
        self._recorder = recorder
        self._clock = Clock(device, lambda: self.events.emit(News.TICKED))
        self._pauses: set[Pause] = set()

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def mode(self) -> Mode:
        return self.save.mode

    @property
    def autoplay(self) -> bool:
        return self.autoplay_in(self.mode)

    def autoplay_in(self, mode: Mode) -> bool:
        return self._preferences.settings.autoplay or mode.forces_autoplay

    @property
    def handling(self) -> Handling:
        settings = self._preferences.settings
        runs, can_undo = not settings.one_card, self.mode.can_undo
        return Handling(runs, settings.one_tap, self.autoplay, can_undo, settings.guides)

    @property
    def takes_moves(self) -> bool:
        return self.race.is_open if self.race else self.mode.referee is Referee.TABLE

    @property
    def runs_on(self) -> bool:
        """Whether the clock would go on against the player if they looked away."""
        return self.mode.leaving is Leaving.RUNS_ON and self.takes_moves

    @property
    def clock(self) -> str:
        if self.race:
            return self.race.clock
        seconds = self.save.milliseconds // 1000
        return minutes_text(seconds) if self._clock.is_resting else clock_text(seconds)

    def lay(self, save: Save, *, is_chosen: bool = True) -> None:
        """Put a game on the table, in place of any other."""
        self.is_laid, is_another = True, self.is_laid and save is not self.save
        if save is not self.save:
            self.save, self.race, self.win = save, None, None
        save.assisted = save.mode.takes_help and self._recorder.was_helped(save)
        self._changed(Laid(is_chosen, is_chosen and is_another and not save.game.can_undo))

    def play(self, move: Move, *, instead_of_last: bool = False) -> None:
        """Make a legal move, with the automatic cards that follow it."""
        if not self.takes_moves:
            raise NotAllowedError(_("No card can be moved just now."))
        if instead_of_last:
            self.require_undo()
            self.game.undo()
        self._played(play_in(self.game, move, autoplay=self.autoplay))

    def finish(self) -> None:
        """Send home every card that is safe, as one action."""
        before = self.game.position
        self._played(Played(tuple(travellers(before, self.game.record(safe_moves(before))))))

    def undo(self) -> bool:
        """Return whether there was an action to take back."""
        self.require_undo()
        if undone := undo_in(self.game):
            self.save.without_undo = False
            self._changed(undone)
        return undone is not None

    def redo(self) -> bool:
        self.require_undo()
        if played := redo_in(self.game):
            self._played(played)
        return played is not None

    def go_back_to(self, action_count: int) -> None:
        self.require_undo()
        self.game.go_to(action_count)
        self.save.without_undo = False
        self._changed(Undone(()))

    def require_undo(self) -> None:
        if not self.mode.can_undo:
            raise NotAllowedError(_("Moves cannot be taken back in this game."))

    def require_leaving(self) -> None:
        if self.runs_on:
            raise NotAllowedError(_("Finish this duel first, or resign from the menu."))

    def hint_kind(self) -> HintKind:
        if self.mode.hint is HintKind.NONE:
            raise NotAllowedError(_("This game has no hints."))
        return self.mode.hint

    def assist(self, game: Game) -> None:
        """Note that the solver has helped with a game, and so with any other of its deal."""
        self._recorder.note_help(game)
        if game.start == self.game.start and self.mode.takes_help:
            self.save.assisted = True
            self.store()

    def note_warning(self) -> None:
        """The coach has said that this game is lost. That is help, though not with its deal."""
        self.save.assisted = True
        self.store()

    def end_take_back(self) -> None:
        self._settle()
        self.store()

    def set_race(self, race: Race | None) -> None:
        if race != self.race:
            took_moves, self.race = self.takes_moves, race
            has_closed = took_moves and not self.takes_moves
            self.events.emit(News.RACE_CLOSED if has_closed else News.RACE_MOVED_ON)

    def follow_race(self, moves: Sequence[Move], milliseconds: int) -> None:
        """A race keeps its own record and time, and the game is made to match them."""
        self.save.milliseconds = milliseconds
        if tuple(self.game.moves()) == tuple(moves):
            self.store()
            return
        self.save.game = Game(self.game.start, self.game.number)
        if moves:
            self.game.record(moves)
        self._changed(Undone(()))

    def pause(self, reason: Pause, is_paused: bool) -> None:
        if is_paused != (reason in self._pauses):
            self._pauses ^= {reason}
            self.store()

    def catch_up(self) -> bool:
        """Take up this game as it has gone on elsewhere, and return whether it has."""
        if newer := self._autosave.newer(self.save):
            self.lay(newer, is_chosen=False)
        return newer is not None

    def store(self) -> None:
        for news in self._store():
            self.events.emit(news)

    def _played(self, event: Played) -> None:
        self.save.begun = True
        self._settle()
        if self._autosave.renew_if_deleted(self.save):
            self.win = None
        self._changed(event)

    def _settle(self) -> None:
        replaced, self.save.replaced = self.save.replaced, None
        if replaced and replaced.id != self.save.id:
            self._recorder.settle(replaced)

    def _changed(self, event: Event) -> None:
        news = self._store()  # first, since a fork's win is recorded under its new id
        self._judge()
        for each in (event, *news):
            self.events.emit(each)

    def _judge(self) -> None:
        game, win = self.game, self.win
        final_count = game.move_count + 52 - game.position.cards_home
        if self.mode.referee is not Referee.TABLE or not self.save.is_decided:
            self.win = None
        elif not win or (win.game.move_count, win.is_recorded) != (final_count, self.save.begun):
            self.win = self._recorder.win(self.save)

    def _store(self) -> Sequence[News]:
        save = self.save
        has_moves = save.begun and save.game.length > 0
        is_stopped = self._pauses or save.is_decided
        is_timed = has_moves and save.mode.referee is Referee.TABLE and not is_stopped
        self._clock.time(save if is_timed else None)
        stored = self._autosave.store(save)
        self.is_stale = stored is Stored.NOT_AT_ALL
        return _NEWS[stored]
