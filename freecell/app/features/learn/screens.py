"""The list of lessons, and what is shown at the end of one."""

from collections.abc import Callable, Sequence
from functools import partial

from freecell.language import _, ngettext
from freecell.lessons.lesson import Lesson
from freecell.player.settings import Preferences
from freecell.ui.nodes import Child, Node, node
from freecell.ui.stars import stars_picture
from freecell.ui.widgets import button, buttons, icon, quiet, rows, switch


def shortfall_words(moves: int, target: int) -> str:
    return ngettext(
        "You took {moves}. It can be done in {count} move.",
        "You took {moves}. It can be done in {count} moves.",
        target,
    ).format(moves=moves, count=target)


def _stars(count: int) -> Node:
    return stars_picture(count, "" if count else _("Not done yet."))


def lesson_list(
    lessons: Sequence[Lesson], stars: Sequence[int], start: Callable[[int], None]
) -> tuple[Node | None, ...]:
    def line(number: int) -> Node:
        parts = node("b", str(number)), node("span", lessons[number - 1].title.text())
        return button("row.lesson", partial(start, number), *parts, _stars(stars[number - 1]))

    go_on = None
    if 0 in stars:
        number = stars.index(0) + 1
        title = _("Start lesson {number}").format(number=number)
        go_on = buttons(button("main", partial(start, number), icon("play"), title))
    about = _("Each lesson takes about a minute.")
    return go_on, quiet(about), rows(*map(line, range(1, len(lessons) + 1)))


def lesson_summary(
    lesson: Lesson,
    stars: int,
    moves: int,
    *actions: Child,
    offer: Node | None,
    asides: Sequence[Child],
) -> Node:
    return node(
        "section.summary.learnt",
        node("header", node("h2", _("Well done!"), id="summary-title"), _stars(stars)),
        node("p.moral", lesson.moral.text()),
        node("p", shortfall_words(moves, lesson.target)) if moves > lesson.target else None,
        offer,
        node("div.asides", *asides),
        buttons(*actions),
        data_outcome="won",
        aria_labelledby="summary-title",
    )


def comforts(preferences: Preferences) -> Node:
    """The settings that a newcomer is most likely to want, and least likely to find."""

    def toggle(name: str, title: str) -> Node:
        is_on = getattr(preferences.settings, name)
        return switch(title, is_on, lambda on: preferences.change(**{name: on}))

    return rows(
        toggle("large_print", _("Large print")),
        toggle("high_contrast", _("High contrast")),
        toggle("one_tap", _("One-tap moves")),
    )
