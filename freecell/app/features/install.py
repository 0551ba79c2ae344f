"""Putting the game on the home screen."""

from functools import partial

from freecell.app.ports import Device, Install
from freecell.app.routes import Go, Screen
from freecell.app.shell.dialogs import Dialogs
from freecell.language import _, pgettext
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import button, buttons, icon, rich


def install(dialogs: Dialogs, device: Device, go: Go) -> None:
    if device.way_to_install() is Install.BY_PROMPT:
        dialogs.close()
        device.prompt_to_install()
    else:
        dialogs.open(Sheet(_("Install FreeCell"), (_steps(go),)))


def _steps(go: Go) -> Node:
    """Safari on an iPhone or iPad has no install button that a page can offer."""

    def step(sentence: str, symbol: str, name: str) -> Node:
        return node("li", *rich(sentence, icon=symbol and icon(symbol), name=node("strong", name)))

    steps = node(
        "ol",
        step(
            _("Tap {icon} {name} in the browser’s menu."),
            "share",
            pgettext("Safari’s button", "Share"),
        ),
        step(_("Choose {icon} {name}."), "square-plus", _("Add to Home Screen")),
        step(_("Tap {name}."), "", _("Add")),
    )
    warning = _(
        "The installed game starts empty. To bring your games, turn on sync here, and "
        "enter the code there under Menu, More, Sync."
    )
    sync = button("", partial(go, Screen.SYNC), icon("refresh-cw"), _("Sync"))
    gain = _("On your Home Screen, FreeCell fills the screen and plays offline.")
    return node("div.prose", node("p", gain), steps, node("p", warning), buttons(sync))
