"""Steps through a game on the table, without touching the one that is being played."""

from collections.abc import Callable
from typing import NamedTuple

from freecell.app.ports import Device
from freecell.app.screen import Screen
from freecell.app.table import Table
from freecell.engine.game import Game
from freecell.timer import Timer
from freecell.ui.marks import NO_MARKS, Marks
from freecell.ui.nodes import Node
from freecell.ui.screens.viewer import Transport, viewer_panel
from freecell.ui.view import travellers
from freecell.ui.words import arrival_words

_SPEEDS = (1, 2, 4, 0.5)
_SECONDS_AN_ACTION = 1.4


class Commentary(NamedTuple):
    """What is said about the position on show. With no caption, the last move is named."""

    caption: str = ""
    chart: Node | None = None
    links: Node | None = None
    action: Node | None = None
    marks: Marks = NO_MARKS


class _Showing(NamedTuple):
    title: str
    game: Game
    first: int  # the viewer goes no further back than this many actions
    commentary: Callable[[], Commentary]
    on_close: Callable[[], None]


class Viewer:
    _showing: _Showing  # set by `open`

    def __init__(self, table: Table, screen: Screen, device: Device) -> None:
        self.is_playing = False
        self._table = table
        self._screen = screen
        self._timer = Timer(device)
        self._speed: float = _SPEEDS[0]
        self._is_open = False
        self._last_move = self._spoken = ""
        table.on_change.append(lambda _: self.close())

    def open(
        self,
        title: str,
        game: Game,
        commentary: Callable[[], Commentary] = Commentary,
        *,
        playing: bool = False,
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        """Show a game from where its cursor is, as far as Redo would go."""
        self.close()
        self._showing = _Showing(title, game, game.action_count, commentary, on_close)
        self._is_open, self._last_move = True, ""
        self._table.watch(game)
        self._screen.close()
        self._play(playing)

    def replay(self, title: str, game: Game) -> None:
        """Play a game through from its start."""
        game = game.copy()
        game.go_to(0)
        self.open(title, game, playing=True)

    def close(self) -> None:
        if self._is_open:
            self._is_open = self.is_playing = False
            self._timer.stop()
            self._screen.page.show_viewer(None)
            self._table.watch(None)
            self._showing.on_close()

    def step(self, actions: int) -> None:
        self.go_to(self._showing.game.action_count + actions)

    def go_to(self, action_count: int) -> None:
        self._move(action_count)
        self._play(False)

    def redraw(self) -> None:
        title, game, first, commentary, _ = self._showing
        said = commentary()
        caption = said.caption or self._last_move or "The deal, before the first move."
        transport = Transport(
            span=range(first, game.length + 1),
            at=game.action_count,
            moves=game.move_count,
            is_playing=self.is_playing,
            speed=self._speed,
            go_to=self.go_to,
            toggle=self._toggle,
            change_speed=self._change_speed,
            close=self.close,
        )
        self._table.mark("viewer", said.marks)
        self._screen.page.show_viewer(
            viewer_panel(title, caption, transport, said.chart, said.links, said.action)
        )
        if caption != self._spoken:
            self._spoken = caption
            self._screen.announce(caption)

    def _move(self, action_count: int) -> None:
        game = self._showing.game
        before, was_at = game.position, game.action_count
        game.go_to(max(action_count, self._showing.first))
        is_one_on = game.action_count == was_at + 1
        cards = travellers(before, game.actions()[-1]) if is_one_on else []
        self._last_move = arrival_words(game.position, cards) or f"After move {game.move_count}."
        self._table.redraw(cards)

    def _play(self, playing: bool) -> None:
        self.is_playing = playing and self._showing.game.can_redo
        self._timer.stop()
        if self.is_playing:
            self._timer.start(_SECONDS_AN_ACTION / self._speed, self._advance)
        self.redraw()

    def _advance(self) -> None:
        self._move(self._showing.game.action_count + 1)
        self._play(True)

    def _toggle(self) -> None:
        if self.is_playing:
            self._play(False)
        elif self._showing.game.can_redo:
            self._advance()
        else:
            self._move(0)
            self._play(True)

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
        self._play(self.is_playing)
