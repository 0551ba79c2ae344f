"""The two things said only once: how to move, and that the game can be installed."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.ports import Install
from freecell.app.table import Change
from freecell.ui.widgets import button

if TYPE_CHECKING:
    from freecell.app.app import App


def look_after_newcomer(app: "App", change: Change) -> None:
    preferences = app.profile.preferences
    if app.table.is_duel:
        return
    if not preferences.settings.welcomed:
        if change is Change.PLAYED:
            preferences.change(welcomed=True)
        else:
            rules = button("", partial(app.menus.help_page, "Rules"), "Rules")
            app.screen.offer("Tap a card, then its place.", rules)
    has_won = change is Change.PLAYED and app.table.position.is_won
    can_install = has_won and app.device.way_to_install() is not Install.NOT_OFFERED
    if can_install and not preferences.settings.offered_install:
        preferences.change(offered_install=True)
        install = button("", app.menus.install, "Install")
        app.screen.offer("Keep it on your home screen?", install)
