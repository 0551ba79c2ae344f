"""The page of strategy. Each tip leads to the lesson that teaches it."""

from functools import partial

from freecell.app.features.help.prose import paragraph, picture
from freecell.app.routes import Go, LessonNumber, Tip
from freecell.language import _, deferred
from freecell.lessons.course import LESSONS
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import button, icon

# The id of each tip's lesson, and its words.
TIPS = {
    Tip.PLANNING: (
        "plan-first",
        deferred("*Plan first.* Every card shows, and the clock waits for your first move."),
    ),
    Tip.DIGGING: (
        "dig-out-an-ace",
        deferred("*Dig out aces and twos.* Start where they lie under the fewest cards."),
    ),
    Tip.WORKING_BACKWARD: (
        "work-backward",
        deferred(
            "*Work backward.* Find the lowest buried card, and ask where each card on it can go."
        ),
    ),
    Tip.FREE_CELLS: (
        "keep-cells-free",
        deferred("*Keep cells free.* Before you park a card, know how it will get out."),
    ),
    Tip.EMPTY_COLUMNS: (
        "short-column",
        deferred("*Empty a short column.* An empty one doubles the run that you can move."),
    ),
    Tip.KINGS: (
        "king-too-soon",
        deferred("*Let a king wait.* It fits on no card, so it keeps any column that it gets."),
    ),
    Tip.TWO_DESTINATIONS: (
        "two-places",
        deferred("*If a card fits in two places,* leave clear the one that must move sooner."),
    ),
    Tip.SAFE_CARDS: (
        "safe-cards",
        deferred(
            "*When no card could need to lie on it:* it is an ace or a two, or both cards "
            "of the other colour one rank lower are home."
        ),
    ),
    Tip.IDLE_MOVES: (
        "plan-first",
        deferred("*Making a move because it is there.* Ask first what it uncovers."),
    ),
    Tip.BURYING: (
        "buried-low-card",
        deferred("*Burying a low card.* Get it out before you build a run on top of it."),
    ),
    Tip.HOME_TOO_SOON: (
        "home-too-soon",
        deferred("*Sending a card home too soon.* The other colour may need to lie on it."),
    ),
    Tip.LAST_CELL: (
        "last-cell",
        deferred("*Filling the last cell.* Check twice that a card can get out again."),
    ),
    Tip.GIVING_A_COLUMN: (
        "low-card-too-soon",
        deferred("*Giving away an empty column.* A low card there makes room for almost nothing."),
    ),
}
_MISTAKES = Tip.IDLE_MOVES, Tip.BURYING, Tip.HOME_TOO_SOON, Tip.LAST_CELL, Tip.GIVING_A_COLUMN


def strategy(go: Go, wanted: Tip | None = None) -> list[Node]:
    """The page opens at the tip that is `wanted`."""
    numbers = {lesson.id: number for number, lesson in enumerate(LESSONS, 1)}

    def entry(tip: Tip) -> Node:
        lesson, text = TIPS[tip]
        title = _("Lesson {number}").format(number=numbers[lesson])
        link = button("plain", partial(go, LessonNumber(numbers[lesson])), icon("play"), title)
        if tip is wanted:
            return node("li.wanted", paragraph(_(text)), link, autofocus=True, tabindex="-1")
        return node("li", paragraph(_(text)), link)

    def entries(*tips: Tip) -> Node:
        return node("ul.tips", *map(entry, tips))

    return [
        entries(*(tip for tip in TIPS if tip not in (Tip.SAFE_CARDS, *_MISTAKES))),
        node("h3", _("When is a card safe to send home?")),
        entries(Tip.SAFE_CARDS),
        picture(
            "5H",
            ">",
            "4H",
            "4C",
            "4S",
            caption=_("Both black fours are home, so this five is safe"),
        ),
        node("h3", _("Common mistakes")),
        entries(*_MISTAKES),
    ]
