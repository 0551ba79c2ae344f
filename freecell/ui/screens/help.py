"""The help pages: from the rules to the history."""

from collections.abc import Callable

from freecell.engine.cards import label, parse_card
from freecell.engine.position import Position
from freecell.engine.rules import run_capacity
from freecell.ui.nodes import Node, node
from freecell.ui.screens.board import small_card
from freecell.ui.widgets import icon
from freecell.ui.words import DUEL_RULES, spoken


def _picture(*piles: str, caption: str = "") -> Node:
    """Draw piles of cards such as `9H 8S`; `-` is an empty place, and `>` an arrow."""

    def drawn(pile: str) -> Node:
        if pile == ">":
            return icon("arrow-right")
        return node("div", *map(small_card, pile.strip("-").split() or [""]))

    def named(pile: str) -> str:
        signs = {">": "goes to", "-": "an empty place"}
        return signs.get(pile) or " under ".join(label(parse_card(code)) for code in pile.split())

    words = spoken(", ".join(map(named, piles)))
    under = node("small", caption) if caption else None
    return node("div.picture", *map(drawn, piles), under, role="img", aria_label=words)


def _point(lead: str, text: str) -> Node:
    return node("li", node("strong", lead), " " + text)


def _paragraph(lead: str, text: str) -> Node:
    return node("p", node("strong", lead), " " + text)


def _rules() -> list[Node]:
    return [
        _paragraph(
            "Bring all 52 cards home.", "Each suit has a foundation, built from ace to king."
        ),
        _picture("3H", ">", "AC", "-", "2H", "4S", caption="Home, to the foundations"),
        _paragraph(
            "Build down in alternate colours.",
            "The last card of a column may go on a card one rank higher, of the other colour.",
        ),
        _picture("8S", ">", "KC 4D 9H", caption="Onto a column"),
        _paragraph(
            "Park cards in the four free cells.",
            "Each holds one card. Any card may also go to an empty column.",
        ),
        _picture("QD", ">", "-", "5C", "-", "-", caption="Into a free cell"),
        node(
            "p",
            "Nothing comes back from a foundation. Each card home scores 10, but the real aim is "
            "to win in few moves. Every card that moves counts as one, so a win takes at least 52.",
        ),
    ]


def _controls() -> list[Node]:
    return [
        node(
            "ul",
            _point("Tap a card, then where it should go.", "Its legal places are outlined."),
            _point("Or drag it.", "Close is good enough."),
            _point("Double-tap", "to send a card home. Any foundation takes any suit to its own."),
            _point("To move a run", "onto a card, tap the run’s last card: what fits comes along."),
            _point("Into an empty column,", "tap the highest card that you want to move."),
            _point("Hold a foundation", "to light the next cards that it needs."),
            _point(
                "Undo", "takes back a whole move, with its automatic cards, as far as you like."
            ),
        ),
        node("p", "In Settings, one-tap moves send each card straight to its best place."),
    ]


def _runs() -> list[Node]:
    def capacity(cells: int, columns: int) -> Node:
        table = Position(((),) * columns + ((0,),) * (8 - columns), (None,) * cells, ())
        return node("td", str(run_capacity(table)))

    heads = (node("th", str(cells), scope="col") for cells in range(5))
    names = ("No empty column", "1 empty column", "2 empty columns")
    lines = (
        node("tr", node("th", name, scope="row"), *(capacity(cells, columns) for cells in range(5)))
        for columns, name in enumerate(names)
    )
    return [
        node(
            "p",
            "Only one card ever moves at a time. Moving a run is a shortcut: the game parks cards "
            "in the empty cells and columns, brings them back, and counts every step.",
        ),
        _picture("8S 7D 6C", ">", "9H"),
        node(
            "p",
            "So a run can be one card longer than you have empty cells, and each empty column "
            "doubles that, because it can hold a whole run while another one moves.",
        ),
        node(
            "table.numbers",
            node("thead", node("tr", node("th", "Empty cells", scope="col"), *heads)),
            node("tbody", *lines),
        ),
        node(
            "p",
            "“Max run” on the table shows this number. A column that you move into cannot also be "
            "used for parking, so half as many cards fit into an empty one.",
        ),
    ]


def _strategy() -> list[Node]:
    return [
        node(
            "ul",
            _point("Plan first.", "Every card shows, and the clock waits for your first move."),
            _point("Dig out aces and twos.", "Start where they lie under the fewest cards."),
            _point("Keep cells free.", "Before you park a card, know how it will get out."),
            _point("Prize empty columns.", "One doubles the run that you can move."),
        ),
        node("h3", "When is a card safe to send home?"),
        node(
            "p",
            "When nothing could need to lie on it: it is an ace or a two, or both cards of the "
            "other colour one rank lower are home. Autoplay sends only these. Here 5♥ is safe:",
        ),
        _picture("4C", "4S", "4H", caption="On the foundations"),
        node("h3", "Common mistakes"),
        node(
            "ul",
            node("li", "Making a move because it is there, without a use for it."),
            node("li", "Building a long run on top of a low card."),
            node("li", "Rushing one suit home, so that the other colour has nowhere to lie."),
            node("li", "Filling the last cell, or an empty column, with no way to clear it."),
        ),
    ]


def _coach() -> list[Node]:
    return [
        node(
            "ul",
            _point("Hint", "follows a winning line, and says what each move is for."),
            _point("Par", "is the shortest win that the solver finds with a fixed effort."),
            _point(
                "Review",
                "charts moves played plus moves still needed. The line stays level while you "
                "play well, and steps up where you waste moves.",
            ),
            _point(
                "Assisted", "marks a game in which the solver helped. The simple hint does not."
            ),
        ),
        node("h3", "The Daily"),
        node(
            "p",
            "Everyone gets the same deal, and the fewest moves is best. Play it as often as you "
            "like. A date closes at noon UTC the next day; a win after that adds to no streak. "
            "Until then the coach asks before it shows a better line, as that locks your result.",
        ),
    ]


def _duels() -> list[Node]:
    return [
        node("p", DUEL_RULES),
        node(
            "ul",
            _point("Level on cards?", "Fewer moves wins."),
            _point("Stuck?", "Your count stands, and your rival must pass it."),
            _point("The clock never stops,", "even for a reload. Resign is in the menu."),
            _point("With no network,", "race the computer. It plays at about your own speed."),
        ),
        node("h3", "Rankings"),
        node(
            "p",
            "Once you have gone online, your best win of each Daily is ranked under a made-up "
            "name. Follow someone after a duel by invitation, or after winning their challenge, "
            "to be ranked among friends.",
        ),
    ]


def _history() -> list[Node]:
    return [
        _paragraph(
            "1968.",
            "Martin Gardner describes Baker’s Game in Scientific American. It has the same table, "
            "but its columns are built by suit.",
        ),
        _paragraph(
            "1978.",
            "Paul Alfille lets the colours alternate, which makes nearly every deal winnable, and "
            "programs his FreeCell on the PLATO computer system.",
        ),
        _paragraph(
            "The 1990s.",
            "Jim Horne’s version comes with Windows, with 32,000 numbered deals. Only one of them, "
            "11982, cannot be won.",
        ),
        node(
            "p",
            "This game uses the same numbers, so deal 617 here is deal 617 there. A new deal is "
            "drawn from the first million, leaving out the eight that cannot be won.",
        ),
    ]


_KEYS = (
    ("1–8 A–D H", "A column, a cell, home. Press one to pick up, and another to put down"),
    ("1 1", "The same column again takes more of its run"),
    ("← → ↑ ↓", "Go to a pile. In the selected column, take more or fewer cards"),
    ("Enter", "Pick up or put down"),
    ("Esc", "Let go"),
    ("U Z Ctrl+Z", "Undo"),
    ("Y Ctrl+Y", "Redo"),
    ("I", "Hint"),
    ("R", "Read the pile whose key you press next"),
    ("F", "Find a card"),
    ("M", "Menu"),
    ("?", "This list"),
)


def _keyboard() -> list[Node]:
    lines = (
        node(
            "tr",
            node("th", *(node("kbd", key) for key in keys.split()), scope="row"),
            node("td", use),
        )
        for keys, use in _KEYS
    )
    return [
        node("table.keys", node("tbody", *lines)),
        node(
            "p",
            "For a screen reader each pile is a button, read from its buried card to its exposed "
            "one. Press a pile to pick up, and another to put down.",
        ),
    ]


# Each page's icon and content, by title.
PAGES: dict[str, tuple[str, Callable[[], list[Node]]]] = {
    "Rules": ("book-open", _rules),
    "Controls": ("pointer", _controls),
    "How many cards can move": ("layers", _runs),
    "Strategy": ("route", _strategy),
    "The coach and the Daily": ("graduation-cap", _coach),
    "Duels and rankings": ("swords", _duels),
    "Keyboard": ("keyboard", _keyboard),
    "A short history": ("landmark", _history),
}


def help_page(title: str) -> Node:
    return node("div.prose", *PAGES[title][1]())
