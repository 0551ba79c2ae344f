"""Chooses the position to practise, and sets it on the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from freecell.app.features.practice.drill import Drill, OwnDeal, WaysOut
from freecell.app.ports import Device
from freecell.app.routes import Go, Practice
from freecell.app.services.calendar import today
from freecell.app.services.solver_client import SolverClient
from freecell.app.session.session import GameSession
from freecell.app.shell.exercise import Exercise
from freecell.app.shell.thinking import Thinking
from freecell.engine.autoplay import can_finish, safe_moves
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.engine.layouts import parse_layout
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.language import _
from freecell.player.daily import deal_for, open_dates
from freecell.player.deal_records import won_deals
from freecell.player.helped import Helped
from freecell.player.practised import Practised
from freecell.player.results import Results
from freecell.player.studies import Example, Studies
from freecell.scope import Scope
from freecell.solver.best_lines import KnownLine
from freecell.solver.goals import goal_on
from freecell.solver.practice_positions import (
    PracticePosition,
    name_of_layout,
    parse_row,
    shipped_rows,
)
from freecell.solver.questions import Think


@dataclass
class Practising:
    session: GameSession
    solver: SolverClient
    thinking: Thinking
    set_exercise: Callable[[Exercise], None]
    studies: Studies
    practised: Practised
    results: Results
    helped: Helped
    device: Device
    go: Go

    def open(self, route: Practice) -> None:
        """The player's own positions come first, and then those of their worst habits."""
        own, rows = self._own(), shipped_rows()
        habits = (route.habit,) if route.habit else tuple(self.studies.habits().named)
        of_habits = [name for name, row in rows.items() if row.partition(" ")[0] in habits]
        if route.habit:
            names = [name for name, (each, _) in own.items() if each.habit is route.habit]
            name = self.practised.next_of(names or of_habits)
        else:
            name = self.practised.next_of([*own, *of_habits, *rows])
        if name in own:
            self._find_goal(name, *own[name])
        else:
            self._set(name, parse_row(rows[name]), None)

    def _own(self) -> dict[str, tuple[Example, Position]]:
        hidden = set(map(deal_for, open_dates(self.device.now(), today(self.device))))
        own = {}
        for example in self.studies.examples():
            with suppress(BadInputError):
                Game.numbered(example.deal)
                position = parse_layout(example.layout, example.rules)
                if example.deal not in hidden and not can_finish(position):
                    closed = replay(position, safe_moves(position))
                    own[name_of_layout(example.layout)] = example, closed
        return own

    def _find_goal(self, name: str, example: Example, position: Position) -> None:
        def hear(opinion: object) -> None:
            if isinstance(opinion, KnownLine):
                self.thinking.stop()
                drill = PracticePosition(position, example.habit, *goal_on(position, opinion))
                self._set(name, drill, example)

        def give_up() -> None:
            self.thinking.stop()
            rows = shipped_rows()
            other = self.practised.next_of(rows)
            self._set(other, parse_row(rows[other]), None)

        self.solver.ask(self.thinking.start(_("Thinking…")), Think(position), hear, give_up)

    def _set(self, name: str, drill: PracticePosition, example: Example | None) -> None:
        own = None
        if example:
            game = Game.numbered(example.deal, example.rules)
            is_free = game.start in self.helped or example.deal in won_deals(
                self.results, example.rules
            )
            own = OwnDeal(example.deal, None if is_free else partial(self.session.assist, game))

        def keep(is_solved: bool) -> None:
            self.practised.keep(name, is_solved=is_solved)

        ways = WaysOut(keep, partial(self.go, Practice()))
        self.set_exercise(Drill(drill, own, Scope(self.device), self.solver, ways))
