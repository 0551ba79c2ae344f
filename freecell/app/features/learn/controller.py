"""The list of lessons, and setting one on the table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from freecell.app.features.learn.attempt import Attempt
from freecell.app.features.learn.screens import comforts, lesson_list, lesson_summary
from freecell.app.ports import BoardView
from freecell.app.routes import Command, FreshDeal, Go, LessonNumber, Practice, Screen
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.exercise import Exercise
from freecell.app.shell.messages import Messages
from freecell.engine.errors import BadInputError
from freecell.language import _, pgettext
from freecell.lessons.course import LESSONS
from freecell.player.lesson_progress import LessonProgress
from freecell.player.settings import Preferences
from freecell.scope import Scope
from freecell.solver.grades import Grade
from freecell.timer import Scheduler
from freecell.ui.nodes import Node, Sheet
from freecell.ui.stars import stars_words
from freecell.ui.widgets import aside, button, row, rows
from freecell.ui.words import sentences


@dataclass
class Learn:
    dialogs: Dialogs
    messages: Messages
    view: BoardView
    set_exercise: Callable[[Exercise], None]
    progress: LessonProgress
    preferences: Preferences
    scheduler: Scheduler
    go: Go

    def show_list(self) -> None:
        stars = [self.progress.stars(lesson.id) for lesson in LESSONS]
        body = lesson_list(LESSONS, stars, lambda number: self.go(LessonNumber(number)))
        about = _("Short puzzles, often from your own games")
        practice = rows(row("route", _("Practice"), partial(self.go, Practice()), about))
        body = (body[0], practice, *body[1:])
        self.dialogs.open(Sheet(_("Learn"), body, partial(self.go, Screen.MENU)))

    def open(self, number: int) -> None:
        if not 1 <= number <= len(LESSONS):
            message = _("There is no lesson {number}: lessons run from 1 to {last}.")
            raise BadInputError(message.format(number=number, last=len(LESSONS)))
        lesson, scope = LESSONS[number - 1], Scope(self.scheduler)

        def on_goal(stars: int) -> None:
            self.progress.keep(lesson.id, stars)
            self.preferences.change(welcomed=True)
            scope.timer().start(0, partial(applaud, stars))

        def applaud(stars: int) -> None:
            self.messages.announce(
                sentences(_("Well done!"), stars_words(stars), lesson.moral.text())
            )
            if attempt.is_won:
                self.view.celebrate()

        sum_up = partial(self._summary, number, scope)
        attempt = Attempt(lesson, number, scope, on_goal, sum_up)
        self.set_exercise(attempt)

    def _summary(self, number: int, scope: Scope, stars: int, moves: int) -> Node:
        is_first, is_last = number == 1, number == len(LESSONS)
        next_lesson = partial(self.go, LessonNumber(number + 1)), _("Next lesson")
        easy_deal = partial(self.go, FreshDeal(Grade.EASY)), _("Play an easy deal")
        again = aside(
            "rotate-ccw", pgettext("the same game", "Try again"), partial(self.go, Command.RESTART)
        )
        lessons = aside("graduation-cap", _("All lessons"), partial(self.go, Screen.LEARN))
        back = aside("layers", _("Back to your game"), scope.close)
        return lesson_summary(
            LESSONS[number - 1],
            stars,
            moves,
            button("", *next_lesson) if is_first else None,
            button("main", *(easy_deal if is_first or is_last else next_lesson)),
            offer=comforts(self.preferences) if is_first else None,
            asides=(again if stars < 3 else None, lessons, back),
        )
