"""The settings screen."""

from collections.abc import Callable
from functools import partial

from freecell.app.routes import Go, OnlineSettings, Screen
from freecell.app.shell.dialogs import Dialogs
from freecell.language import _, in_use, pgettext
from freecell.language.offered import ENGLISH, LANGUAGES
from freecell.player.settings import Preferences
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.view import FELTS
from freecell.ui.widgets import choice, icon, row, rows, switch


def show_settings(
    dialogs: Dialogs,
    preferences: Preferences,
    choose_language: Callable[[str, Callable[[], None]], None],
    use_local_ranks: Callable[[bool], None],
    go: Go,
) -> None:
    def draw() -> None:
        settings = preferences.settings
        language = _language_row(settings.language, choose)
        first = rows(language, _ranks_row(settings.local_ranks, use_local_ranks))
        to_online = partial(go, OnlineSettings(back=Screen.SETTINGS))
        online = rows(row("radio-tower", _("Online settings"), to_online))
        dialog.show(
            Sheet(_("Settings"), (first, *_groups(preferences), online), partial(go, Screen.MENU))
        )

    def choose(code: str) -> None:
        def show_outcome() -> None:
            if preferences.settings.language == code:
                draw()
            elif dialog.is_open:
                go(Screen.SETTINGS)  # or its list would go on showing what could not be fetched

        choose_language(code, show_outcome)

    dialog = dialogs.open()
    dialog.own(preferences.changed.listen(lambda _settings: draw()))
    draw()


def _language_row(chosen: str, choose: Callable[[str], None]) -> Node:
    """It comes first, with its own symbol, for someone who cannot read the page as it is."""
    names = (
        node("option", each.name, value=each.code, lang=each.code, selected=each.code == chosen)
        for each in LANGUAGES
    )
    automatic = node("option", _("Automatic"), value="", selected=not chosen)
    options = node("select", automatic, *names, respond=choose)
    return node("label.row", icon("languages"), node("span", _("Language")), options)


def _ranks_row(is_local: bool, change: Callable[[bool], None]) -> Node | None:
    if (letters := in_use.language.rank_letters) == ENGLISH.rank_letters:
        return None
    local, usual = (" ".join(each) for each in (letters, ENGLISH.rank_letters))
    detail = _("{local}, in place of {usual}").format(local=local, usual=usual)
    return switch(_("Local letters on the cards"), is_local, change, detail)


def _groups(preferences: Preferences) -> tuple[Node, ...]:
    settings, change = preferences.settings, preferences.change

    def toggle(name: str, title: str, detail: str = "") -> Node:
        return switch(title, getattr(settings, name), lambda on: change(**{name: on}), detail)

    felts = {felt: _(name) for felt, name in FELTS.items()}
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
            choice(_("Colour"), felts, settings.felt, lambda felt: change(felt=felt)),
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
