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
                "A card that is home stays there. Each card home scores 10, but the real aim "
                "is to win in few moves. Every card that moves counts as one, so a win takes at "
                "least 52."
            )
        ),
    ]


def _controls() -> list[Node]:
    return [
        points(
            _("*Tap a card, then where it should go.* The places where it fits are outlined."),
            _("*Or drag it.* Close is good enough."),
            _("*Double-tap* to send a card home. It finds its own pile."),
            _("*To move a run* onto a card, tap the run’s last card: what fits comes along."),
            _("*Into an empty column,* tap the highest card that you want to move."),
            _("*Hold a home pile* to light the next cards that it needs."),
            _("*Undo* takes back a whole move, with its automatic cards, as far as you like."),
        ),
        paragraph(_("In Settings, one-tap moves send each card straight to its best place.")),
    ]


def _controls_for_mouse() -> list[Node]:
    return [
        points(
            _("*Click a card, then where it should go.* The places where it fits are outlined."),
            _("*Or drag it.* Close is good enough."),
            _("*Double-click* to send a card home, or to a free cell if it cannot go home."),
            _("*To move a run* onto a card, click the run’s last card: what fits comes along."),
            _("*Into an empty column,* click the highest card that you want to move."),
            _("*Hold a home pile* to light the next cards that it needs."),
            _("*Undo* takes back a whole move, with its automatic cards, as far as you like."),
        ),
        paragraph(_("In Settings, one-tap moves send each card straight to its best place.")),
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
                "A run is cards that each fit on the one before. Only one card ever moves at a "
                "time, so moving a run is a shortcut: the game parks "
                "cards in the empty cells and columns, brings them back, and counts every step."
            )
        ),
        picture("8S 7D 6C", ">", "9H"),
        paragraph(
            _(
                "So a run can be one card longer than you have empty cells, and each empty column "
                "doubles that, because it can hold a whole run while another one moves."
            )
        ),
        _capacities(),
        paragraph(
            _(
                "“Cards at once” on the table is this number. A column that you move into "
                "cannot also be used for parking, so half as many cards fit into an empty one."
            )
        ),
    ]


def _coach() -> list[Node]:
    return [
        points(
            _("*Hint* shows a move on the way to a win, and says what it is for."),
            _("*Grades* say how hard a deal is for a person. Choose one beside New deal."),
            _("*Par* is the shortest win that the computer has found. You may beat it."),
            _("*Stars*: one for winning, two within 50% of par, and three within 25%."),
            _(
                "*Review* goes through a game, marks the moves that cost most or lost it, and "
                "lets you look for better ones."
            ),
            _("*Practice*, under Learn, sets you positions from the games that you have reviewed."),
            _(
                "*Help* is being shown a move, or warned that a game is lost. A win with help "
                "earns no star or record. A review’s chart and simple hints are not help."
            ),
        ),
        node("h3", _("The Daily")),
        paragraph(
            _(
                "Everyone gets the same deal, and the fewest moves is best. Play it as often as "
                "you like. Each day won in time adds to your streak; the time is up once that date "
                "has ended everywhere in the world. Until then the coach asks before it helps, "
                "because a win with help does not count."
            )
        ),
    ]


def _duels() -> list[Node]:
    return [
        paragraph(duel_rules()),
        points(
            _("*Level on cards?* Fewer moves wins."),
            _("*Stuck?* Your count stands, and your rival must pass it. You need not wait."),
            _("*The clock never stops,* even for a reload. Resign is in the menu."),
            _("*With no network,* race the computer. You choose its speed."),
        ),
        node("h3", _("Rankings")),
        paragraph(
            _(
                "Once you have gone online, your best win of each Daily is ranked under a made-up "
                "name. Follow someone after a duel by invitation, or after winning their "
                "challenge, to be ranked among friends."
            )
        ),
    ]


def _keyboard() -> list[Node]:
    uses = {
        "1–8 A–D H": _("A column, a cell, home. Press one to pick up, and another to put down"),
        "1 1": _("The same column again takes more of its run"),
        "← → ↑ ↓": _("Go to a pile"),
        "⇧↑ ⇧↓": _("With Shift, take more or fewer cards of the selected run"),
        "Enter": _("Pick up or put down"),
        "Esc": _("Let go"),
        "U Z Ctrl+Z": _("Undo"),
        "Y Ctrl+Y": _("Redo"),
        "I": _("Hint"),
        "R": _("Read the pile whose key you press next"),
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
            _(
                "For a screen reader each pile is a button, read from its buried card to its "
                "exposed one. Press a pile to pick up, and another to put down."
            )
        ),
    ]


def _history() -> list[Node]:
    texts = (
        _(
            "*1968.* Martin Gardner describes Baker’s Game in Scientific American. It has the "
            "same table, but its columns are built by suit."
        ),
        _(
            "*1978.* Paul Alfille lets the colours alternate, which makes nearly every deal "
            "winnable, and programs his FreeCell on the PLATO computer system."
        ),
        _(
            "*The 1990s.* Jim Horne’s version comes with Windows, with 32,000 numbered deals. "
            "Only one of them, 11982, cannot be won."
        ),
        _(
            "This game uses the same numbers, so deal 617 here is deal 617 there. A new deal is "
            "drawn from the first million, leaving out the eight that cannot be won."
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
