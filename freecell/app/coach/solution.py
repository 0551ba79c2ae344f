"""Show a solution: the solver's line from the position on the table, played there."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.coach.hints import LONG_PATIENCE
from freecell.app.coach.questions import question
from freecell.app.viewer import Commentary
from freecell.documents import Document
from freecell.engine.notation import parse_moves
from freecell.solver.verdicts import Unwinnable, Verdict, Winnable
from freecell.ui.widgets import button
from freecell.ui.words import counted

if TYPE_CHECKING:
    from freecell.app.app import App

_POLISH = 2
_UNKNOWN = "The solver found no win, and no proof that there is none."


def show_solution(app: "App") -> None:
    position = app.table.position

    def judged(verdict: Verdict) -> None:
        app.thinking.stop()
        if isinstance(verdict, Winnable):
            asked = question("explain", position, [verdict.line])
            cancel = app.solver.ask(asked, partial(_play, app), app.thinking.stop)
            app.thinking.start("Solving…", cancel)
        elif isinstance(verdict, Unwinnable):
            app.hints.say_lost()
        else:
            app.screen.offer(_UNKNOWN)

    app.screen.close()
    cancel = app.solver.verdict(position, judged, patience=LONG_PATIENCE, polish=_POLISH)
    app.thinking.start("Solving…", cancel)


def _play(app: "App", answer: Document) -> None:
    app.thinking.stop()
    app.table.assist()
    game = app.table.game.copy()
    first, moves_before = game.action_count, game.move_count
    for moves, _ in answer["steps"]:
        game.record(parse_moves(moves))
    opening = f"This wins in {counted(game.move_count - moves_before, 'move')} from here."
    captions = [opening, *(words for _, words in answer["steps"])]
    game.go_to(first)

    def commentary() -> Commentary:
        go_on = partial(app.dealer.go_on_from, game)
        action = button("main", go_on, "Play on from here", disabled=game.position.is_won)
        return Commentary(captions[game.action_count - first], action=action)

    app.viewer.open("A solution", game, commentary, playing=True)
