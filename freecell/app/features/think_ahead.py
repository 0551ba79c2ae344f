"""Has the solver study the game on the table unasked, so that par and the first hint are ready.

That is no help to the player, who sees none of it but the par and the grade.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from freecell.app.ports import Device
from freecell.app.session.events import Event, Laid
from freecell.app.session.session import GameSession
from freecell.engine.position import STANDARD
from freecell.player.known_grades import KnownGrades
from freecell.player.modes import HintKind
from freecell.player.pars import Pars
from freecell.scope import Scope

if TYPE_CHECKING:
    from freecell.app.services.grader import Grader
    from freecell.app.services.opinions import Opinions
    from freecell.app.services.solver_client import Allowance

# Of the processor's time, for one game. Its grade takes a little more, and the battery pays.
_SECONDS = 4.5


class ThinkAhead:
    def __init__(
        self,
        session: GameSession,
        pars: Pars,
        grades: KnownGrades,
        device: Device,
        opinions: Callable[[], "Opinions"],
        grader: Callable[[], "Grader"],
    ) -> None:
        """The solver's side is loaded only once the page is idle."""
        self._session = session
        self._pars, self._grades = pars, grades
        self._device = device
        self._opinions = opinions
        self._grader = grader
        self._scope = Scope(device)
        self._allowances: dict[object, Allowance] = {}  # of the game last studied
        session.events.listen(self._follow)

    def _follow(self, event: Event) -> None:
        if isinstance(event, Laid):
            self._scope.close()
            self._scope = Scope(self._device)
            if self._session.mode.takes_help:
                self._scope.own(self._device.when_idle(self._begin))

    def _begin(self) -> None:
        from freecell.app.services.solver_client import Allowance

        game, scope, start = self._session.game, self._scope, self._session.game.start
        allowance = self._allowances.get(start) or Allowance(_SECONDS)
        self._allowances = {start: allowance}

        def study_present_position() -> None:
            is_coached = self._session.mode.hint is HintKind.WINNING
            if is_coached and game.can_undo and not self._session.win:
                self._opinions().think(scope, game, game.position, allowance=allowance)

        if game.number and start.rules == STANDARD and not self._grades.get(game.number):
            self._grader().grade(scope, [game.number], lambda _has_answered: None)
        # A return to a deal whose par is known does not start the worker.
        if not self._pars.get(start):
            self._opinions().think(scope, game, start, study_present_position, allowance=allowance)
