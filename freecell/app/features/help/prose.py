"""The parts that help pages are written with."""

from freecell.engine.cards import label, parse_card
from freecell.language import _
from freecell.ui.card_names import spoken
from freecell.ui.nodes import Node, node
from freecell.ui.pictures import small_card
from freecell.ui.widgets import icon
from freecell.ui.words import comma_list


def paragraph(text: str, tag: str = "p") -> Node:
    """Words between asterisks are strong."""
    parts = enumerate(text.split("*"))
    return node(tag, *(node("strong", part) if at % 2 else part or None for at, part in parts))


def points(*texts: str) -> Node:
    return node("ul", *(paragraph(text, "li") for text in texts))


def picture(*piles: str, caption: str = "") -> Node:
    """Draw piles of cards such as `9H 8S`; `-` is an empty place, and `>` an arrow."""

    def drawn(pile: str) -> Node:
        return icon("arrow-right") if pile == ">" else _drawn_pile(pile)

    words = spoken(comma_list(map(_pile_name, piles)))
    under = node("small", caption) if caption else None
    return node("div.picture", *map(drawn, piles), under, role="img", aria_label=words)


def table_picture() -> Node:
    """Draw a small table, with a name on each of its parts."""

    def part(style: str, name: str, *piles: str) -> Node:
        return node(f"div.{style}", node("b", name), *map(_drawn_pile, piles))

    columns = "KD 5S", "9C 8H 7S", "JH", "6D QS 4C", "-", "TS 9D", "3S KC", "8C 7D 6S"
    about = _("The table: four free cells and the four home piles, above eight columns.")
    return node(
        "div.picture.labelled",
        part("cells", _("Free cells"), "QD", "-", "-", "-"),
        part("home", _("Home"), "AC", "-", "2H", "-"),
        part("columns", _("Columns"), *columns),
        role="img",
        aria_label=about,
    )


def _drawn_pile(pile: str) -> Node:
    return node("div", *map(small_card, pile.strip("-").split() or [""]))


def _pile_name(pile: str) -> str:
    if sign := {">": _("goes to"), "-": _("an empty place")}.get(pile):
        return sign
    lowest, _space, rest = pile.partition(" ")
    card = label(parse_card(lowest))
    return _("{card} under {rest}").format(card=card, rest=_pile_name(rest)) if rest else card
