"""Fills in `index.html`, so that one small file is enough to show the cards."""

import re
from pathlib import Path
from typing import NamedTuple

from freecell.documents import write_json
from freecell.site.art import Art, symbols_markup
from freecell.site.cards import cards_css, cards_markup, slots_markup
from freecell.site.early_tables import early_tables
from freecell.site.messages import in_english

# These share one scope, in this order. The first lot never touches the page.
EARLY_LOGIC = tuple(
    f"early/{name}.js"
    for name in ("position", "links", "saves", "game", "selection", "gestures", "table")
)
_EARLY_PAGE = ("early/view.js", "first-paint.js", "early-input.js")


class LaterParts(NamedTuple):
    """The rest of the sprite and the styles. The loader adds them, as only Python shows them."""

    symbols: str
    styles: str


def render_page(root: Path, art: Art) -> str:
    """Return the page with its styles, sprite, cards and first paint inline."""
    script = early_script(root, *EARLY_LOGIC, *_EARLY_PAGE)
    first_glyphs = _first_glyphs(root, art)
    parts = {
        "styles": f"<style>{_styles(root, 'first.css')}{cards_css()}</style>",
        "sprite": f'<svg id="sprite" aria-hidden="true">{symbols_markup(art, first_glyphs)}</svg>',
        "slots": slots_markup(art),
        "cards": cards_markup(art),
        "first paint": f"<script>(() => {{{script}}})()</script>",
    }
    page = in_english((root / "index.html").read_text("utf-8"))
    for name, markup in parts.items():
        page = page.replace(f"<!-- {name} -->", markup)
    return page


def later_parts(root: Path, art: Art) -> LaterParts:
    first_glyphs = _first_glyphs(root, art)
    symbols = symbols_markup(art, (name for name in art.glyphs if name not in first_glyphs))
    return LaterParts(symbols, _styles(root, "later.css"))


def early_script(root: Path, *names: str) -> str:
    """Return these scripts of `static/js` as one, after the tables that they read."""
    tables = (f"const {name} = {write_json(table)};\n" for name, table in early_tables().items())
    return "".join([*tables, *((root / "static/js" / name).read_text("utf-8") for name in names)])


def _first_glyphs(root: Path, art: Art) -> list[str]:
    markup = (root / "index.html").read_text("utf-8") + cards_markup(art)
    return [name for name in art.glyphs if f'href="#{name}"' in markup]


def _styles(root: Path, name: str) -> str:
    """Return a file of `static/css` with the files that it imports in their places."""
    folder = root / "static/css"
    return re.sub(
        r'@import "([^"]+)";',
        lambda line: (folder / line[1]).read_text("utf-8"),
        (folder / name).read_text("utf-8"),
    )
