"""Steps through a game on the table, without touching the one that is being played."""

from collections.abc import Callable
from typing import NamedTuple

from freecell.app.ports import Page
from freecell.app.shell.board import BoardPresenter, Replay
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.messages import Messages
from freecell.engine.game import Game
from freecell.language import _
from freecell.scope import Scope
from freecell.timer import Scheduler, Timer
from freecell.ui.marks import NO_MARKS, Marks
from freecell.ui.nodes import Node, node
from freecell.ui.speech import arrival_words
from freecell.ui.transport import Transport, after_move, viewer_panel
from freecell.ui.view import travellers

_SPEEDS = (1, 2, 4, 0.5)
_SECONDS_AN_ACTION = 1.4


class Commentary(NamedTuple):
    """What is said about the position on show. With no caption, the last move is named."""

    caption: str = ""
    aside: Node | None = None  # follows the caption
    chart: Node | None = None
    links: Node | None = None
    actions: tuple[Node | None, ...] = ()
    marks: Marks = NO_MARKS


class Viewer:
    def __init__(
        self,
        board: BoardPresenter,
        page: Page,
        dialogs: Dialogs,
        messages: Messages,
        scheduler: Scheduler,
    ) -> None:
        self.board, self.page, self.messages = board, page, messages
        self.speed: float = _SPEEDS[0]
        self.scheduler = scheduler
        self._dialogs = dialogs

    def open(self, title: str, game: Game) -> "Viewing":
        """Show a game from where its cursor is, as far as Redo would go. The caller starts it."""
        viewing = Viewing(self, title, game)
        self._dialogs.close()
        return viewing

    def uncover_table(self) -> None:
        self._dialogs.close()
        self.board.uncover()

    def replay(self, title: str, game: Game, on_close: Callable[[], None] | None = None) -> None:
        """Play a game through from its start. `on_close` is not called if something replaces it."""

        def go_back() -> None:
            if on_close and self.board.game is behind and not self._dialogs.are_open:
                on_close()

        self.board.uncover()
        behind = self.board.game
        game = game.copy()
        game.go_to(0)
        viewing = self.open(title, game)
        viewing.scope.own(lambda: Timer(self.scheduler).start(0, go_back))
        viewing.start(Commentary, playing=True)


class Viewing:
    def __init__(self, viewer: Viewer, title: str, game: Game) -> None:
        self.is_playing = False
        self.scope = Scope(viewer.scheduler)
        self._viewer = viewer
        self._title = title
        self._game = game
        self._first = game.action_count  # it goes no further back
        self._commentary: Callable[[], Commentary] = Commentary
        self._timer = self.scope.timer()
        self._last_move = self._spoken = ""
        viewer.board.cover_with(Replay(title, game, self.scope, self.step))
        self.scope.own(lambda: viewer.page.show_viewer(None))

    def start(self, commentary: Callable[[], Commentary], *, playing: bool = False) -> None:
        self._commentary = commentary
        self._play(playing)

    def step(self, actions: int) -> None:
        self.go_to(self._game.action_count + actions)

    def go_to(self, action_count: int) -> None:
        self._move(action_count)
        self._play(False)

    def redraw(self) -> None:
        viewer, game, said = self._viewer, self._game, self._commentary()
        caption = said.caption or self._last_move or _("The deal, before the first move.")
        transport = Transport(
            span=range(self._first, game.length + 1),
            at=game.action_count,
            moves=game.move_count,
            is_playing=self.is_playing,
            speed=viewer.speed,
            go_to=self.go_to,
            toggle=self._toggle,
            change_speed=self._change_speed,
            close=self.scope.close,
        )
        viewer.board.mark("viewer", said.marks)
        viewer.page.show_viewer(
            viewer_panel(
                self._title,
                node("p", caption, said.aside, tabindex="0"),
                transport,
                said.chart,
                said.links,
                *said.actions,
            )
        )
        if caption != self._spoken:
            self._spoken = caption
            viewer.messages.announce(caption)

    def _move(self, action_count: int) -> None:
        game = self._game
        before, was_at = game.position, game.action_count
        game.go_to(max(action_count, self._first))
        is_one_on = game.action_count == was_at + 1
        cards = travellers(before, game.actions()[-1]) if is_one_on else []
        self._last_move = arrival_words(game.position, cards) or after_move(game.move_count)
        self._viewer.board.cover_moved(cards)

    def _play(self, playing: bool) -> None:
        self.is_playing = playing and self._game.can_redo
        self._timer.stop()
        if self.is_playing:
            self._timer.start(_SECONDS_AN_ACTION / self._viewer.speed, self._advance)
        self.redraw()

    def _advance(self) -> None:
        self._move(self._game.action_count + 1)
        self._play(True)

    def _toggle(self) -> None:
        if self.is_playing:
            self._play(False)
        elif self._game.can_redo:
            self._advance()
        else:
            self._move(0)
            self._play(True)

    def _change_speed(self) -> None:
        self._viewer.speed = _SPEEDS[(_SPEEDS.index(self._viewer.speed) + 1) % len(_SPEEDS)]
        self._play(self.is_playing)
