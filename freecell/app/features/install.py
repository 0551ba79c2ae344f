"""Putting the game on the home screen."""

from collections.abc import Callable
from functools import partial

from freecell.app.ports import Device, Install
from freecell.app.routes import Command, Go
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.language import _
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import button, buttons, icon, rich


def install(
    dialogs: Dialogs, device: Device, go: Go, ready_backup: Callable[[Dialog], None]
) -> None:
    if device.way_to_install() is Install.BY_PROMPT:
        dialogs.close()
        device.prompt_to_install()
    else:
        ready_backup(dialogs.open(Sheet(_("Install FreeCell"), (_steps(go),))))


def _steps(go: Go) -> Node:
    """Safari on an iPhone or iPad has no install button that a page can offer."""

    def step(sentence: str, symbol: str, name: str) -> Node:
        return node("li", *rich(sentence, icon=symbol and icon(symbol), name=node("strong", name)))

    steps = node(
        "ol",
        step(_("Tap {icon} {name} in the browser’s menu."), "share", _("Share")),
        step(_("Choose {icon} {name}."), "square-plus", _("Add to Home Screen")),
        step(_("Tap {name}."), "", _("Add")),
    )
    warning = _(
        "The installed game starts empty. Copy your progress first; then open it, and choose "
        "Menu, More, and Paste a board or a link."
    )
    copy = button("", partial(go, Command.COPY_PROGRESS), icon("copy"), _("Copy progress"))
    gain = _("On your Home Screen, FreeCell fills the screen and plays offline.")
    return node("div.prose", node("p", gain), steps, node("p", warning), buttons(copy))
