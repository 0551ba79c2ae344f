"""The pictures that the page uses: glyphs and icons in one inline sprite, courts as files."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from freecell.engine.cards import RANKS, SUITS
from freecell.site.node import NodeJs

# From Lucide. Each is in the page as `#icon-NAME`.
ICONS = (
    "archive",
    "arrow-right",
    "book-open",
    "bot",
    "calendar-days",
    "chart-column",
    "chart-line",
    "chevron-left",
    "chevron-right",
    "circle-question-mark",
    "clipboard-paste",
    "copy",
    "ellipsis",
    "download",
    "equal",
    "flag",
    "globe",
    "graduation-cap",
    "grid-3x3",
    "hash",
    "history",
    "keyboard",
    "landmark",
    "languages",
    "layers",
    "lightbulb",
    "menu",
    "palette",
    "pause",
    "play",
    "pointer",
    "radio-tower",
    "redo-2",
    "refresh-cw",
    "rotate-ccw",
    "route",
    "search",
    "settings",
    "share",
    "share-2",
    "shuffle",
    "sliders-horizontal",
    "square-plus",
    "star",
    "swords",
    "trash-2",
    "trophy",
    "undo-2",
    "unplug",
    "upload",
    "user-plus",
    "users",
    "x",
)

# The courts come in pure screen colours; these suit the ivory card.
_INKS = {"red": "#c8102e", "#44F": "#27407f", "#FC4": "#e6b845"}
_FIGURE = "-82.4 -130.4 164.8 260.8"


class Glyph(NamedTuple):
    view_box: str
    shapes: str


class Art(NamedTuple):
    glyphs: dict[str, Glyph]  # by names such as `rank-T`, `suit-H` and `icon-menu`
    files: dict[str, bytes]


def draw_art(node: NodeJs) -> Art:
    drawings = json.loads(node.run(node.root / "freecell/site/art.mjs"))

    def card(rank: str, suit: str) -> Element:
        return _parse(drawings[suit + ("10" if rank == "T" else rank.lower())])

    icons = node.packages / "lucide-static/icons"
    glyphs = {
        **{f"rank-{rank}": _rank(card(rank, "H"), rank) for rank in RANKS},
        **{f"suit-{suit}": _suit(card("2", suit)) for suit in SUITS},
        **{f"icon-{name}": _icon((icons / f"{name}.svg").read_text("utf-8")) for name in ICONS},
    }
    courts = {
        f"courts/{rank}{suit}.svg": _court(card(rank, suit)) for rank in "JQK" for suit in SUITS
    }
    shrunk = node.ask("shrink-svg.mjs", courts)
    return Art(glyphs, {name: svg.encode() for name, svg in shrunk.items()})


def symbols_markup(art: Art, names: Iterable[str]) -> str:
    return "".join(
        f'<symbol id="{name}" viewBox="{art.glyphs[name].view_box}">'
        f"{art.glyphs[name].shapes}</symbol>"
        for name in names
    )


def _parse(svg: str) -> Element:
    return ElementTree.fromstring(re.sub(r'\sxmlns="[^"]*"', "", svg))


def _outline(card: Element, view_box: str) -> str:
    return card.findall(f".//symbol[@viewBox='{view_box}']/path")[0].attrib["d"]


def _rank(card: Element, rank: str) -> Glyph:
    letter = f'data-letter="{rank}" ' if rank in "JQKA" else ""  # a language may draw it anew
    # Nearly twice the original stroke, so that it reads at 10 px.
    return Glyph(
        "-380 -540 900 1080",
        '<path fill="none" stroke="currentColor" stroke-width="140" stroke-linecap="square" '
        f'class="stroke" stroke-miterlimit="1.5" {letter}'
        f'd="{_outline(card, "-500 -500 1000 1000")}"/>',
    )


def _suit(card: Element) -> Glyph:
    outline = _outline(card, "-600 -600 1200 1200")
    return Glyph("-510 -510 1020 1020", f'<path fill="currentColor" d="{outline}"/>')


def _icon(svg: str) -> Glyph:
    shapes = (ElementTree.tostring(shape, "unicode").strip() for shape in _parse(svg))
    return Glyph("0 0 24 24", "".join(shapes))


def _court(card: Element) -> str:
    """Return the figure alone, without the card's edge, indexes and frame."""
    figure = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=_FIGURE)
    figure.extend([*card.findall("defs"), *card.findall("use[@width='164.8']")])
    for shape in figure.iter():
        for paint in ("fill", "stroke"):
            if (colour := shape.get(paint, "")) in _INKS:
                shape.set(paint, _INKS[colour])
    return ElementTree.tostring(figure, "unicode")
