"""The settings screen."""

from functools import partial

from freecell.app.routes import Go, Screen
from freecell.app.shell.dialogs import Dialogs
from freecell.language import _, pgettext
from freecell.player.settings import Preferences
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import choice, rows, switch


def show_settings(dialogs: Dialogs, preferences: Preferences, go: Go) -> None:
    def draw() -> None:
        dialog.show(Sheet(_("Settings"), _groups(preferences), partial(go, Screen.MENU)))

    dialog = dialogs.open()
    dialog.own(preferences.changed.listen(lambda _settings: draw()))
    draw()


def _groups(preferences: Preferences) -> tuple[Node, ...]:
    settings, change = preferences.settings, preferences.change

    def toggle(name: str, title: str, detail: str = "") -> Node:
        return switch(title, getattr(settings, name), lambda on: change(**{name: on}), detail)

    themes = {"system": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    return (
        node("h3", _("Easy to see")),
        rows(
            toggle("large_print", _("Large print"), _("Bigger cards and words")),
            toggle("high_contrast", _("High contrast"), _("Stronger colours and outlines")),
            toggle("four_colour", _("Four-colour deck"), _("Blue clubs and orange diamonds")),
            toggle("guides", _("Labels and tips"), _("Cards that cannot move are dimmed, too")),
        ),
        node("h3", pgettext("group of settings", "Play")),
        rows(
            toggle(
                "autoplay",
                _("Autoplay"),
                _("Cards that are no longer needed go home by themselves"),
            ),
            toggle("one_tap", _("One-tap moves"), _("A tap sends a card to its best place")),
            toggle("one_card", _("One card per move"), _("Runs do not move together")),
        ),
        node("h3", _("Coach")),
        rows(
            toggle(
                "simple_hint",
                _("Simple hints"),
                _("They show a move without looking ahead, so a win still counts as your own"),
            ),
            toggle(
                "warn_lost",
                _("Warn when a move loses"),
                _("A warning counts as help. There is none in a Daily or a duel"),
            ),
        ),
        node("h3", _("Table")),
        rows(
            choice(_("Light or dark"), themes, settings.theme, lambda theme: change(theme=theme)),
            toggle("left_handed", _("Left-handed")),
            toggle("clock", _("Show the clock")),
        ),
        node("h3", _("Device")),
        rows(
            toggle("sound", _("Sounds"), _("Soft ones, for moves and a win")),
            toggle("vibration", _("Vibration"), _("Where the device allows it")),
            toggle("single_keys", _("Single-key shortcuts"), _("Arrows and Enter always work")),
        ),
    )
