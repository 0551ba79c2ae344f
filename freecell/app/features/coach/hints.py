"""The Hint button."""

from functools import partial
from typing import NamedTuple

from freecell.app.features.coach.advisor import Advisor
from freecell.app.routes import Command, Go
from freecell.app.services.daily_lock import DailyLock
from freecell.app.services.opinions import Opinion, Opinions
from freecell.app.session.events import Event, News, Played
from freecell.app.session.session import GameSession
from freecell.app.shell.thinking import Thinking
from freecell.engine.game import Game, action_for
from freecell.engine.hint import simple_hint
from freecell.engine.position import Position
from freecell.engine.rules import legal_moves, replay
from freecell.language import _
from freecell.player.helped import Helped
from freecell.player.modes import HintKind
from freecell.player.settings import Preferences
from freecell.scope import Scope
from freecell.solver.best_lines import KnownLine
from freecell.solver.hints import winning_hint
from freecell.solver.verdicts import Unwinnable
from freecell.timer import Scheduler
from freecell.ui.nodes import Node
from freecell.ui.speech import advice_words, move_words
from freecell.ui.widgets import button, help_button
from freecell.ui.words import sentences

PATIENCE = 5  # seconds
LONG_PATIENCE = 45


class _Trail(NamedTuple):
    """Where obeying hints has led. A better line must not lead back into it."""

    behind: frozenset[bytes] = frozenset()
    ahead: bytes = b""  # where the last hint leads


class Hints:
    def __init__(
        self,
        session: GameSession,
        preferences: Preferences,
        advisor: Advisor,
        thinking: Thinking,
        opinions: Opinions,
        lock: DailyLock,
        helped: Helped,
        scheduler: Scheduler,
        go: Go,
    ) -> None:
        self._session = session
        self._preferences = preferences
        self._advisor = advisor
        self._thinking = thinking
        self._opinions = opinions
        self._lock = lock
        self._helped = helped
        self._scheduler = scheduler
        self._show_answer = partial(go, Command.SHOW_SOLUTION)
        self._trail = _Trail()
        self._improving = Scope(scheduler)
        session.events.listen(self._follow)

    def give(self, patience: float = PATIENCE) -> None:
        game, kind = self._session.game, self._session.hint_kind()
        if game.position.is_won or self._thinking.is_busy:
            return
        if self._preferences.settings.simple_hint or kind is HintKind.SIMPLE:
            self._simple(_("You could try {move}."))
        elif self._lock.is_hidden(game.start):
            hidden = _(
                "This is the Daily’s deal, so hints do not look ahead. You could try {move}."
            )
            self._simple(hidden)
        elif line := self._opinions.lines(game.start).best(game.position, self._trail.behind):
            self._advise(line)
        else:
            self._advisor.clear()
            scope, avoid = self._thinking.start(_("Thinking…")), self._trail.behind
            self._opinions.ask(scope, game, self._judged, patience=patience, avoid=avoid)

    def _judged(self, opinion: Opinion) -> None:
        if isinstance(opinion, KnownLine):
            self._advise(opinion)
        elif isinstance(opinion, Unwinnable):
            self._advisor.say_lost()
        else:
            longer = button("", partial(self.give, LONG_PATIENCE), _("Think longer"))
            self._simple(_("The coach has found no win yet. You could try {move}."), longer)

    def _advise(self, line: KnownLine) -> None:
        session, opinions = self._session, self._opinions
        game, position, how = session.game, session.game.position, session.handling
        hint = winning_hint(position, line, autoplay=how.autoplay, runs=how.runs)
        move, reason = hint.move, hint.reason
        obeyed = replay(position, action_for(position, move, autoplay=how.autoplay))
        news = _("That was help, so winning this deal now earns no star.")
        is_first = not (game.start in self._helped or session.win)
        opinions.hints.add(game.start, position, obeyed)
        opinions.learn_from_play(game)
        session.assist(game)
        text = sentences(advice_words(position, move, reason), news if is_first else "")
        answer = button("lesser", self._show_answer, _("Show the answer"))
        self._advisor.suggest(move, text, answer, gain=reason.card)
        if obeyed.key() != self._trail.ahead and not obeyed.is_won:
            self._trail = _Trail(self._trail.behind | {position.key()}, obeyed.key())
            self._think_on(game, obeyed)

    def _think_on(self, game: Game, obeyed: Position) -> None:
        """Work on the next hint until it is wanted. The one on show stays as it is.

        The first moves matter most, so even the search for par gets only the time left over.
        """
        self._improving.close()
        self._improving = Scope(self._scheduler)
        think = partial(self._opinions.think, self._improving, game)
        think(obeyed, partial(think, game.start), avoid=self._trail.behind, urgent=True)

    def _follow(self, event: Event) -> None:
        if isinstance(event, News) or not self._trail.ahead:
            return
        if not (
            isinstance(event, Played) and self._session.game.position.key() == self._trail.ahead
        ):
            self._improving.close()
            self._trail = _Trail()

    def _simple(self, sentence: str, *actions: Node) -> None:
        game, how = self._session.game, self._session.handling
        actions = actions or (help_button("lesser", self._show_answer, _("Show the answer")),)
        if move := simple_hint(game, autoplay=how.autoplay, runs=how.runs):
            text = sentence.format(move=move_words(game.position, move))
            self._advisor.suggest(move, text, *actions)
        elif any(legal_moves(game.position)):
            self._advisor.say(_("Hint has no new move to suggest. Try Undo."), *actions)
        else:
            self._advisor.say(_("No move is left."))
