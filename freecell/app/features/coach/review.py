"""Review: a game on the table, beside how far each of its positions was from a win."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate

from freecell.app.features.coach.better_move import BetterMove, WaysOn
from freecell.app.features.coach.review_screens import remark_buttons, review_chart, tip_button
from freecell.app.features.coach.review_words import (
    Study,
    players_move,
    remark_words,
    standing_words,
)
from freecell.app.routes import Go
from freecell.app.services.daily_lock import DailyLock
from freecell.app.services.opinions import Opinions
from freecell.app.services.solver_client import SolverClient
from freecell.app.services.viewer import Commentary, Viewer, Viewing
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.exercise import Exercise
from freecell.engine.game import Game
from freecell.language import _
from freecell.player.helped import Helped
from freecell.player.pars import Pars
from freecell.player.studies import Studies
from freecell.scope import Scope
from freecell.solver.questions import Findings, Remark, StudyGame
from freecell.ui.marks import NO_MARKS, fault_marks, locked_marks
from freecell.ui.widgets import button
from freecell.ui.words import sentences


@dataclass
class Reviews:
    session: GameSession
    games: GameSwitcher
    solver: SolverClient
    opinions: Opinions
    pars: Pars
    studies: Studies
    helped: Helped
    lock: DailyLock
    viewer: Viewer
    set_exercise: Callable[[Exercise], None]
    go: Go
    # A second study would start from the first one's lines, and so might give other figures.
    last_study: dict[object, Findings] = field(default_factory=dict)

    def open(self, game: Game) -> None:
        _Review(self, game)


class _Review:
    """It lasts through its stages: the viewer, and each move to find."""

    def __init__(self, reviews: Reviews, reviewed: Game) -> None:
        session, opinions, start = reviews.session, reviews.opinions, reviewed.start
        self._reviews = reviews
        self._is_this_game = reviewed is session.game and session.mode.can_undo
        self._game, self._whole = reviewed.copy(), reviewed.copy()
        self._actions = actions = tuple(reviewed.actions())
        self._scope = Scope(reviews.viewer.scheduler)
        self._stage: Scope | None = None
        self._viewing: Viewing | None = None
        self._subject = start, actions, session.handling.runs
        known = reviews.last_study.get(self._subject)
        played = (0, *accumulate(map(len, actions)))
        unknown = Findings((None,) * len(played))
        self._study = Study(played, known or unknown, not known, reviews.pars.get(start))
        self._view(self._place_of_chief_fault())
        if not known:
            opinions.hints.fetch(start, actions, self._begin_study)

    def _begin_study(self, hinted: frozenset[int]) -> None:
        reviews, start = self._reviews, self._game.start
        lines, how = reviews.opinions.lines(start).known(), reviews.session.handling
        question = StudyGame(start, self._actions, lines, hinted, how.runs, how.autoplay)
        reviews.solver.ask(self._scope, question, self._learn, self._conclude)

    def _learn(self, findings: Findings) -> None:
        reviews, study = self._reviews, self._study._replace(findings=findings)
        if findings.is_complete:
            reviews.last_study = {self._subject: findings}
            reviews.studies.keep(self._whole, findings.slips)
            # A win that beat par was the player's find, so it does not become par.
            if not study.has_beaten_par:
                reviews.opinions.learn(self._game, findings.lines)
        self._update(study)

    def _conclude(self) -> None:
        self._update(self._study._replace(is_going_on=False))

    def _update(self, study: Study) -> None:
        """Go to the move that lost the game, unless the player is already looking round."""
        was_at, self._study = self._place_of_chief_fault(), study
        if not ((viewing := self._viewing) and viewing.scope.is_open):
            return
        if self._game.action_count == was_at and not viewing.is_playing:
            viewing.go_to(self._place_of_chief_fault())
        else:
            viewing.redraw()

    def _place_of_chief_fault(self) -> int:
        loss = self._study.findings.loss
        return loss.losing_action - 1 if loss and loss.losing_action else 0

    def _enter(self, stage: Scope) -> None:
        self._stage = stage
        stage.own(lambda: self._scope.close() if self._stage is stage else None)

    def _view(self, action_count: int) -> None:
        self._stage = None
        self._game.go_to(0)
        self._viewing = viewing = self._reviews.viewer.open(_("Review"), self._game)
        self._enter(viewing.scope)
        viewing.start(partial(self._commentary, viewing))
        viewing.go_to(action_count)

    def _commentary(self, viewing: Viewing) -> Commentary:
        study, position, at = self._study, self._game.position, self._game.action_count
        loss, remark = study.findings.loss, study.remark_on(at + 1)
        is_losing = loss is not None and loss.losing_action == at + 1
        is_lost = loss is not None and (is_losing or at >= loss.first_lost)
        marks = locked_marks(loss.why.locked) if loss and is_lost else NO_MARKS
        caption, ask = standing_words(study, at), None
        if remark or is_losing:
            marks |= fault_marks(position, players_move(position, self._actions[at]))
            caption = remark_words(study, at + 1, position, self._actions[at])
        if remark := remark or (None if at else study.remark_after(0)):
            ask = button("main", partial(self._ask, remark), _("Find the better move"))
        if study.is_going_on and not study.findings.is_complete:
            caption = sentences(caption, _("Still studying the game…"))
        style = "" if ask else "main"
        again = button(style, self._try_again, _("Try again from here"), disabled=position.is_won)
        return Commentary(
            caption,
            aside=tip_button(loss, self._reviews.go) if loss and is_losing else None,
            chart=review_chart(study, at),
            links=remark_buttons(study, at, viewing.go_to),
            actions=(again, ask),
            marks=marks,
        )

    def _try_again(self) -> None:
        self._reviews.games.go_on_from(self._game, is_this_game=self._is_this_game)

    def _ask(self, remark: Remark) -> None:
        reviews, game = self._reviews, self._game
        game.go_to(remark.action - 1)
        ways_on = WaysOn(
            back=partial(self._view, remark.action - 1),
            skip=partial(self._go_on_after, remark),
            play_on=partial(reviews.games.go_on_from, is_this_game=self._is_this_game),
            show=self._show_a_move,
            is_help=lambda: game.start not in reviews.helped,
            is_last=not self._study.remark_after(remark.action),
        )
        played = players_move(game.position, self._actions[remark.action - 1])
        # One tap would choose the place, and that is the question.
        handling = reviews.session.handling._replace(one_tap=False)
        self._enter(stage := Scope(reviews.viewer.scheduler))
        coach = reviews.solver, reviews.opinions
        reviews.set_exercise(BetterMove(game, played, remark, handling, stage, *coach, ways_on))

    def _go_on_after(self, remark: Remark) -> None:
        if later := self._study.remark_after(remark.action):
            self._ask(later)
        else:
            self._view(remark.action - 1)

    def _show_a_move(self, show: Callable[[], None]) -> None:
        def agreed() -> None:
            self._reviews.session.assist(self._game)
            show()

        self._reviews.lock.then(self._game.start, agreed)
