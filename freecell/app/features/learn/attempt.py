"""One go at a lesson: its steps are lit, and the player steps through its traps."""

from collections.abc import Callable
from functools import partial

from freecell.app.features.learn.screens import shortfall_words
from freecell.app.session.events import Played, Undone
from freecell.app.session.moving import play_in
from freecell.app.shell.exercise import Exercise
from freecell.app.shell.notices import Notice
from freecell.engine.game import Game
from freecell.language import _, ngettext, pgettext
from freecell.lessons.attempt import GoalMet, NoWayOn, OffLine, OnLine, Trapped, standing
from freecell.lessons.lesson import Lesson
from freecell.scope import Scope
from freecell.ui.marks import NO_MARKS, Marks, gain_marks, hint_marks, locked_marks
from freecell.ui.nodes import Node
from freecell.ui.speech import move_words, route_words
from freecell.ui.taps import Handling
from freecell.ui.widgets import button
from freecell.ui.words import as_sentence, facts, sentences

_SECONDS_ASTRAY = 2  # before a guided lesson puts a stray card back


class Attempt(Exercise):
    def __init__(
        self,
        lesson: Lesson,
        number: int,
        scope: Scope,
        on_goal: Callable[[int], None],
        sum_up: Callable[[int, int], Node],
    ) -> None:
        """`on_goal` hears the stars. `sum_up` makes the summary, from the stars and the moves."""
        super().__init__(Game(lesson.position), scope, f"learn={number}")
        self._number = number
        self._lesson = lesson
        self._on_goal = on_goal
        self._sum_up = sum_up
        self._standing = standing(lesson, self.game)
        self._on_line_after = 0  # this many actions
        self._wants_hint = False
        self._sequel_words: list[str] = []  # one for each of a trap's moves that has been shown
        self._next = scope.timer()

    @property
    def title(self) -> str:
        return facts(_("Lesson {number}").format(number=self._number), self._lesson.title.text())

    @property
    def handling(self) -> Handling:
        # A lesson is about choosing the place, so one tap never does that for the player.
        autoplay = self._lesson.has_autoplay(self.game.position)
        return Handling(runs=True, one_tap=False, autoplay=autoplay, can_undo=True, explains=True)

    @property
    def is_won(self) -> bool:
        return isinstance(self._standing, GoalMet) and self.game.position.is_won

    def hint(self) -> None:
        self._wants_hint = True
        self.events.emit(None)

    def undo(self) -> bool:
        if not isinstance(self._standing, Trapped):
            return super().undo()
        self._take_back()
        return True

    def marks(self) -> Marks:
        match self._standing:
            case OnLine(_step, move) if self._shows_step:
                return hint_marks(self.game.position, move, finger=True)
            case Trapped(trap) if trap.loses or not self._sequel_words:
                return (locked_marks if trap.loses else gain_marks)(trap.lit)
        return NO_MARKS

    def notice(self) -> Notice | None:
        lesson, say = (
            self._lesson,
            partial(Notice, on_dismiss=self.scope.close, leaves=_("Leave the lesson")),
        )
        take_back = (
            button("main", self._take_back, pgettext("the moves of a lesson", "Take back")),
        )
        match self._standing:
            case GoalMet():
                return None
            case OnLine(step, move) if self._shows_step:
                is_opening = lesson.is_guided and not self.can_undo
                plainly = as_sentence(move_words(self.game.position, move))
                advice = step.sentence.text() if step else plainly
                text = sentences(lesson.goal.sentence.text() * is_opening, advice)
                return say(text, unseen=route_words(move))
            case Trapped(_trap, sequel) as trapped if len(self._sequel_words) < len(sequel):
                go_on = button("", partial(self._show_next, trapped), _("Next move"))
                return say(self._trap_words(trapped), (*take_back, go_on))
            case Trapped() as trapped:
                return say(self._trap_words(trapped), take_back)
            case NoWayOn():
                return say(_("No useful move is left."), take_back)
            case OffLine() if lesson.is_guided:
                return say(_("For now, follow the hand."))
            case OffLine() if self._wants_hint:
                text = _("The shortest way went differently. Take back your moves to see it.")
                return say(text, take_back)
        target = ngettext(
            "{count} move earns three stars.", "{count} moves earn three stars.", lesson.target
        )
        return say(sentences(lesson.goal.sentence.text(), target.format(count=lesson.target)))

    def summary(self) -> Node | None:
        if isinstance(self._standing, GoalMet):
            return self._sum_up(self._standing.stars, self.game.move_count)
        return None

    @property
    def _shows_step(self) -> bool:
        return self._lesson.is_guided or self._wants_hint

    def _judge(self, event: Played | Undone) -> None:
        self._next.stop()
        self._standing = now = standing(self._lesson, self.game)
        self._wants_hint = False
        self._sequel_words.clear()
        self.takes_moves = not isinstance(now, GoalMet | Trapped)
        if isinstance(now, GoalMet):
            self._on_goal(now.stars)
        elif not isinstance(now, OnLine):
            self._on_line_after = self.game.action_count - now.actions_back
            if self._lesson.is_guided and not isinstance(now, Trapped):
                self._next.start(_SECONDS_ASTRAY, self._take_back)

    def _show_next(self, trapped: Trapped) -> None:
        move = trapped.sequel[len(self._sequel_words)]
        self._sequel_words.append(as_sentence(move_words(self.game.position, move)))
        self.events.emit(play_in(self.game, move, autoplay=self.handling.autoplay))

    def _trap_words(self, trapped: Trapped) -> str:
        """Say what is wrong with the move, and after that only what the table now shows."""
        if not self._sequel_words:
            return trapped.trap.sentence.text()
        moves = self.game.move_count
        if len(self._sequel_words) < len(trapped.sequel):
            so_far = ngettext(
                "That makes {count} move so far.", "That makes {count} moves so far.", moves
            )
            upshot = so_far.format(count=moves)
        elif trapped.trap.loses:
            upshot = _("No useful move is left.")
        else:
            upshot = shortfall_words(moves, self._lesson.target)
        return sentences(self._sequel_words[-1], upshot)

    def _take_back(self) -> None:
        wanted_hint = self._wants_hint
        self.go_back_to(self._on_line_after)
        if wanted_hint:
            self.hint()
