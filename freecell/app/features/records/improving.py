"""The head of the statistics: whether the player is getting better, and what holds them back."""

from functools import partial

from freecell.app.routes import Go, LessonNumber, Practice
from freecell.language import _, ngettext, pgettext
from freecell.player.studies import Cost, Habits
from freecell.player.trend import FEWEST_GAMES, Spell, Trend, mean
from freecell.solver.habits import Habit
from freecell.ui.habits import LESSON_IDS, habit_name
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import button, buttons, quiet
from freecell.ui.words import facts, number, percentage, signed


def too_early() -> Node | None:
    text = ngettext(
        "After {count} game, this page will show whether you are improving.",
        "After {count} games, this page will show whether you are improving.",
        2 * FEWEST_GAMES,
    )
    return quiet(text.format(count=2 * FEWEST_GAMES))


def trend_section(trend: Trend) -> Node:
    size = len(trend.last.wins)
    most = max([1, *(mean(spell.over_par) for spell in trend if spell.over_par)])

    def bar(share: float, text: str) -> Node:
        filled = node("path", d=f"M0 0H{100 * max(0, share):.0f}V1H0z")
        drawn = node(
            "svg", filled, viewBox="0 0 100 1", preserveAspectRatio="none", aria_hidden="true"
        )
        return node("td", node("b", text), drawn)

    def line(name: str, spell: Spell) -> Node:
        over = mean(spell.over_par) if spell.over_par else None
        return node(
            "tr",
            node("th", name.format(count=size), scope="row"),
            bar(mean(spell.wins), percentage(sum(spell.wins), size)),
            bar((over or 0) / most, "–" if over is None else signed(over)),
        )

    titles = pgettext("number of games", "Won"), _("Moves over par")
    head = node("tr", node("td"), *(node("th", title, scope="col") for title in titles))
    last = line(ngettext("Last {count} game", "Last {count} games", size), trend.last)
    before = line(ngettext("The {count} before", "The {count} before", size), trend.before)
    table = node("table", node("thead", head), node("tbody", last, before))
    return node("section.trend", node("p", _trend_words(trend)), table)


def _trend_words(trend: Trend) -> str:
    return {
        (1, 1): _("You are winning more games, and in fewer moves."),
        (1, 0): _("You are winning more games."),
        (1, -1): _("You are winning more games, though in more moves."),
        (0, 1): _("You are winning in fewer moves."),
        (0, 0): _("There is no clear change yet."),
        (0, -1): _("Your wins are taking more moves."),
        (-1, 1): _("You are winning fewer games, though in fewer moves."),
    }.get((trend.in_wins, trend.in_moves), _("You are winning fewer games."))


def habits_section(habits: Habits, go: Go) -> Node:
    def card(habit: Habit, cost: Cost) -> Node:
        ways = buttons(
            button("", partial(go, Practice(habit)), _("Practise it")),
            button("", partial(_open_lesson, go, habit), _("See the lesson")),
        )
        return node("div.habit", node("b", habit_name(habit)), node("p", _cost_words(cost)), ways)

    if not habits.studied:
        note = _("Review a few games to learn what costs you most.")
    elif habits.named:
        note = _("Everything else: {cost}").format(cost=_cost_words(habits.rest))
    else:
        note = _("No habit stands out so far.")
    among = ngettext(
        "In {count} game that you reviewed", "In {count} games that you reviewed", habits.studied
    )
    return node(
        "section.habits",
        node("h3", among.format(count=habits.studied)) if habits.studied else None,
        *(card(habit, cost) for habit, cost in habits.named.items()),
        quiet(note if habits.rest.weight or not habits.named else ""),
    )


def _open_lesson(go: Go, habit: Habit) -> None:
    from freecell.lessons.course import LESSONS

    go(LessonNumber([lesson.id for lesson in LESSONS].index(LESSON_IDS[habit]) + 1))


def _cost_words(cost: Cost) -> str:
    moves = ngettext("{count} move wasted", "{count} moves wasted", cost.moves)
    games = ngettext("{count} game lost", "{count} games lost", cost.games)
    counted = (moves, cost.moves), (games, cost.games)
    return facts(*(text.format(count=number(count)) for text, count in counted if count))
