"""Online settings: the player's name, publishing, friends and the relays."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.engine.errors import BadInputError
from freecell.online.identity import name_of
from freecell.online.relay_list import format_relays, parse_relays
from freecell.ui.nodes import Press, Sheet, node
from freecell.ui.screens.online import relay_form, relay_states
from freecell.ui.widgets import button, buttons, deed, row, rows, switch

if TYPE_CHECKING:
    from freecell.app.app import App
    from freecell.app.online.hub import Online


class Options:
    def __init__(self, app: "App", online: "Online", back: Press) -> None:
        self._app = app
        self._online = online
        self._gateway = online.gateway
        self._back = back
        self._error = ""

    def show(self) -> None:
        self._gateway.load(self._draw)

    def _draw(self) -> None:
        gateway, store, publishing = self._gateway, self._online.store, self._online.publishing
        relays = row("radio-tower", "Relays", self._relays)
        if not gateway.has_agreed:
            note = node("p.quiet", "You have not gone online, so nothing connects.")
            self._app.screen.open(Sheet("Online settings", (note, rows(relays)), self._back))
            return
        friends = [
            deed("x", name_of(friend), partial(self._unfollow, friend), "Stop following")
            for friend in store.friends()
        ]
        body = (
            node(
                "p.quiet",
                "In the rankings you are ",
                node("strong", name_of(gateway.key().public)),
                ".",
            ),
            rows(
                switch(
                    "Publish my Daily wins", store.outbox().is_publishing, publishing.set_publishing
                )
            ),
            rows(
                row("trash-2", "Delete my entries", self._confirm_deletion),
                relays,
                deed("unplug", "Go offline", self._go_offline, "Nothing connects until you agree"),
            ),
            *((node("h3", "Friends"), rows(*friends)) if friends else ()),
        )
        self._app.screen.open(Sheet("Online settings", body, self._back))

    def _unfollow(self, friend: str) -> None:
        store = self._online.store
        store.keep_friends(each for each in store.friends() if each != friend)
        self._draw()

    def _go_offline(self) -> None:
        self._gateway.withdraw_consent()
        self._app.screen.close()
        self._app.screen.say("Nothing will connect until you go online again.")

    def _confirm_deletion(self) -> None:
        def delete() -> None:
            self._online.publishing.delete_entries()
            self._draw()
            self._app.screen.say("Publishing has stopped, and the relays will be asked to delete.")

        text = (
            "This stops publishing, and asks the relays to delete your entries. Others run the "
            "relays, so we cannot promise that they will. Your own results stay on this device."
        )
        choices = buttons(button("", self._draw, "Keep them"), button("grave", delete, "Delete"))
        self._app.screen.open(Sheet("Delete my entries", (node("p", text), choices), self._draw))

    def _relays(self) -> None:
        def draw() -> None:
            form = relay_form(listed, self._error, self._change_relays)
            sheet = Sheet("Relays", (relay_states(pool.states()), form), self._draw)
            self._app.screen.open(sheet, on_leave=leave)

        def leave() -> None:
            self._gateway.let_go(self)

        self._app.screen.leave()
        listed, pool = format_relays(self._gateway.relays()), self._gateway.hold(self, draw)
        draw()

    def _change_relays(self, text: str) -> None:
        try:
            chosen = format_relays(parse_relays(text)) if text.strip() else ""
        except BadInputError as error:
            self._error = str(error)
            self._relays()
            return
        self._error = ""
        self._app.profile.preferences.change(relays=chosen)
        self._draw()
        self._relays()
