"""The game on the table. Every move, however it was made, comes through `play`."""

from collections.abc import Callable, Sequence
from enum import Enum

from freecell.app.clock import Clock
from freecell.app.keeper import Keeper
from freecell.app.ports import Cue, Device, Felt
from freecell.app.screen import Screen
from freecell.engine.autoplay import safe_moves
from freecell.engine.cards import Card
from freecell.engine.game import Game
from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move
from freecell.player.profile import Profile
from freecell.player.save import Mode, Save
from freecell.player.settings import Settings
from freecell.ui.marks import NO_MARKS, Marks
from freecell.ui.view import Race, TableView, table_view, travellers, watched_view
from freecell.ui.words import arrival_words, clock_text, listed, save_name


class Change(Enum):
    LAID = "laid"  # a game was put on the table
    PLAYED = "played"  # by a move, or by Redo
    UNDONE = "undone"


class Table:
    save: Save  # set by the first `lay`

    def __init__(self, felt: Felt, screen: Screen, device: Device, profile: Profile) -> None:
        self.felt = felt
        self.on_change: list[Callable[[Change], None]] = []
        self.on_hands_off: list[Callable[[], None]] = []
        self.watched: Game | None = None  # shown in place of the game, and not to be played
        self.is_stale = False  # another tab has played on with this game
        self._screen = screen
        self._device = device
        self._profile = profile
        self._keeper = Keeper(screen, device, profile)
        self._clock = Clock(device, self._show_clock)
        self._marks: dict[str, Marks] = {}
        self._is_visible = True
        self._race: Race | None = None
        screen.on_cover.append(self.keep)

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def position(self) -> Position:
        """The position on show."""
        return (self.watched or self.game).position

    @property
    def settings(self) -> Settings:
        return self._profile.preferences.settings

    @property
    def is_duel(self) -> bool:
        return self.save.mode is Mode.DUEL

    @property
    def takes_moves(self) -> bool:
        return not self.watched and (self._race.is_open if self._race else not self.is_duel)

    def lay(self, save: Save) -> None:
        """Put a game on the table, in place of any other."""
        self.save, self.watched, self._race = save, None, None
        self._keeper.forget()
        self._screen.page.set_title(f"{save_name(save)} · FreeCell")
        self._changed(Change.LAID, (), f"{save_name(save)}.")

    def play(self, move: Move) -> None:
        """Make a legal move, with the automatic cards that follow it."""
        before = self.position
        chosen = before.pile(move.source)[-move.cards :]
        autoplay = self.settings.autoplay or self.is_duel
        cards = travellers(before, self.game.play(move, autoplay=autoplay))
        automatic = [card for card in cards if card not in chosen]
        words = arrival_words(self.position, chosen)
        self._played(
            cards, words + (f" Home automatically: {listed(automatic)}." * bool(automatic))
        )

    def finish(self) -> None:
        """Send home every card that is safe, as one action."""
        before = self.position
        cards = travellers(before, self.game.record(safe_moves(before)))
        self._played(cards, arrival_words(self.position, cards))

    def undo(self) -> None:
        if not (action := self.game.undo()):
            self._screen.announce("There is nothing to undo.")
            return
        cards = travellers(self.position, action, backward=True)
        self.cue(Cue.MOVE)
        self._changed(Change.UNDONE, cards, f"Undone. {arrival_words(self.position, cards)}")

    def redo(self) -> None:
        before = self.position
        if not (action := self.game.redo()):
            self._screen.announce("There is nothing to redo.")
            return
        cards = travellers(before, action)
        self._played(cards, f"Redone. {arrival_words(self.position, cards)}")

    def go_back_to(self, action_count: int) -> None:
        self.game.go_to(action_count)
        self._changed(Change.UNDONE, (), "Undone.")

    def assist(self) -> None:
        """Note that the solver has helped with this game."""
        self.save.assisted = True
        self.keep()

    def watch(self, game: Game | None) -> None:
        self.watched = game
        self._clear_marks()
        self.felt.set_flags({"watching": "" if game else None})
        self.redraw()
        self._stop_hands()

    def set_race(self, race: Race | None) -> None:
        if race != self._race:
            took_moves, self._race = self.takes_moves, race
            self.redraw()
            if took_moves and not self.takes_moves:
                self._clear_marks()
                self._stop_hands()

    def mark(self, owner: str, marks: Marks) -> None:
        """Replace one owner's marks. A change of position clears everyone's."""
        self._marks[owner] = marks
        self.felt.mark(NO_MARKS.union(*self._marks.values()))

    def cue(self, cue: Cue) -> None:
        if self.settings.sound:
            self._device.sound(cue)
        if self.settings.vibration:
            self._device.vibrate(cue)

    def set_visible(self, visible: bool) -> None:
        self._is_visible = visible
        if visible and (newer := self._keeper.newer(self.save)):
            self.lay(newer)
            self._screen.say("Brought up to date from another tab.")
        self.keep()

    def redraw(self, cards: Sequence[Card] = ()) -> None:
        view = self._view()
        self.felt.draw(watched_view(self.watched, view) if self.watched else view, cards)
        self._keep(view)

    def keep(self) -> None:
        """Bring the clock up to date and store the game."""
        self._keep(self._view())

    def _played(self, cards: Sequence[Card], words: str) -> None:
        self.save.begun = True
        if self.position.is_won:
            self.cue(Cue.WON)
        else:
            self.cue(Cue.HOME if self.position.place_of(cards[-1]) == HOME else Cue.MOVE)
        self._screen.withdraw(warnings=True)
        self._changed(Change.PLAYED, cards, words)

    def _stop_hands(self) -> None:
        for listener in self.on_hands_off:
            listener()

    def _clear_marks(self) -> None:
        self._marks.clear()
        self.felt.mark(NO_MARKS)
        self._screen.hush()

    def _changed(self, change: Change, cards: Sequence[Card], words: str) -> None:
        self._clear_marks()
        self._screen.withdraw()
        self._screen.announce(words)
        self.redraw(cards)
        for listener in self.on_change:
            listener(change)

    def _view(self) -> TableView:
        return table_view(self.save, self._race, runs=not self.settings.one_card)

    def _keep(self, view: TableView) -> None:
        save = self.save
        is_played = self._is_visible and not (self._screen.is_covered or self.watched)
        is_undecided = save.begun and not (self.is_duel or save.is_decided)
        self._clock.time(save if is_played and is_undecided else None)
        self._show_clock()
        self.is_stale = not self._keeper.keep(save)
        if not self.is_stale:
            self._keeper.keep_picture(save, view, self._clock_text())

    def _clock_text(self) -> str:
        return self._race.clock if self._race else clock_text(self.save.milliseconds // 1000)

    def _show_clock(self) -> None:
        self.felt.show_clock(self._clock_text())
