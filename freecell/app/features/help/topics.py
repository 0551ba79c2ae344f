"""The help pages: from the rules to the history."""

from collections.abc import Callable
from typing import NamedTuple

from freecell.app.features.help.prose import paragraph, picture, points, table_picture
from freecell.app.routes import HelpTopic
from freecell.engine.position import Position
from freecell.engine.rules import run_capacity
from freecell.language import _, deferred
from freecell.ui.nodes import Node, node
from freecell.ui.words import duel_rules


def _rules() -> list[Node]:
    return [
        table_picture(),
        paragraph(
            _(
                "*Get all 52 cards home.* Home is four piles, one for each suit, built from the "
                "ace up to the king. They are also called the foundations."
            )
        ),
        picture("3H", ">", "2H", caption=_("Home, onto its own suit")),
        paragraph(
            _(
                "*Build down in alternate colours.* The last card of a column may go on a card "
                "one rank higher, of the other colour."
            )
        ),
        picture("8S", ">", "KC 4D 9H", caption=_("Onto a column")),
        paragraph(
            _(
                "*Park cards in the four free cells.* Each holds one card. Any card may also go "
                "to an empty column."
            )
        ),
        picture("QD", ">", "-", "5C", "-", "-", caption=_("Into a free cell")),
        paragraph(
            _(
                "A card that is home stays there, and scores 10. Try to win in few moves: "
                "each card that moves counts as one."
            )
        ),
    ]


def _controls() -> list[Node]:
    return [
        points(
            _("*Tap a card, then where it should go.* You can also drag it."),
            _("*Double-tap* to send a card home."),
            _("*To move a run,* choose its highest card."),
            _("*Hold a home pile* to see the cards that it needs next."),
        ),
    ]


def _controls_for_mouse() -> list[Node]:
    return [
        points(
            _("*Click a card, then where it should go.* You can also drag it."),
            _("*Double-click* to send a card home, or else to a free cell."),
            _("*To move a run,* choose its highest card."),
            _("*Hold the right button* on a buried card to see all of it."),
            _("*Hold a home pile* to see the cards that it needs next."),
        ),
    ]


def _capacities() -> Node:
    def capacity(cells: int, columns: int) -> Node:
        table = Position(((),) * columns + ((0,),) * (8 - columns), (None,) * cells, ())
        return node("td", str(run_capacity(table)))

    heads = (node("th", str(cells), scope="col") for cells in range(5))
    names = (_("No empty column"), _("1 empty column"), _("2 empty columns"))
    lines = (
        node("tr", node("th", name, scope="row"), *(capacity(cells, columns) for cells in range(5)))
        for columns, name in enumerate(names)
    )
    head = node("thead", node("tr", node("th", _("Empty cells"), scope="col"), *heads))
    return node("table.numbers", head, node("tbody", *lines))


def _runs() -> list[Node]:
    return [
        paragraph(
            _(
                "A run counts down in alternating colours. When you move one, the game parks "
                "its cards in the empty cells and columns, and counts every step."
            )
        ),
        picture("8S 7D 6C", ">", "9H"),
        paragraph(
            _(
                "You can move one card more than you have empty cells. Each empty column "
                "doubles that, unless you are moving into it. “Cards at once”, above the "
                "table, shows the number."
            )
        ),
        _capacities(),
    ]


def _coach() -> list[Node]:
    return [
        points(
            _("*Hint* shows a move on the way to a win."),
            _("*Par* is the shortest win that the computer has found."),
            _(
                "*Stars:* one for winning, two for coming near par, and three for coming "
                "nearer still."
            ),
            _("*Review* shows which of your moves cost most."),
            _(
                "*A win with help* earns no star or record. It means that you were shown a "
                "winning move, or warned of a loss."
            ),
        ),
        node("h3", _("The Daily")),
        paragraph(
            _(
                "Everyone gets the same deal, and the fewest moves is best. Play as often as "
                "you like. Win it each day, without help, to build a streak. Its hints only "
                "suggest a move, and do not count as help."
            )
        ),
    ]


def _duels() -> list[Node]:
    return [
        paragraph(duel_rules()),
        points(
            _("*The same number of cards home?* Fewer moves wins."),
            _("*Stuck?* You still win if your rival gets fewer cards home."),
            _("*The clock never stops.* You can resign from the menu."),
        ),
        node("h3", _("Rankings")),
        paragraph(
            _(
                "If you join the rankings, they show your best win of each Daily under a "
                "made-up name."
            )
        ),
    ]


def _keyboard() -> list[Node]:
    uses = {
        "1–8 A–D H": _("Pick up from a column or cell, or put down there or at home"),
        "1 1": _("The same column again takes more of its run"),
        "← → ↑ ↓": _("Go to a pile"),
        "⇧↑ ⇧↓": _("Take more or fewer cards of a run"),
        "Enter": _("Pick up or put down"),
        "Esc": _("Let go"),
        "U Z Ctrl+Z": _("Undo"),
        "Y Ctrl+Y": _("Redo"),
        "I": _("Hint"),
        "R": _("Read out the pile that you choose next"),
        "F": _("Find a card"),
        "N F2": _("New deal"),
        "F3": _("Deal by number"),
        "F4": _("Statistics"),
        "F1": _("Help"),
        "M": _("Menu"),
        "?": _("This list"),
    }

    def line(keys: str, use: str) -> Node:
        caps = (node("kbd", key) for key in keys.split())
        return node("tr", node("th", *caps, scope="row"), node("td", use))

    return [
        node("table.keys", node("tbody", *map(line, uses, uses.values()))),
        paragraph(
            _("For a screen reader each pile is a button, read from its first card to its last.")
        ),
    ]


def _history() -> list[Node]:
    texts = (
        _("*1968.* Martin Gardner describes Baker’s Game, whose columns are built by suit."),
        _("*1978.* Paul Alfille lets the colours alternate, and calls his game FreeCell."),
        _(
            "*The 1990s.* Jim Horne’s version comes with Windows. This game has the same "
            "numbered deals."
        ),
    )
    return list(map(paragraph, texts))


class HelpPage(NamedTuple):
    icon: str
    title: str
    body: Callable[[], list[Node]] | None  # None for the strategy, whose tips are links
    for_mouse: Callable[[], list[Node]] | None = None


TOPICS = {
    HelpTopic.RULES: HelpPage("book-open", deferred("Rules"), _rules),
    HelpTopic.CONTROLS: HelpPage("pointer", deferred("Controls"), _controls, _controls_for_mouse),
    HelpTopic.RUNS: HelpPage("layers", deferred("How many cards can move"), _runs),
    HelpTopic.STRATEGY: HelpPage("route", deferred("Strategy"), None),
    HelpTopic.COACH: HelpPage("graduation-cap", deferred("The coach and the Daily"), _coach),
    HelpTopic.DUELS: HelpPage("swords", deferred("Duels and rankings"), _duels),
    HelpTopic.KEYBOARD: HelpPage("keyboard", deferred("Keyboard"), _keyboard),
    HelpTopic.HISTORY: HelpPage("landmark", deferred("A short history"), _history),
}
