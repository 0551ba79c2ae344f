"""The settings screen."""

from collections.abc import Callable

from freecell.player.settings import Settings
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.widgets import choice, rows, switch

_THEMES = {"system": "Automatic", "light": "Light", "dark": "Dark"}


def settings_sheet(settings: Settings, change: Callable[..., None], back: Press) -> Sheet:
    def toggle(name: str, title: str, detail: str = "") -> Node:
        return switch(title, getattr(settings, name), lambda on: change(**{name: on}), detail)

    play = rows(
        toggle("autoplay", "Autoplay", "Safe cards go home by themselves"),
        toggle("one_tap", "One-tap moves", "A tap sends a card to its best place"),
        toggle("one_card", "One card per move", "Runs do not move together"),
    )
    coach = rows(
        toggle("simple_hint", "Simple hints", "May not win; the game stays unassisted"),
        toggle("warn_lost", "Warn when a move loses", "Solo only; the game is then assisted"),
    )
    table = rows(
        choice("Theme", _THEMES, settings.theme, lambda theme: change(theme=theme)),
        toggle("four_colour", "Four-colour deck", "Blue clubs and orange diamonds"),
        toggle("high_contrast", "High contrast"),
        toggle("left_handed", "Left-handed"),
        toggle("clock", "Show the clock"),
    )
    senses = rows(
        toggle("sound", "Sounds", "Soft ones, for moves and a win"),
        toggle("vibration", "Vibration", "Where the device allows it"),
        toggle("single_keys", "Single-key shortcuts", "Arrows and Enter always work"),
    )
    groups = {"Play": play, "Coach": coach, "Table": table, "Device": senses}
    body = tuple(part for name, group in groups.items() for part in (node("h3", name), group))
    return Sheet("Settings", body, back)
