"""Decides whether the board shows the live game, a replay or an exercise, and draws it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from freecell.app.ports import BoardView
from freecell.app.session.events import Event, Laid, News, Played, Undone
from freecell.app.session.session import GameSession, Pause
from freecell.engine.cards import Card
from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.player.settings import Preferences
from freecell.scope import Scope
from freecell.signals import Signal
from freecell.timer import Scheduler
from freecell.ui.marks import NO_MARKS, Marks
from freecell.ui.view import TableView, exercise_view, look, replay_view, table_view

if TYPE_CHECKING:
    from freecell.app.shell.exercise import Exercise


class Shift(Enum):
    """The board has changed, and the live game has not."""

    COVER = auto()  # a replay or an exercise began, moved or ended; or all was drawn again
    CLOSED = auto()  # to moves


Change: TypeAlias = Laid | Played | Undone | Shift


class Replay(NamedTuple):
    """A game that can be stepped through, and not played."""

    title: str
    game: Game
    scope: Scope
    step: Callable[[int], None]


class BoardPresenter:
    """A change goes round in three steps: the last position's scope ends and the cards are drawn;
    `changes` is heard; and `settled` has the derived parts of the screen worked out again."""

    def __init__(
        self, view: BoardView, session: GameSession, preferences: Preferences, scheduler: Scheduler
    ) -> None:
        self.view = view
        self.changes: Signal[Change] = Signal()
        self.settled: Signal[None] = Signal()
        self.scope = Scope(scheduler)  # lasts as long as the position on show
        self.cover: Replay | Exercise | None = None  # in front of the live game
        self._session = session
        self._preferences = preferences
        self._scheduler = scheduler
        self._marks: dict[object, Marks] = {}
        preferences.changed.listen(lambda _: self.redraw())

    @property
    def replay(self) -> Replay | None:
        return self.cover if isinstance(self.cover, Replay) else None

    @property
    def exercise(self) -> "Exercise | None":
        return None if isinstance(self.cover, Replay) else self.cover

    @property
    def in_play(self) -> "Exercise | GameSession":
        """What the player's moves go to."""
        return self.exercise or self._session

    @property
    def game(self) -> Game:
        return (self.cover or self._session).game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def takes_moves(self) -> bool:
        return not self.replay and self.in_play.takes_moves

    def live_view(self) -> TableView:
        return table_view(self._session.save, self._session.race)

    def cover_with(self, cover: "Replay | Exercise") -> None:
        """Show another game, until its scope closes."""
        ended, self.cover = self.cover, cover
        if ended:
            ended.scope.close()
        cover.scope.own(lambda: self._cover_ended(cover))
        self._session.pause(Pause.COVERED, True)
        self.cover_moved(())

    def cover_moved(self, cards: Sequence[Card]) -> None:
        self._change(Shift.COVER, cards)

    def uncover(self) -> None:
        if self.cover:
            self.cover.scope.close()

    def mark(self, owner: object, marks: Marks) -> None:
        """Replace one owner's marks. A change of position clears everyone's."""
        self._marks[owner] = marks
        self.view.mark(NO_MARKS.union(*self._marks.values()))

    def redraw(self) -> None:
        if self._session.is_laid:
            self._draw(())
            self.settled.emit(None)

    def follow(self, event: Event) -> None:
        match event:
            case Laid() | Played() | Undone():
                if self.replay or (isinstance(event, Laid) and event.is_chosen):
                    ended, self.cover = self.cover, None
                    if ended:
                        ended.scope.close()
                self._change(event, () if isinstance(event, Laid) else event.cards)
            case News.RACE_CLOSED:
                self._change(Shift.CLOSED, ())
            case News.RACE_MOVED_ON:
                self.redraw()
            case News.TICKED | News.STORED:
                self.view.show_clock(self._session.clock)

    def _cover_ended(self, cover: "Replay | Exercise") -> None:
        if self.cover is cover:
            self.cover = None
            self._change(Shift.COVER, ())
        self._session.pause(Pause.COVERED, self.cover is not None)

    def _view_on_show(self) -> TableView:
        if exercise := self.exercise:
            view = exercise_view(exercise.game, exercise.can_undo, exercise.takes_moves)
            return view._replace(won=exercise.is_won)
        return replay_view(self.replay.game, self.live_view()) if self.replay else self.live_view()

    def _change(self, change: Change, cards: Sequence[Card]) -> None:
        ended, self.scope = self.scope, Scope(self._scheduler)
        ended.close()
        self._marks.clear()
        self.view.mark(NO_MARKS)
        self._draw(cards, deals=isinstance(change, Laid) and change.is_dealt)
        if exercise := self.exercise:
            self.mark("exercise", exercise.marks())
        self.changes.emit(change)
        self.settled.emit(None)

    def _draw(self, cards: Sequence[Card], *, deals: bool = False) -> None:
        flags = {"watching": "" if self.replay else None}
        self.view.set_flags({**look(self._preferences.settings), **flags})
        self.view.draw(self._view_on_show(), cards, deals=deals)
        self.view.show_clock(self._session.clock)
