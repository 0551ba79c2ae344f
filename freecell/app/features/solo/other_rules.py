"""The choice of other rules for new deals."""

from functools import partial

from freecell.app.routes import Command, Go, Screen
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.position import Rules
from freecell.language import _
from freecell.player.settings import Preferences
from freecell.ui.nodes import Node, Sheet
from freecell.ui.widgets import button, buttons, choice, icon, quiet, rows, switch


def show_other_rules(dialogs: Dialogs, preferences: Preferences, go: Go) -> None:
    def draw() -> None:
        body = (
            _rule_choices(preferences),
            quiet(_("New deals use these rules, and can be won.")),
            buttons(button("main", partial(go, Command.NEW_DEAL), icon("shuffle"), _("New deal"))),
        )
        dialog.show(Sheet(_("Other rules"), body, partial(go, Screen.MORE)))

    dialog = dialogs.open()
    dialog.own(preferences.changed.listen(lambda _settings: draw()))
    draw()


def _rule_choices(preferences: Preferences) -> Node:
    def choose(cells: int, bakers: bool) -> None:
        preferences.change(rules=Rules(max(cells, _fewest_cells(bakers)), bakers))

    cells, bakers = preferences.settings.rules
    counts = {
        str(count): str(count) for count in range(4, min(cells, _fewest_cells(bakers)) - 1, -1)
    }
    return rows(
        choice(_("Free cells"), counts, str(cells), lambda count: choose(int(count), bakers)),
        switch(
            _("Baker’s Game"),
            bakers,
            partial(choose, cells),
            _("A card goes on the next higher one of its own suit"),
        ),
    )


def _fewest_cells(bakers: bool) -> int:
    """With no cell, only a handful of a million deals of Baker's Game can be won."""
    return 1 if bakers else 0
