"""A game played in front of the player's own, such as a lesson. Nothing of it is stored."""

from abc import ABC, abstractmethod

from freecell.app.session.events import Played, Undone
from freecell.app.session.moving import play_in, redo_in, undo_in
from freecell.app.shell.notices import Notice
from freecell.engine.game import Game
from freecell.engine.rules import Move
from freecell.scope import Scope
from freecell.signals import Signal
from freecell.ui.marks import Marks
from freecell.ui.nodes import Node
from freecell.ui.taps import Handling


class Exercise(ABC):
    """A feature says what the moves mean. The shell shows that, until the scope closes."""

    def __init__(self, game: Game, scope: Scope, link: str = "") -> None:
        self.game = game
        self.scope = scope
        self.link = link  # that opens it again
        self.takes_moves = True
        self.events: Signal[Played | Undone | None] = Signal()  # None when no card has moved
        self._first = game.action_count  # Undo goes no further back

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def handling(self) -> Handling: ...

    @abstractmethod
    def hint(self) -> None: ...

    @abstractmethod
    def notice(self) -> Notice | None: ...

    @abstractmethod
    def marks(self) -> Marks: ...

    def summary(self) -> Node | None:
        return None

    @property
    def is_won(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return self.game.action_count > self._first

    def play(self, move: Move, *, instead_of_last: bool = False) -> None:
        if instead_of_last and self.can_undo:
            self.game.undo()
        self._changed(play_in(self.game, move, autoplay=self.handling.autoplay))

    def undo(self) -> bool:
        return self.can_undo and self._changed(undo_in(self.game))

    def redo(self) -> bool:
        return self.takes_moves and self._changed(redo_in(self.game))

    def go_back_to(self, action_count: int) -> None:
        """Take actions back for good."""
        self.game.go_to(action_count)
        self.game = self.game.copy()
        self._changed(Undone(()))

    def leave(self) -> None:
        self.scope.close()

    def restart(self) -> None:
        self.go_back_to(self._first)

    @abstractmethod
    def _judge(self, event: Played | Undone) -> None:
        """Work out where the game now stands, before anyone hears of it."""

    def _changed(self, event: Played | Undone | None) -> bool:
        if event:
            self._judge(event)
            self.events.emit(event)
        return event is not None
