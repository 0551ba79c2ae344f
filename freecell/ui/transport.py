"""The controls for stepping through a game. They stand where the toolbar does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from freecell.language import _, pgettext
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


def after_move(count: int) -> str:
    return _("After move {number}.").format(number=count)


def viewer_panel(
    title: str,
    caption: Node,
    transport: Transport,
    chart: Node | None,
    links: Node | None,
    *actions: Node | None,
) -> Node:
    at, go_to = transport.at, transport.go_to
    slider = node(
        "input",
        respond=lambda value: go_to(int(value)),
        type="range",
        min=str(transport.span[0]),
        max=str(transport.span[-1]),
        value=str(at),
        aria_label=_("Place in the game"),
        aria_valuetext=after_move(transport.moves),
    )
    speed = "½×" if transport.speed < 1 else f"{transport.speed}×"
    toggle = (
        ("pause", _("Pause")) if transport.is_playing else ("play", pgettext("a replay", "Play"))
    )
    controls = node(
        "div.transport",
        button(
            "plain",
            transport.change_speed,
            speed,
            aria_label=_("Speed {speed}").format(speed=speed),
        ),
        icon_button("chevron-left", _("Step back"), partial(go_to, at - 1)),
        icon_button(*toggle, transport.toggle),
        icon_button("chevron-right", _("Step forward"), partial(go_to, at + 1)),
    )
    return node(
        "div.viewer",
        node("h2", title, id="viewer-title"),
        links,
        icon_button("x", _("Close"), transport.close),
        caption,
        node("div.timeline", chart, slider),
        node("footer", controls, *actions),
    )
