"""Chooses the position to practise, and sets it on the table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from freecell.app.features.practice.drill import Drill, OwnDeal, WaysOut
from freecell.app.ports import Device
from freecell.app.routes import Go, Practice
from freecell.app.services.calendar import today
from freecell.app.services.solver_client import SolverClient
from freecell.app.session.session import GameSession
from freecell.app.shell.exercise import Exercise
from freecell.engine.game import Game
from freecell.player.daily import deal_for, open_dates
from freecell.player.deal_records import won_deals
from freecell.player.helped import Helped
from freecell.player.practised import Practised
from freecell.player.results import Results
from freecell.player.studies import Example, Studies
from freecell.scope import Scope
from freecell.solver.practice_positions import name_of_row, parse_row, shipped_rows


@dataclass
class Practising:
    session: GameSession
    solver: SolverClient
    set_exercise: Callable[[Exercise], None]
    studies: Studies
    practised: Practised
    results: Results
    helped: Helped
    device: Device
    go: Go

    def open(self, route: Practice) -> None:
        """The player's own positions come first, and then those of their worst habits."""
        hidden = set(map(deal_for, open_dates(self.device.now(), today(self.device))))
        examples = (each for each in self.studies.examples() if each.deal not in hidden)
        own, rows = {name_of_row(each.row): each for each in examples}, shipped_rows()
        habits = (route.habit,) if route.habit else tuple(self.studies.habits().named)
        of_habits = [name for name, row in rows.items() if row.partition(" ")[0] in habits]
        if route.habit:
            names = [name for name, each in own.items() if each.drill.habit is route.habit]
            name = self.practised.next_of(names or of_habits)
        else:
            name = self.practised.next_of([*own, *of_habits, *rows])

        def keep(is_solved: bool) -> None:
            self.practised.keep(name, is_solved=is_solved)

        example, ways = own.get(name), WaysOut(keep, partial(self.go, Practice()))
        drill = example.drill if example else parse_row(rows[name])
        deal = self._own_deal(example) if example else None
        self.set_exercise(Drill(drill, deal, Scope(self.device), self.solver, ways))

    def _own_deal(self, example: Example) -> OwnDeal:
        game = Game.numbered(example.deal, rules := example.drill.position.rules)
        is_free = game.start in self.helped or example.deal in won_deals(self.results, rules)
        return OwnDeal(example.deal, None if is_free else partial(self.session.assist, game))
