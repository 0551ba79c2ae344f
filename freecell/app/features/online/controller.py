"""The page of online settings, and going offline."""

from dataclasses import dataclass
from functools import partial

from freecell.app.features.online.friends import friend_rows
from freecell.app.features.online.relays import owed_rows, show_relays
from freecell.app.services.publishing import Publishing
from freecell.app.services.relay_access import RelayAccess
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.app.shell.messages import Messages
from freecell.language import _
from freecell.online.identity import name_of
from freecell.player.online_store import OnlineStore
from freecell.player.settings import Preferences
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.widgets import (
    action_row,
    button,
    buttons,
    confirmation,
    quiet,
    rich,
    row,
    rows,
    switch,
    waiting,
)


@dataclass
class OnlineSettingsPage:
    dialogs: Dialogs
    messages: Messages
    preferences: Preferences
    store: OnlineStore
    relays: RelayAccess
    publishing: Publishing
    back: Press

    def show(self) -> None:
        self.relays.open_when_loaded(_("Online settings"), self.back, self._keep_drawn)

    def _keep_drawn(self, dialog: Dialog) -> None:
        dialog.own(self.preferences.changed.listen(lambda _settings: self._draw(dialog)))
        dialog.own(self.publishing.changed.listen(lambda _none: self._draw(dialog)))
        self._draw(dialog)
        if not self.publishing.is_sending:
            self.publishing.send()

    def _draw(self, dialog: Dialog) -> None:
        edit = partial(show_relays, self.dialogs, self.preferences, self.relays, self.show)
        relays = row("radio-tower", _("Relays"), edit, _("The public servers that carry it all"))
        if self.preferences.settings.online:
            body = self._online_body(relays)
        else:
            unsent = _("Some entries are still to be deleted, once you go online again.")
            is_owed = bool(self.store.outbox().to_delete)
            body = (
                quiet(_("You are offline, so nothing connects.")),
                quiet(unsent * is_owed),
                rows(relays),
            )
        dialog.show(Sheet(_("Online settings"), body, self.back))

    def _online_body(self, relays: Node) -> tuple[Node | None, ...]:
        name, outbox = (
            node("strong", node("bdi", name_of(self.relays.key().public))),
            self.store.outbox(),
        )
        offline = _("Nothing connects until you agree")
        return (
            node("p.quiet", *rich(_("In the rankings you are {name}."), name=name)),
            rows(
                switch(
                    _("Publish my Daily wins"), outbox.is_publishing, self.publishing.set_publishing
                )
            ),
            *self._waiting(),
            rows(
                row("trash-2", _("Delete my entries"), self._ask_to_delete),
                relays,
                action_row("unplug", _("Go offline"), self._leave, offline),
            ),
            *friend_rows(self.dialogs, self.store.following, self.show),
        )

    def _waiting(self) -> tuple[Node, ...]:
        if not (owed := self.store.outbox().owed()):
            return ()
        return node("h3", _("Still to be sent")), owed_rows(owed, self.publishing.give_up_deleting)

    def _leave(self) -> None:
        if not self.store.outbox().to_delete:
            self._go_offline()
            return
        dialog, has_tried = self.dialogs.open(), False

        def send() -> None:
            nonlocal has_tried
            has_tried = True
            self.publishing.send()

        def draw() -> None:
            if not self.store.outbox().to_delete:
                self._go_offline()
                return
            unsent = _("Your request to delete your entries has not reached every relay yet.")
            is_sending = has_tried and self.publishing.is_sending
            choices = buttons(
                button("", self._go_offline, _("Go offline anyway")),
                button("main", send, _("Send it first"), disabled=is_sending),
            )
            progress = waiting(_("Sending…")) if is_sending else None
            body = node("p", unsent), *self._waiting(), progress, choices
            dialog.show(Sheet(_("Go offline"), body, self.show))

        dialog.own(self.publishing.changed.listen(lambda _none: draw()))
        draw()

    def _go_offline(self) -> None:
        self.dialogs.close()
        self.preferences.change(online=False)
        self.messages.say(_("Nothing will connect until you go online again."))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.publishing.delete_entries()
            self.show()
            self.messages.say(_("Publishing has stopped, and the relays will be asked to delete."))

        text = _(
            "This stops publishing, and asks the relays to delete your entries. Others run the "
            "relays, so we cannot promise that they will. Your own results stay on this device."
        )
        title = _("Delete my entries")
        self.dialogs.open(confirmation(title, text, _("Keep them"), _("Delete"), delete, self.show))
