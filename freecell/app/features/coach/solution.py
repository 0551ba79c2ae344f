"""Show the answer: the best line known from the position on the table, played there."""

from dataclasses import dataclass
from functools import partial

from freecell.app.features.coach.advisor import Advisor
from freecell.app.features.coach.hints import LONG_PATIENCE
from freecell.app.features.coach.line_viewing import view_line
from freecell.app.services.daily_lock import DailyLock
from freecell.app.services.opinions import Opinion, Opinions
from freecell.app.services.solver_client import SolverClient
from freecell.app.services.viewer import Viewer
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.thinking import Thinking
from freecell.engine.game import Game
from freecell.language import _
from freecell.scope import Scope
from freecell.solver.best_lines import KnownLine
from freecell.solver.questions import ExplainedMove, ExplainLine
from freecell.solver.verdicts import Unwinnable
from freecell.ui.nodes import Node
from freecell.ui.widgets import button

_POLISH = 2  # seconds


@dataclass
class Solution:
    session: GameSession
    games: GameSwitcher
    advisor: Advisor
    thinking: Thinking
    solver: SolverClient
    opinions: Opinions
    lock: DailyLock
    viewer: Viewer

    def show(self) -> None:
        self.session.hint_kind()
        self.lock.then(self.session.game.start, self._solve)

    def _solve(self) -> None:
        self.viewer.uncover_table()
        self.advisor.clear()
        scope, game = self.thinking.start(_("Thinking…")), self.session.game
        judged = partial(self._judged, scope)
        self.opinions.ask(scope, game, judged, patience=LONG_PATIENCE, polish=_POLISH)

    def _judged(self, scope: Scope, opinion: Opinion) -> None:
        position, how = self.session.game.position, self.session.handling
        if isinstance(opinion, KnownLine):
            question = ExplainLine(position, opinion.moves(position), how.runs, how.autoplay)
            self.solver.ask_for_last(scope, question, self._play)
        elif isinstance(opinion, Unwinnable):
            self.advisor.say_lost()
        else:
            self.advisor.say(_("The coach could not tell whether this position can be won."))

    def _play(self, line: tuple[ExplainedMove, ...] | None) -> None:
        self.advisor.clear()
        if line is None:
            self.advisor.say(_("That did not work. Try again."))
            return
        self.session.assist(self.session.game)
        self.opinions.learn_from_play(self.session.game)
        view_line(self.viewer, _("The answer"), self.session.game, line, self._play_on_button)

    def _play_on_button(self, shown: Game) -> Node:
        go_on = partial(self.games.go_on_from, shown, is_this_game=True)
        return button("main", go_on, _("Play on from here"), disabled=shown.position.is_won)
