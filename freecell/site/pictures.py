"""What shows the game outside it: in a chat, an install prompt and a home screen's shortcuts.

The install prompt's are made by `scripts/screenshots.py`. The rest are drawn here.
"""

import base64

from freecell.site.art import Art
from freecell.site.files import Files, read_folder
from freecell.site.icons import rasterise
from freecell.site.node import NodeJs

_FOLDER = "pictures/"
_FAN = ("9S", "TD", "JC", "QH", "KS")
_DEGREES_APART = 13
_SHORTCUT_ICONS = {"daily.png": "calendar-days", "new-deal.png": "shuffle"}


def is_picture(name: str) -> bool:
    """Return whether a file is one of these, which the game itself never fetches or stores."""
    return name.startswith(_FOLDER)


def draw_pictures(node: NodeJs, art: Art) -> Files:
    sources = node.root / "static" / _FOLDER
    cards = "".join(_card(art, code, place - len(_FAN) // 2) for place, code in enumerate(_FAN))
    preview = (sources / "preview.svg").read_text("utf-8").replace("<!-- cards -->", cards)
    drawings = {"preview.png": {"svg": preview, "width": 1200}}
    for name, icon in _SHORTCUT_ICONS.items():
        drawings[name] = {"svg": _shortcut(node, icon), "width": 192}
    pictures = rasterise(node, drawings) | read_folder(sources, "*.jpg")
    return {_FOLDER + name: picture for name, picture in pictures.items()}


def _card(art: Art, code: str, from_middle: int) -> str:
    """Return a card with its suit under its rank, where both show in a fan."""
    rank, suit = code[0], code[1]

    def glyph(name: str, x: int, y: int, size: int) -> str:
        view_box, shapes = art.glyphs[name]
        box = f'x="{x}" y="{y}" width="{size}" height="{size}"'
        return f'<svg {box} viewBox="{view_box}">{shapes}</svg>'

    body = ""  # the next card would cover all but a sliver of any pips
    if court := art.files.get(f"courts/{code}.svg"):
        figure = f"data:image/svg+xml;base64,{base64.b64encode(court).decode()}"
        body = f'<image x="-50" y="28" width="142" height="224" href="{figure}"/>'
    return (
        f'<g transform="translate(0 76) rotate({from_middle * _DEGREES_APART} 0 480)" '
        f'color="{"#c8102e" if suit in "DH" else "#17181c"}">'
        '<use href="#card" x="-4" y="5" fill="#06291a" opacity=".3"/>'
        '<use href="#card" fill="#fffdf7" stroke="#8f8c82"/>'
        f"{glyph(f'rank-{rank}', -94, 14, 46)}{glyph(f'suit-{suit}', -91, 66, 36)}{body}</g>"
    )


def _shortcut(node: NodeJs, icon: str) -> str:
    outline = (node.packages / f"lucide-static/icons/{icon}.svg").read_text("utf-8")
    sized = f'<svg width="24" height="24" viewBox="0 0 24 24">{outline}</svg>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 44 44" color="#fffdf7">'
        f'<circle cx="12" cy="12" r="22" fill="#17603a"/>{sized}</svg>'
    )


def draw_grain(node: NodeJs) -> bytes:
    """Return the tile that gives the table its texture."""
    drawing = (node.root / "static" / "pictures" / "grain.svg").read_text("utf-8")
    return rasterise(node, {"grain": {"svg": drawing, "width": 64}})["grain"]
