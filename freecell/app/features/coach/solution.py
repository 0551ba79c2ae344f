"""Show a solution: the solver's line from the position on the table, played there."""

from dataclasses import dataclass
from functools import partial

from freecell.app.features.coach.advisor import Advisor
from freecell.app.features.coach.hints import LONG_PATIENCE
from freecell.app.services.daily_lock import DailyLock
from freecell.app.services.solver_client import SolverClient
from freecell.app.services.viewer import Commentary, Viewer
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.thinking import Thinking
from freecell.language import _, ngettext
from freecell.scope import Scope
from freecell.solver.questions import ExplainedMove, ExplainLine
from freecell.solver.verdicts import Unwinnable, Verdict, Winnable
from freecell.ui.speech import advice_words
from freecell.ui.widgets import button
from freecell.ui.words import rules_name, sentences

_POLISH = 2


@dataclass
class Solution:
    session: GameSession
    games: GameSwitcher
    advisor: Advisor
    thinking: Thinking
    solver: SolverClient
    lock: DailyLock
    viewer: Viewer

    def show(self) -> None:
        self.session.hint_kind()
        self.lock.then(self.session.game.start, self._solve)

    def _solve(self) -> None:
        self.viewer.uncover_table()
        self.advisor.clear()
        scope, position = self.thinking.start(_("Solving…")), self.session.game.position
        judged = partial(self._judged, scope)
        self.solver.verdict(scope, position, judged, patience=LONG_PATIENCE, polish=_POLISH)

    def _judged(self, scope: Scope, verdict: Verdict) -> None:
        if isinstance(verdict, Winnable):
            question = ExplainLine(self.session.game.position, verdict.line)
            self.solver.ask_for_last(scope, question, self._play)
        elif isinstance(verdict, Unwinnable):
            self.advisor.say_lost()
        else:
            self._play(None)

    def _play(self, line: tuple[ExplainedMove, ...] | None) -> None:
        self.advisor.clear()
        if line is None:
            self.advisor.add_notice(_("The solver found no win, and no proof that there is none."))
            return
        self.session.assist(self.session.game)
        game, moves = self.session.game.copy(), sum(len(each.action) for each in line)
        first = game.action_count
        opening = ngettext(
            "This wins in {count} move from here.", "This wins in {count} moves from here.", moves
        )
        rules = _("Rules: {rules}.").format(rules=rules_name(game.start.rules))
        captions = [sentences(opening.format(count=moves), "" if game.number else rules)]
        for move, action, reason in line:
            captions.append(advice_words(game.position, move, reason))
            game.record(action)
        game.go_to(first)

        def commentary() -> Commentary:
            go_on = partial(self.games.go_on_from, game, is_this_game=True)
            action = button("main", go_on, _("Play on from here"), disabled=game.position.is_won)
            return Commentary(captions[game.action_count - first], action=action)

        self.viewer.open(_("A solution"), game).start(commentary, playing=True)
