"""The one way to the relays: consent first, and a connection only while a scope holds it."""

from collections.abc import Callable
from functools import partial

from freecell.app.ports import Device
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.engine.errors import BadInputError
from freecell.language import _
from freecell.online.identity import Key, new_key
from freecell.online.pool import Pool
from freecell.online.ports import OnlinePorts
from freecell.online.relay_list import parse_relays
from freecell.player.online_store import OnlineStore
from freecell.player.settings import Preferences
from freecell.scope import Scope
from freecell.signals import Signal
from freecell.timer import Timer
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.online_words import cause_words, technical_details
from freecell.ui.widgets import button, buttons, error_line, row, rows, waiting
from freecell.ui.words import sentences

_HANDOVER_SECONDS = 0.3  # one screen lets go just before the next takes hold


def not_loaded() -> str:
    return _("Online play could not be loaded. Check the connection, and try again.")


class RelayAccess:
    def __init__(
        self,
        device: Device,
        preferences: Preferences,
        store: OnlineStore,
        dialogs: Dialogs,
        on_new_relays: Callable[[], None],
    ) -> None:
        """`on_new_relays` is called when the player goes online, or changes the list."""
        self._device = device
        self._preferences = preferences
        self._store = store
        self._dialogs = dialogs
        self._on_new_relays = on_new_relays
        self._ports: OnlinePorts | None = None
        self._after_loading: list[Callable[[bool], None]] = []
        self._pool: Pool | None = None
        self._holders = 0
        self._changed: Signal[None] = Signal()
        self._hang_up = Timer(device)
        preferences.changed.listen(lambda _settings: self._follow_settings())

    @property
    def has_agreed(self) -> bool:
        self._preferences.reload()  # the word of another tab's choice may not have come yet
        return self._preferences.settings.online

    @property
    def ports(self) -> OnlinePorts:
        assert self._ports, "only after `load`"
        return self._ports

    def ask(
        self, title: str, back: Press | None, then: Callable[[Dialog], object], about: str = ""
    ) -> None:
        """Open a dialog that needs the relays, once the player has agreed to go online.

        If they go offline in another tab, it gives way to the question again.
        """
        again = partial(self.ask, title, back, then, about)

        def on_change(is_wanted: bool) -> None:
            if self._preferences.settings.online != is_wanted:
                again()

        def agree() -> None:
            dialog.close()
            self._preferences.change(online=True)
            self._on_new_relays()
            again()

        if has_agreed := self.has_agreed:
            dialog = self.open_when_loaded(title, back, then)
        else:
            dialog = self._dialogs.open(
                Sheet(
                    title,
                    (
                        _consent(
                            agree, self.show_details, about, self._store.outbox().is_publishing
                        ),
                    ),
                    back,
                )
            )
        dialog.own(self._preferences.changed.listen(lambda _settings: on_change(has_agreed)))

    def show_details(self) -> None:
        self._dialogs.open_over(Sheet(_("How it works"), (technical_details(),)))

    def open_when_loaded(
        self, title: str, back: Press | None, then: Callable[[Dialog], object]
    ) -> Dialog:
        dialog = self._dialogs.open()

        def attempt() -> None:
            if not self._ports:
                dialog.show(Sheet(title, (waiting(_("Loading…")),), back))
            self.load(dialog, loaded)

        def loaded(has_worked: bool) -> None:
            if has_worked:
                then(dialog)
            else:
                retry = buttons(button("main", attempt, _("Try again")))
                dialog.show(Sheet(title, (error_line(not_loaded()), retry), back))

        attempt()
        return dialog

    def load(self, scope: Scope, then: Callable[[bool], None]) -> None:
        """Fetch the online script from our own site, and say if that worked. Nothing connects."""

        def loaded(ports: OnlinePorts | None) -> None:
            self._ports, callers, self._after_loading = ports, self._after_loading, []
            for caller in callers:
                caller(ports is not None)

        if self._ports:
            then(True)
            return
        self._after_loading.append(lambda has_worked: then(has_worked) if scope.is_open else None)
        if len(self._after_loading) == 1:
            self._device.load_online_ports(loaded)

    def key(self) -> Key:
        if not (key := self._store.key()):
            key = new_key(self.ports.crypto)
            self._store.use_key(key)
        return key

    def urls(self) -> list[str]:
        try:
            return parse_relays(self._preferences.settings.relays)
        except BadInputError:
            return parse_relays(self.ports.relays)

    def hold(self, scope: Scope, on_change: Callable[[], None] = lambda: None) -> Pool:
        """Connect, until `scope` closes. `on_change` hears of each relay's state."""
        has_agreed = self.has_agreed
        if not self._pool:
            tell, ports = partial(self._changed.emit, None), self.ports
            self._pool = Pool(self.urls(), self._device, ports.network, ports.crypto, tell)
        self._hang_up.stop()
        self._holders += 1
        if has_agreed:
            self._pool.connect()
        scope.own(self._let_go)
        scope.own(self._changed.listen(lambda _none: on_change()))
        return self._pool

    def reconnect(self) -> None:
        if self._pool and self.has_agreed:
            self._pool.reconnect()

    def trouble(self) -> str:
        """Say what is wrong with the relays as a whole, if anything is."""
        if not self._preferences.settings.online:
            return _("You have gone offline.")
        if self._pool and self._pool.is_down:
            return _("No connection can be made. You may be offline.")
        if self._pool and (refusal := self._pool.refusal):
            return sentences(_("Every server is refusing our messages."), cause_words(refusal))
        return ""

    def _follow_settings(self) -> None:
        if not self._preferences.settings.online:
            self._disconnect()
            self._changed.emit(None)
        elif self._pool and self._holders:
            self._pool.connect()
        if self._pool and self._pool.urls != self.urls():
            self._pool.use(self.urls())
            self._on_new_relays()

    def _let_go(self) -> None:
        self._holders -= 1
        if not self._holders:
            self._hang_up.start(_HANDOVER_SECONDS, self._disconnect)

    def _disconnect(self) -> None:
        if self._pool:
            self._pool.disconnect()


def _consent(agree: Press, explain: Press, about: str, is_publishing: bool) -> Node:
    """`about` is for someone who came by a link, and has seen no other screen."""
    name = _(
        "You need no account. You get a made-up name, and your Daily wins appear under it in the "
        "public rankings until you turn that off."
    )
    servers = _("It goes through servers that other people run, which see your internet address.")
    return node(
        "div.prose",
        node("p.about", about) if about else None,
        node("p", name if is_publishing else _("You need no account. You get a made-up name.")),
        node("p", servers),
        buttons(button("main", agree, _("Go online"))),
        rows(row("circle-question-mark", _("How it works"), explain)),
    )
