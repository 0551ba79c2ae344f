"""The controls for stepping through a game. They stand where the toolbar does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from freecell.ui.nodes import Node, Press, node
from freecell.ui.widgets import button, icon_button


class Transport(NamedTuple):
    span: range  # of action counts
    at: int
    moves: int
    is_playing: bool
    speed: float
    go_to: Callable[[int], None]
    toggle: Press
    change_speed: Press
    close: Press


def viewer_panel(
    title: str,
    caption: str,
    transport: Transport,
    chart: Node | None,
    links: Node | None,
    action: Node | None,
) -> Node:
    at, go_to = transport.at, transport.go_to
    slider = node(
        "input",
        respond=lambda value: go_to(int(value)),
        type="range",
        min=str(transport.span[0]),
        max=str(transport.span[-1]),
        value=str(at),
        aria_label="Place in the game",
        aria_valuetext=f"After move {transport.moves}",
    )
    speed = "½×" if transport.speed < 1 else f"{transport.speed}×"
    toggle = ("pause", "Pause") if transport.is_playing else ("play", "Play")
    controls = node(
        "div.transport",
        button("plain", transport.change_speed, speed, aria_label=f"Speed {speed}"),
        icon_button("chevron-left", "Step back", partial(go_to, at - 1)),
        icon_button(*toggle, transport.toggle),
        icon_button("chevron-right", "Step forward", partial(go_to, at + 1)),
    )
    return node(
        "div.viewer",
        node("h2", title, id="viewer-title"),
        links,
        icon_button("x", "Close", transport.close),
        node("p", caption),
        node("div.timeline", chart, slider),
        node("footer", controls, action),
    )
