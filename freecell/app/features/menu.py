"""The menu."""

from functools import partial

from freecell.app.ports import Device, Install
from freecell.app.routes import Command, Go, Review, Route, Screen
from freecell.app.services.calendar import today
from freecell.app.session.events import Event, News
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialogs
from freecell.language import _
from freecell.player.dailies import is_played
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.solver.grades import Grade
from freecell.ui.grades import grade_name
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import (
    button,
    buttons,
    confirmation,
    dropdown,
    icon,
    quiet,
    row,
    rows,
    tile,
)
from freecell.ui.words import facts, rules_words, save_name


def show_menu(
    dialogs: Dialogs,
    session: GameSession,
    board: BoardPresenter,
    games: GameSwitcher,
    preferences: Preferences,
    results: Results,
    saves: Saves,
    device: Device,
    go: Go,
) -> None:
    exercise = board.exercise
    title = exercise.title if exercise else save_name(session.save)
    if session.runs_on and not exercise:
        menu = dialogs.open(Sheet(title, _race_menu(dialogs, go)))
        menu.own(session.events.listen(partial(_close_with_race, dialogs)))
        return
    is_daily_played = is_played(today(device), results, saves)
    tiles = _tiles(session, games, go, is_exercise=exercise is not None)

    def draw() -> None:
        unusual = facts(*rules_words(preferences.settings.rules))
        note = unusual and _("New deals use other rules: {rules}.").format(rules=unusual)
        new_deal = button("main", partial(go, Command.NEW_DEAL), icon("shuffle"), _("New deal"))
        first = buttons(
            node("div.new-deal", new_deal, None if unusual else _grades(preferences)),
            button(
                "daily",
                partial(go, Screen.DAILY),
                icon("calendar-days"),
                _("Daily"),
                title=not is_daily_played and _("Not played today"),
            ),
            button("", partial(go, Screen.DUEL), icon("swords"), _("Duel")),
        )
        dialog.show(Sheet(title, (node("div.menu", first, quiet(note), tiles),)))

    dialog = dialogs.open()
    dialog.own(preferences.changed.listen(lambda _settings: draw()))
    draw()


def show_more(dialogs: Dialogs, device: Device, go: Go) -> None:
    can_install = device.way_to_install() is not Install.NOT_OFFERED
    entries = [
        ("refresh-cw", _("Sync"), Screen.SYNC, _("The same games on all your devices")),
        (
            "sliders-horizontal",
            _("Other rules"),
            Screen.OTHER_RULES,
            _("Fewer cells, or Baker’s Game"),
        ),
        (
            "clipboard-paste",
            _("Paste a board or a link"),
            Screen.PASTE,
            "",
        ),
        ("share-2", _("Share or copy this board"), Screen.BOARD_TEXT, ""),
    ]
    if can_install:
        entries.append(("download", _("Install"), Screen.INSTALL, _("Keep it on your home screen")))
    choices = (row(symbol, title, partial(go, to), detail) for symbol, title, to, detail in entries)
    dialogs.open(Sheet(_("More"), (rows(*choices),), partial(go, Screen.MENU)))


def _grades(preferences: Preferences) -> Node:
    def choose(name: str) -> None:
        preferences.change(grade=Grade(name) if name else None)

    names = {str(grade or ""): grade_name(grade) for grade in (None, *Grade)}
    chosen = str(preferences.settings.grade or "")
    return dropdown(names, chosen, choose, aria_label=_("Difficulty"))


def _tiles(session: GameSession, games: GameSwitcher, go: Go, *, is_exercise: bool) -> Node:
    can_review = session.mode.takes_help and session.game.can_undo and not is_exercise
    entries: list[tuple[bool, str, str, Route]] = [
        (session.mode.can_undo or is_exercise, "rotate-ccw", _("Restart"), Command.RESTART),
        (True, "hash", _("Deal by number"), Screen.DEAL_BY_NUMBER),
        (can_review, "chart-line", _("Review"), Review(session.game)),
        (True, "chart-column", _("Statistics"), Screen.STATISTICS),
        (True, "graduation-cap", _("Learn"), Screen.LEARN),
        (True, "circle-question-mark", _("Help"), Screen.HELP),
        (True, "settings", _("Settings"), Screen.SETTINGS),
        (True, "ellipsis", _("More"), Screen.MORE),
        (any(games.unfinished()), "layers", _("Unfinished"), Screen.UNFINISHED),
    ]
    tiles = (tile(symbol, title, partial(go, to)) for shown, symbol, title, to in entries if shown)
    return node("div.tiles", *tiles)


def _close_with_race(dialogs: Dialogs, event: Event) -> None:
    if event is News.RACE_CLOSED:
        dialogs.close()


def _race_menu(dialogs: Dialogs, go: Go) -> tuple[Node | None, ...]:
    def ask() -> None:
        text, resign = _("This duel will count as a loss."), partial(go, Command.RESIGN)
        sure = confirmation(_("Resign?"), text, _("Play on"), _("Resign"), resign, dialogs.close)
        dialogs.open_over(sure)

    choices = buttons(
        button("", ask, icon("flag"), _("Resign")),
        button("main", dialogs.close, _("Play on")),
    )
    more = rows(row("settings", _("Settings"), partial(go, Screen.SETTINGS)))
    return quiet(_("The clock is still running.")), choices, more
