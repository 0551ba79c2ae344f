"""Grades in words."""

from freecell.language import pgettext
from freecell.solver.grades import Grade


def grade_name(grade: Grade | None) -> str:
    return {
        None: pgettext("grade", "Any difficulty"),
        Grade.EASY: pgettext("grade", "Easy"),
        Grade.MEDIUM: pgettext("grade", "Medium"),
        Grade.HARD: pgettext("grade", "Hard"),
        Grade.EXPERT: pgettext("grade", "Expert"),
    }[grade]
