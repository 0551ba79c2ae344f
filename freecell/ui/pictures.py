"""Small pictures of cards: one card, and a whole board."""

import re
from collections.abc import Sequence

from freecell.engine.cards import CARD_CODES
from freecell.engine.position import CELLS, COLUMNS, Position
from freecell.language import _
from freecell.ui.nodes import Node, node
from freecell.ui.speech import pile_words
from freecell.ui.spots import FOUNDATIONS, piles
from freecell.ui.words import as_sentence, sentences


def small_card(code: str) -> Node:
    """An empty code draws an empty place."""
    if not code:
        return node("div.mini.empty")
    rank, suit = node("use", href=f"#rank-{code[0]}"), node("use", href=f"#suit-{code[1]}")
    glyphs = node("svg", rank), node("svg", suit), node("svg.pip", suit)
    return node("div.mini", *glyphs, data_suit=code[1])


def board_preview(position: Position) -> Node:
    on_slots = piles(position)

    def pile(slot: str) -> Node:
        if slot not in on_slots:
            return node("div")
        cards = on_slots[slot] if slot in COLUMNS else on_slots[slot][-1:]
        return node("div", *map(small_card, [CARD_CODES[card] for card in cards] or [""]))

    words = sentences(*(as_sentence(pile_words(*each)) for each in on_slots.items() if each[1]))
    drawn = map(pile, (*CELLS, *FOUNDATIONS, *COLUMNS))
    return node("div.picture.board", *drawn, role="img", aria_label=words)


def qr_picture(code: Sequence[str]) -> Node:
    """`code` is a link's QR code, as rows of 1 for dark and 0 for light."""
    strokes = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, line in enumerate(code)
        for run in re.finditer("1+", line)
    )
    return node(
        "svg.qr",
        node("path", d="".join(strokes)),
        viewBox=f"0 0 {len(code)} {len(code)}",
        role="img",
        aria_label=_("A QR code of the link"),
    )
