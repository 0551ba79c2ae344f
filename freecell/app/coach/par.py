"""Finds a deal's par, asking the solver only once for each."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from freecell.engine.position import Position
from freecell.player.pars import Pars
from freecell.timer import Cancel

if TYPE_CHECKING:
    from freecell.app.app import App


def find_par(app: "App", start: Position, then: Callable[[int], None]) -> Cancel:
    """Call `then`, at once if the par is known. It gets 0 if the solver finds no win."""
    pars = Pars(app.profile.storage)
    if par := pars.get(start):
        then(par)
        return lambda: None
    from freecell.app.coach.questions import question

    verdict = {"line": ""}

    def conclude() -> None:
        if par := len(verdict["line"].split()):
            pars.keep(start, par)
        then(par)

    return app.solver.ask(question("par", start), verdict.update, conclude, urgent=False)
