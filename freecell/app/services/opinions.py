"""The coach's one opinion of each position, for par, hints, the solution and the review."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from freecell.app.services.solver_client import Allowance, SolverClient
from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.player.deal_records import give_pars
from freecell.player.hints_given import HintsGiven
from freecell.player.known_lines import KnownLines
from freecell.player.pars import Pars
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.scope import Scope
from freecell.solver.best_lines import BestLines, KnownLine
from freecell.solver.questions import Think
from freecell.solver.verdicts import Unknown, Unwinnable

Opinion = KnownLine | Unwinnable | Unknown

_GAMES_IN_MIND = 4


class Opinions:
    def __init__(
        self,
        solver: SolverClient,
        known: KnownLines,
        pars: Pars,
        results: Results,
        hints: HintsGiven,
    ) -> None:
        self.hints = hints
        self.lines = lru_cache(_GAMES_IN_MIND)(lambda start: BestLines(start, known.get(start)))
        # Stars need a par that is the same on every device, so no hint may feed the search for it.
        self._par_lines = lru_cache(_GAMES_IN_MIND)(BestLines)
        self._known, self._pars, self._results = known, pars, results
        self._solver = solver

    def learn(self, game: Game, lines: Iterable[KnownLine]) -> None:
        """Keep lines from a game's positions, and its par if they settle or shorten that."""
        best = self.lines(game.start)
        if best.offer(*lines):
            self._keep_par(game)

    def learn_from_play(self, game: Game) -> None:
        """The coach has led the way here, so if that beats par, par was too long."""
        if self.lines(game.start).offer_played(game):
            self._keep_par(game)

    def think(
        self,
        scope: Scope,
        game: Game,
        position: Position,
        on_end: Callable[[], None] = lambda: None,
        *,
        avoid: frozenset[bytes] = frozenset(),
        urgent: bool = False,
        allowance: Allowance | None = None,
    ) -> None:
        """Improve on the lines from a position of a game."""
        is_for_par = position == game.start and not (avoid or self._pars.get(position))
        best = (self._par_lines if is_for_par else self.lines)(game.start)
        if best.is_settled(position):
            on_end()
            return

        def hear(opinion: Opinion) -> None:
            if isinstance(opinion, KnownLine):
                self.learn(game, [opinion])
                if is_for_par and best.offer(opinion):
                    self._keep_par(game)

        question = Think(position, best.known(), avoid)
        self._solver.ask(scope, question, hear, on_end, urgent=urgent, allowance=allowance)

    def ask(
        self,
        scope: Scope,
        game: Game,
        then: Callable[[Opinion], None],
        *,
        patience: float,
        polish: float = 0,
        avoid: frozenset[bytes] = frozenset(),
    ) -> None:
        """Give one opinion of where a game stands, within `patience` seconds.

        A win is first shortened for `polish` seconds, unless it has had all the thought it can use.
        """
        best, position, search = self.lines(game.start), game.position, scope.child()
        verdict: Opinion = Unknown()

        def conclude() -> None:
            search.close()
            then(best.best(position, avoid) or verdict)

        def hear(opinion: Opinion) -> None:
            nonlocal verdict
            is_first, verdict = not isinstance(verdict, KnownLine), opinion
            if isinstance(opinion, KnownLine):
                self.learn(game, [opinion])
            if is_first:
                search.timer().start(polish, conclude)

        if best.is_settled(position) or (best.best(position, avoid) and not polish):
            conclude()
        elif search.is_open:
            self._solver.allow(search, patience, conclude)
            self._solver.ask(search, Think(position, best.known(), avoid), hear, conclude)

    def find_par(self, scope: Scope, game: Game, then: Callable[[int], None]) -> None:
        """Call `then`, at once if the par is known. It gets 0 if the solver finds no win."""
        self.find_pars(scope, game, lambda pars: then(min(pars, default=0)))

    def find_pars(self, scope: Scope, game: Game, then: Callable[[Sequence[int]], None]) -> None:
        """The same, with par as it stands and as it was first found."""

        def conclude() -> None:
            self._keep_par(game)
            then(self._pars_of(game.start))

        if pars := self._pars.both(game.start):
            then(pars)
        else:
            self.think(scope, game, game.start, conclude)

    def rate(
        self, scope: Scope, game: Game, result: Result, then: Callable[[Result], None]
    ) -> None:
        """Give a recorded result its par, if it has none."""

        def learn(pars: Sequence[int]) -> None:
            self._results.add([rated := result.with_pars(*pars)])
            then(rated)

        if result.par:
            then(result)
        else:
            self.find_pars(scope, game, learn)

    def _pars_of(self, start: Position) -> tuple[int, ...]:
        """With no room to store them, they are still known here."""
        search = self._par_lines(start)
        first = self._pars.both(start) or (search.par if search.is_settled(start) else None,)
        pars = [*filter(None, (*first, self.lines(start).par))]
        return (min(pars), max(filter(None, first))) if any(first) else ()

    def _keep_par(self, game: Game) -> None:
        start = game.start
        pars, line = self._pars_of(start), self.lines(start).par_line()
        if pars and line and pars != self._pars.both(start):
            self._known.keep(start, line)
            self._pars.keep(start, *pars)
            if game.number:
                give_pars(self._results, game.number, start.rules, pars)
