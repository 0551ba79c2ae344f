"""Review: a game on the table, beside how far each of its positions was from a win."""

from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from freecell.app.coach.questions import question
from freecell.app.viewer import Commentary
from freecell.documents import Document
from freecell.engine.game import Game
from freecell.engine.rules import Move
from freecell.ui.marks import NO_MARKS, hint_marks
from freecell.ui.screens.review import (
    STILL_STUDYING,
    Findings,
    Remark,
    remark_buttons,
    remark_words,
    review_chart,
    standing_words,
)
from freecell.ui.widgets import button

if TYPE_CHECKING:
    from freecell.app.app import App


class Review:
    def __init__(self, app: "App", game: Game) -> None:
        self._app = app
        self._game = game = game.copy()
        self._actions = game.actions()
        played = (0, *accumulate(map(len, self._actions)))
        self._findings = Findings(played, (None,) * len(played), None, ())
        self._is_thinking = True
        self._rests_at = 0  # where the review last put the game, until the player moves it

    def open(self) -> None:
        app, game = self._app, self._game
        if game.start == app.table.game.start:
            app.table.assist()
        game.go_to(0)
        asked = question("review", game.start, self._actions)
        cancel = app.solver.ask(asked, self._learn, self._conclude)
        app.viewer.open("Review", game, self._commentary, on_close=cancel)

    def _learn(self, answer: Document) -> None:
        remarks = (Remark(**each | {"better": Move(*each["better"])}) for each in answer["remarks"])
        self._findings = self._findings._replace(
            needed=tuple(answer["needed"]), first_lost=answer["first_lost"], remarks=tuple(remarks)
        )
        self._update()

    def _conclude(self) -> None:
        self._is_thinking = False
        self._update()

    def _update(self) -> None:
        """Go to the chief fault once it is settled, unless the player is already looking round."""
        viewer, remarks = self._app.viewer, self._findings.remarks
        is_settled = remarks and (remarks[0].wasted is None or not self._is_thinking)
        if is_settled and self._game.action_count == self._rests_at and not viewer.is_playing:
            self._rests_at = remarks[0].action - 1
            viewer.go_to(self._rests_at)
        else:
            viewer.redraw()

    def _commentary(self) -> Commentary:
        game, findings = self._game, self._findings
        at = game.action_count
        remark = next((each for each in findings.remarks if each.action == at + 1), None)
        if remark:
            caption = remark_words(findings, remark, game.position, self._actions[at])
            caption += STILL_STUDYING * self._is_thinking
        else:
            caption = standing_words(findings, at, is_thinking=self._is_thinking)
        again = partial(self._try_again, remark)
        return Commentary(
            caption,
            chart=review_chart(findings, at, is_thinking=self._is_thinking),
            links=remark_buttons(findings, at, self._app.viewer.go_to),
            action=button("main", again, "Try again from here", disabled=game.position.is_won),
            marks=hint_marks(game.position, remark.better) if remark else NO_MARKS,
        )

    def _try_again(self, remark: Remark | None) -> None:
        self._app.dealer.go_on_from(self._game)
        if remark:
            self._app.hints.show(remark.better, remark.purpose)
