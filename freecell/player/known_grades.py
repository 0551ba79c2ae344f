"""The grades that this device knows: those shipped, those on results, and those worked out here."""

import re
from collections.abc import Callable, Container, Mapping
from itertools import count, repeat

from freecell.engine.deals import LAST_FRESH_DEAL, UNWINNABLE
from freecell.engine.position import STANDARD
from freecell.player.deal_records import give_grades
from freecell.player.result import GRADE, NUMBER, Result
from freecell.player.results import Results
from freecell.signals import Signal
from freecell.solver.graded_deals import LAST_GRADED, graded_deal, known_grade, known_grades
from freecell.solver.grades import GRADES, Grade
from freecell.store.cache import Cache
from freecell.store.kinds import base36

_KEY = "grades"  # each is a space, a deal in base 36, a colon and the grade's place in `GRADES`
_BY_DIGIT = dict(zip(map(str, count()), GRADES, strict=False))


class KnownGrades:
    def __init__(self, cache: Cache, results: Results) -> None:
        self.changed: Signal[None] = Signal()
        self._cache = cache
        self._results = results

    def get(self, deal: int) -> Grade | None:
        if grade := known_grade(deal):
            return grade
        found = re.search(rf" {base36(deal)}:(\d)", self._text())
        return _BY_DIGIT.get(found[1]) if found else None

    def all(self) -> dict[int, Grade]:
        rows = re.findall(rf" .,f4,({NUMBER}),.*,{GRADE}([1-4])\b", self._results.text())
        on_results = {int(deal, 36): GRADES[int(digit) - 1] for deal, digit in rows}
        return known_grades() | on_results | self._worked_out()

    def noted_on(self, result: Result) -> Result:
        """Return a result with its grade, so that no other device has to work that out."""
        is_wanted = result.rules == STANDARD and result.deal > LAST_GRADED
        grade = self.get(result.deal) if is_wanted else None
        return result._replace(grade=GRADES.index(grade) + 1) if grade else result

    def keep(self, grades: Mapping[int, Grade]) -> None:
        new = (f" {base36(deal)}:{GRADES.index(grade)}" for deal, grade in grades.items())
        self._cache.set(_KEY, self._text() + "".join(new))
        give_grades(self._results, {deal: GRADES.index(of) + 1 for deal, of in grades.items()})
        self.changed.emit(None)

    def unplayed(
        self, grade: Grade, played: Container[int], random_below: Callable[[int], int]
    ) -> int | None:
        """Draw a deal of a grade that can be won, or None if every known one is played."""
        if deal := graded_deal(grade, played, random_below):
            return deal
        spare = (deal for deal, its in self._worked_out().items() if its is grade)
        winnable = (deal for deal in spare if deal <= LAST_FRESH_DEAL and deal not in UNWINNABLE)
        return next((deal for deal in winnable if deal not in played), None)

    def _worked_out(self) -> dict[int, Grade]:
        text = self._text()
        deals = map(int, re.findall(r" ([0-9a-z]{1,7}):[0-3]", text), repeat(36))
        grades = map(_BY_DIGIT.__getitem__, re.findall(r" [0-9a-z]{1,7}:([0-3])", text))
        return dict(zip(deals, grades, strict=True))

    def _text(self) -> str:
        return self._cache.get(_KEY)
