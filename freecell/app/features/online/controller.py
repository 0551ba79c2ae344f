"""The page of online settings, and going offline."""

from dataclasses import dataclass
from functools import partial

from freecell.app.features.online.friends import friend_rows
from freecell.app.features.online.relays import owed_rows, show_relays
from freecell.app.services.publishing import Publishing
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.app.shell.messages import Messages
from freecell.language import _
from freecell.online.identity import Key, name_of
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
        """It needs no connection, and makes none."""
        dialog = self.dialogs.open()
        dialog.own(self.preferences.changed.listen(lambda _settings: self._draw(dialog)))
        dialog.own(self.publishing.changed.listen(lambda _none: self._draw(dialog)))
        self._draw(dialog)

    def _draw(self, dialog: Dialog) -> None:
        is_online, outbox = self.relays.has_agreed, self.store.outbox()
        unsent = _("Some wins will leave the rankings when you next go online.")
        offline = _("Turns off duels and the rankings")
        has_entries = outbox.receipts or outbox.wins.lines
        body = (
            quiet("" if is_online else _("Duels and the rankings are off.")),
            *self._rankings(),
            *(self._waiting() if is_online else (quiet(unsent if outbox.to_delete else ""),)),
            rows(
                row("trash-2", _("Remove me from the rankings"), self._ask_to_delete)
                if has_entries
                else None,
                *self._other_names(),
                row("radio-tower", _("Servers"), self._relays),
                action_row("unplug", _("Go offline"), self._leave, offline) if is_online else None,
            ),
            *friend_rows(self.dialogs, self.store.following, self.show),
        )
        dialog.show(Sheet(_("Online settings"), body, self.back))

    def _rankings(self) -> tuple[Node | None, ...]:
        if not self.relays.has(Agreement.RANKINGS):
            return ()
        key, is_ranked = self.store.key(), self.relays.is_ranked
        name = node("strong", node("bdi", name_of(key.public))) if key and is_ranked else None
        return (
            name and node("p.quiet", *rich(_("In the rankings you are {name}."), name=name)),
            rows(
                switch(
                    _("Put my Daily wins in the rankings"),
                    is_ranked,
                    self.publishing.set_publishing,
                )
            ),
        )

    def _other_names(self) -> list[Node]:
        """A backup may have brought some. With sync, the devices choose."""

        def use(key: Key) -> None:
            self.store.use_key(key)
            self.publishing.collect()
            self.show()

        in_use = self.store.key()
        others = [] if self.store.is_synced() else [k for k in self.store.all_keys() if k != in_use]
        note = _("Your wins move to that name")
        return [
            action_row(
                "users",
                _("Use the name {name}").format(name=name_of(key.public)),
                partial(use, key),
                note,
            )
            for key in others
        ]

    def _relays(self) -> None:
        def show(_loading: Dialog) -> None:
            show_relays(self.dialogs, self.preferences, self.relays, self.show)

        self.relays.open_when_loaded(_("Servers"), self.show, show)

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
            unsent = _("Your request to be removed has not reached every server yet.")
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
        self.relays.go_offline()
        self.messages.say(_("Duels and the rankings are off."))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.publishing.delete_entries()
            self.show()
            self.messages.say(_("The servers will be asked to remove your wins."))

        text = _(
            "We will ask the servers to remove your wins. Others run them, so we cannot "
            "promise it. Your results stay on this device."
        )
        title = _("Remove me from the rankings")
        self.dialogs.open(confirmation(title, text, _("Keep them"), _("Delete"), delete, self.show))
