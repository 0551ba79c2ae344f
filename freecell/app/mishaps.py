"""What the player sees after an error of ours: a short notice, and a table that still works."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import button, buttons, icon

if TYPE_CHECKING:
    from freecell.app.app import App


def recover(app: "App", details: str) -> None:
    def show_details() -> None:
        text = node("textarea", details, readonly=True, rows="8", aria_label="Details")
        copy = button("main", partial(app.sharing.copy, details), icon("copy"), "Copy details")
        app.screen.open(Sheet("What went wrong", (text, buttons(copy))))

    app.screen.close()
    app.screen.warn("Something went wrong. Your game is safe.", button("", show_details, "Details"))
    app.commands.run("cancel")
    app.table.redraw()
