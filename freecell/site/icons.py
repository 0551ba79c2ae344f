"""The app's icons, all made from one drawing."""

import base64
import re
from collections.abc import Mapping

from freecell.site.files import Files
from freecell.site.node import NodeJs


def draw_icons(node: NodeJs) -> Files:
    rounded = (node.root / "static" / "icons" / "icon.svg").read_text("utf-8")
    # iOS and Android cut their own shape out of a full square; Android may keep only the middle.
    square = re.sub(r'(id="felt"[^>]*) rx="\d+"', r"\1", rounded)
    maskable = square.replace('id="cards"', 'id="cards" transform="scale(.8)"')
    pictures = {
        "icons/icon-192.png": {"svg": rounded, "width": 192},
        "icons/icon-512.png": {"svg": rounded, "width": 512},
        "icons/maskable-512.png": {"svg": maskable, "width": 512},
        "icons/apple-touch-icon.png": {"svg": square, "width": 180},
    }
    return rasterise(node, pictures) | {"icons/icon.svg": rounded.encode()}


def rasterise(node: NodeJs, drawings: Mapping[str, object]) -> Files:
    """Return a PNG for each drawing, which has an `svg` and a `width` in pixels."""
    pngs = node.ask("rasterise.mjs", drawings)
    return {name: base64.b64decode(png) for name, png in pngs.items()}
