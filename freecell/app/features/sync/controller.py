"""The sync page, and the offer to join the devices that share a code."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from freecell.app.features.sync.running import RunningSync
from freecell.app.features.sync.screens import code_card, found_words, status_line, what_is_sent
from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.services.relay_access import RelayAccess
from freecell.app.services.sharing import Sharing
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.language import _
from freecell.player.sync_settings import games_and_streak
from freecell.sync.code import new_code, parse_code
from freecell.sync.envelope import Envelope
from freecell.sync.preview import Preview
from freecell.sync.status import SyncStage
from freecell.ui.forms import Prompt, ask_until_valid
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.widgets import (
    button,
    buttons,
    confirmation,
    icon,
    quiet,
    row,
    rows,
    waiting,
)


@dataclass
class SyncPage:
    sync: RunningSync
    dialogs: Dialogs
    relays: RelayAccess
    sharing: Sharing
    device: Device
    go: Go

    def show(self) -> None:
        if code := self.sync.code:
            self.relays.open_when_loaded(_("Sync"), self._back, partial(self._show_code, code))
        else:
            self._show_offer(self.dialogs.open())

    def offer_to_join(self, text: str) -> None:
        if (code := parse_code(text)) == self.sync.code:
            self.show()
        else:
            self.relays.open_when_loaded(_("Sync"), self.show, partial(self._look_at, code))

    def _back(self) -> None:
        self.go(Screen.STATISTICS)

    def _join(self, code: str) -> None:
        self.sync.join(code)
        self.show()

    def _show_offer(self, dialog: Dialog) -> None:
        def show(form: Node) -> None:
            about = _(
                "Sync keeps your streak and games the same on all your devices. You need only "
                "a code."
            )
            erasing = _("The online copy is not deleted yet. We will keep asking.")
            start = button("main", self._turn_on, _("Turn on sync"))
            body = (
                node("p", about),
                buttons(start),
                what_is_sent(),
                form,
                quiet(erasing if self.sync.settings.to_erase() else ""),
            )
            dialog.show(Sheet(_("Sync"), body, self._back))

        def follow() -> None:
            if self.sync.code or was_erasing != bool(self.sync.settings.to_erase()):
                self.show()

        was_erasing = bool(self.sync.settings.to_erase())
        note = _("Enter the code from your other device.")
        ask_until_valid(
            Prompt(_("Already have a code?"), _("Next"), note, is_chief=False),
            self.offer_to_join,
            show,
        )
        dialog.own(self.sync.changed.listen(lambda _none: follow()))

    def _turn_on(self) -> None:
        self._join(new_code(self.device.random_below))

    def _show_code(self, code: str, dialog: Dialog) -> None:
        def draw() -> None:
            if self.sync.code != code:
                self.show()
                return
            status = self.sync.status()
            # What has yet to arrive would be deleted with the old code.
            change = None if status.stage is SyncStage.FETCHING else self._change_row()
            ways = rows(self._stop_row(), change, self._delete_row())
            body = status_line(status), card, quiet(keep), ways
            dialog.show(Sheet(_("Sync"), body, self._back))

        link = self.sharing.link(f"sync={code}")
        actions = buttons(
            button("", partial(self.sharing.copy, code), icon("copy"), _("Copy the code")),
            button("", partial(self.sharing.copy, link), icon("copy"), _("Copy the link")),
        )
        card = code_card(code, self.relays.ports.qr_code(link), actions)
        keep = _(
            "Write the code down, because it can bring your games back. Keep it secret, "
            "because whoever has it gets them too. The online copy may be lost, so export "
            "a backup as well."
        )
        dialog.own(self.sync.changed.listen(lambda _none: draw()))
        draw()

    def _stop_row(self) -> Node:
        effect = _("This device keeps its games, and the others go on syncing.")
        return self._way("unplug", _("Stop on this device"), effect, self.sync.stop)

    def _change_row(self) -> Node:
        def change() -> None:
            self.sync.give_up_code()
            self.sync.join(new_code(self.device.random_below))

        effect = _("Your other devices will need the new code.")
        return self._way("shuffle", _("Change the code"), effect, change)

    def _delete_row(self) -> Node:
        effect = _(
            "Every device stops syncing, and keeps its games. We cannot promise that no "
            "copy remains."
        )
        return self._way("trash-2", _("Delete the online copy"), effect, self.sync.give_up_code)

    def _way(self, symbol: str, title: str, effect: str, act: Callable[[], None]) -> Node:
        def agree() -> None:
            act()
            self.show()

        sure = confirmation(title, effect, _("Not now"), title, agree, self.show)
        return row(symbol, title, partial(self.dialogs.open, sure), effect)

    def _look_at(self, code: str, dialog: Dialog) -> None:
        def draw() -> None:
            if preview.has_ended:
                body: tuple[Node | None, ...] = (
                    node(
                        "p",
                        _("That code is no longer used. Get the new one from your other device."),
                    ),
                )
            else:
                body = self._finding(preview), *self._question(code)
            dialog.show(Sheet(_("Sync"), body, self.show))

        soon = partial(dialog.timer().start, 0, draw)
        preview = Preview(dialog, Envelope(self.sync.new_pool(dialog, soon), code), soon)
        draw()

    def _finding(self, preview: Preview) -> Node:
        if found := preview.found():
            words = found_words(*games_and_streak(found, self.device.now()))
            return node("p.found", words, role="status")
        if preview.is_looking:
            return waiting(_("Looking for your games…"))
        if preview.has_an_answer:
            text = _("No games have arrived under this code yet.")
        else:
            text = _("There is no connection. You may be offline.")
        return node("p", text, role="status")

    def _question(self, code: str) -> tuple[Node | None, ...]:
        what = _(
            "Joining puts both devices’ games together, and loses none. Join only with "
            "your own code, because whoever has it gets your games."
        )
        leaving = _("This device will stop using its present code.") if self.sync.code else ""
        join = button("main", partial(self._join, code), _("Join"))
        choices = buttons(button("", self.dialogs.close, _("Not now")), join)
        return node("p", what), quiet(leaving), choices, what_is_sent()
