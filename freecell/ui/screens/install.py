"""How to put the game on the home screen by hand."""

from freecell.ui.nodes import Node, Press, node
from freecell.ui.widgets import button, buttons, icon


def install_steps(copy_progress: Press) -> Node:
    """Safari on an iPhone or iPad has no install button that a page can offer."""
    return node(
        "div.prose",
        node("p", "On your Home Screen, FreeCell fills the screen and plays offline."),
        node(
            "ol",
            node(
                "li", "Tap ", icon("share"), " ", node("strong", "Share"), " in the browser’s menu."
            ),
            node(
                "li", "Choose ", icon("square-plus"), " ", node("strong", "Add to Home Screen"), "."
            ),
            node("li", "Tap ", node("strong", "Add"), "."),
        ),
        node(
            "p",
            "The installed game starts empty. Copy your progress first; then open it, and choose "
            "Menu and Paste.",
        ),
        buttons(button("", copy_progress, icon("copy"), "Copy progress")),
    )
