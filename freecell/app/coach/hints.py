"""The Hint button, and what the coach does about a position that is lost."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.coach.questions import question
from freecell.app.table import Change
from freecell.documents import Document
from freecell.engine.game import action_for
from freecell.engine.hint import simple_hint
from freecell.engine.position import Position
from freecell.engine.rules import Move, legal_moves, place_name, replay
from freecell.player.save import Mode
from freecell.solver.verdicts import Line, Unwinnable, Verdict, Winnable
from freecell.timer import Cancel
from freecell.ui.marks import hint_marks
from freecell.ui.widgets import button
from freecell.ui.words import counted, move_words

if TYPE_CHECKING:
    from freecell.app.app import App

PATIENCE = 5  # seconds
LONG_PATIENCE = 45
_POLISH = 0.4


class Hints:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._table, self._screen = app.table, app.screen
        # Following one line to its end is what keeps the hints from going round in circles.
        self._followed: list[tuple[Position, Line]] = []
        self._stop_checking: Cancel = lambda: None
        self._warned_after: int | None = None  # this many actions

    def give(self, patience: float = PATIENCE) -> None:
        app, table = self._app, self._table
        if table.position.is_won or app.thinking.is_busy:
            return
        if table.settings.simple_hint:
            self._simple(label="")
        elif table.save.mode is Mode.DAILY:
            self._simple()
        elif app.reveal.is_hidden(table.game.start):
            self._simple()
            reveal = button("", partial(app.reveal.then, table.game.start, self.give), "Reveal")
            self._screen.offer("This is the Daily’s deal, so winning hints are hidden.", reveal)
        elif not self._follow_line():
            cancel = app.solver.verdict(
                table.position, self._judged, patience=patience, polish=_POLISH
            )
            app.thinking.start("Thinking…", cancel)

    def check(self, change: Change) -> None:
        """Warn, once, when a move has lost a solo game."""
        app, table, game = self._app, self._table, self._table.game
        self._stop_checking()
        if change is Change.LAID or game.action_count < (self._warned_after or 0):
            self._warned_after = None
        is_coached = table.save.mode is Mode.SOLO and not app.reveal.is_hidden(game.start)
        if change is not Change.PLAYED or self._warned_after or not is_coached:
            return

        def warn(verdict: Verdict) -> None:
            if isinstance(verdict, Unwinnable) and table.settings.warn_lost:
                self._warned_after = game.action_count
                self.say_lost()

        if not game.position.is_won:
            self._stop_checking = app.solver.verdict(game.position, warn, patience=15, polish=0)

    def show(self, move: Move, purpose: str) -> None:
        self._light(move, f"{move_words(self._table.position, move)}: {purpose}.")

    def say_lost(self) -> None:
        self._table.assist()
        if self._table.game.can_undo:
            back = button("main", self._go_back, "Back to the last winnable position")
            self._screen.offer("This position cannot be won.", back)
        else:
            self._screen.offer("This deal cannot be won.")

    def _judged(self, verdict: Verdict) -> None:
        self._app.thinking.stop()
        if isinstance(verdict, Winnable):
            self._followed = [(self._table.position, verdict.line)]
            self._follow_line()
        elif isinstance(verdict, Unwinnable):
            self.say_lost()
        else:
            self._simple()
            longer = button("", partial(self.give, LONG_PATIENCE), "Think longer")
            self._screen.offer("No win found yet.", longer)

    def _follow_line(self) -> bool:
        """Give the next move of the line, unless play has left it."""
        if not self._followed:
            return False
        from freecell.solver.hints import winning_hint
        from freecell.solver.plans import line_from

        position, settings = self._table.position, self._table.settings
        lines = (line_from(start, line, position) for start, line in self._followed)
        if not (line := next(filter(None, lines), None)):
            return False
        hint = winning_hint(position, line, autoplay=settings.autoplay, runs=not settings.one_card)
        obeyed = replay(position, action_for(position, hint.move, autoplay=settings.autoplay))
        # The player may obey, ask again without moving, or undo to an earlier hint.
        self._followed = [(obeyed, hint.rest), (position, line), self._followed[-1]]
        self._table.assist()
        self.show(hint.move, hint.purpose)
        return True

    def _simple(self, label: str = "Simple hint, which may not win: ") -> None:
        position, settings = self._table.position, self._table.settings
        move = simple_hint(self._table.game, autoplay=settings.autoplay, runs=not settings.one_card)
        if move:
            self._light(move, f"{label}{move_words(position, move)}.")
        elif any(legal_moves(position)):
            self._screen.say("No move is left that leads anywhere new.")
        else:
            self._screen.say("No move is left.")

    def _light(self, move: Move, text: str) -> None:
        self._table.mark("hint", hint_marks(self._table.position, move))
        self._screen.say(text, lasting=True)
        self._screen.announce(f"From {place_name(move.source)} to {place_name(move.to)}.")

    def _go_back(self) -> None:
        app, game = self._app, self._table.game
        turn: Document = {"last_winnable": None, "first_lost": None}

        def arrive() -> None:
            app.thinking.stop()
            if turn["last_winnable"] is not None:
                moves = game.move_count
                self._table.go_back_to(turn["last_winnable"])
                self._screen.say(
                    f"Back {counted(moves - game.move_count, 'move')}. From here it can be won."
                )
            elif turn["first_lost"] == 0:
                self._screen.offer("This deal cannot be won, even from its start.")
            else:
                self._screen.offer("The solver found no earlier position that it could win.")

        cancel = app.solver.ask(question("turn", game.start, game.actions()), turn.update, arrive)
        app.thinking.start("Looking back…", cancel)
