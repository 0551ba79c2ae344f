"""Has the worker grade the deals that the shipped table lacks."""

from collections.abc import Callable, Sequence

from freecell.app.services.solver_client import SolverClient
from freecell.player.known_grades import KnownGrades
from freecell.scope import Scope
from freecell.solver.grades import Grade
from freecell.solver.questions import FindGradedDeal, GradeDeals


class Grader:
    def __init__(self, grades: KnownGrades, solver: SolverClient) -> None:
        self._grades = grades
        self._solver = solver

    def grade(self, scope: Scope, deals: Sequence[int], then: Callable[[bool], None]) -> None:
        """Grade some deals, tell `then` whether the worker answered, and keep their grades."""

        def conclude(grades: dict[int, Grade] | None) -> None:
            then(bool(grades))
            if grades:
                self._grades.keep(grades)

        self._solver.ask_for_last(scope, GradeDeals(tuple(deals)), conclude, urgent=False)

    def find(
        self,
        scope: Scope,
        grade: Grade,
        first: int,
        then: Callable[[int | None], None],
        *,
        urgent: bool,
    ) -> None:
        """Find a fresh deal of a grade, and keep it as known."""

        def conclude(deal: int | None) -> None:
            if deal:
                self._grades.keep({deal: grade})
            then(deal)

        self._solver.ask_for_last(scope, FindGradedDeal(grade, first), conclude, urgent=urgent)
