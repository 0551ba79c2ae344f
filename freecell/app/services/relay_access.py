"""The one way to the relays: consent first, and a connection only while a scope holds it."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from freecell.app.ports import Device
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.engine.errors import BadInputError
from freecell.language import _
from freecell.online import events
from freecell.online.identity import Key, new_key
from freecell.online.pool import Pool, Watcher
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


class Agreement(Enum):
    """Agreeing to one is not agreeing to the other. Each is the name of a setting."""

    DUELS = "online"
    RANKINGS = "rankings"


_COVERS = {
    events.LOBBY: Agreement.DUELS,
    events.DUEL: Agreement.DUELS,
    events.DAILY: Agreement.RANKINGS,
    events.LEADERBOARD: Agreement.RANKINGS,
}


def not_loaded() -> str:
    return _("Online play could not be loaded. Check your connection.")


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
        self.came_up: Signal[None] = Signal()  # a relay can be reached again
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
        """Whether the player has agreed to connect, for anything."""
        return any(map(self.has, Agreement))

    def has(self, agreement: Agreement) -> bool:
        self._preferences.reload()  # the word of another tab's choice may not have come yet
        return bool(getattr(self._preferences.settings, agreement.value))

    @property
    def is_ranked(self) -> bool:
        return self.has(Agreement.RANKINGS) and self._store.outbox().is_publishing

    def agree(self, agreement: Agreement) -> None:
        self._preferences.change(**{agreement.value: True})

    def go_offline(self) -> None:
        self._preferences.change(**{each.value: False for each in Agreement})

    @property
    def ports(self) -> OnlinePorts:
        assert self._ports, "only after `load`"
        return self._ports

    def ask(
        self,
        agreement: Agreement,
        title: str,
        back: Press | None,
        then: Callable[[Dialog], object],
        about: str = "",
    ) -> None:
        """Open a dialog that needs the relays, once the player has agreed to go online.

        If they go offline in another tab, it gives way to the question again.
        """
        again = partial(self.ask, agreement, title, back, then, about)

        def on_change(is_wanted: bool) -> None:
            if self.has(agreement) != is_wanted:
                again()

        def agree() -> None:
            dialog.close()
            if agreement is Agreement.RANKINGS:
                self._store.edit_outbox(lambda outbox: outbox.set_publishing(True))
            self.agree(agreement)
            self._on_new_relays()
            again()

        if has_agreed := self.has(agreement):
            dialog = self.open_when_loaded(title, back, then)
        else:
            question = _consent(agreement, agree, self.show_details, about)
            dialog = self._dialogs.open(Sheet(title, (question,), back))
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
            self._pool = Pool(
                self.urls(), self._device, ports.network, ports.crypto, tell, self._allows
            )
            self._pool.watch(Watcher(on_relay_up=partial(self.came_up.emit, None)))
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
        if not self.has_agreed:
            return _("Duels and the rankings are off.")
        if self._pool and self._pool.is_down:
            return _("There is no connection. You may be offline.")
        if self._pool and (refusal := self._pool.refusal):
            return sentences(_("FreeCell’s messages are being refused."), cause_words(refusal))
        return ""

    def _follow_settings(self) -> None:
        if not self.has_agreed:
            self._disconnect()
            self._changed.emit(None)
        elif self._pool and self._holders:
            self._pool.connect()
        if self._pool and self._pool.urls != self.urls():
            self._pool.use(self.urls())
            self._on_new_relays()

    def _allows(self, kind: int) -> bool:
        return self.has(_COVERS[kind]) if kind in _COVERS else kind == events.DELETION

    def _let_go(self) -> None:
        self._holders -= 1
        if not self._holders:
            self._hang_up.start(_HANDOVER_SECONDS, self._disconnect)

    def _disconnect(self) -> None:
        if self._pool:
            self._pool.disconnect()


def _consent(agreement: Agreement, agree: Press, explain: Press, about: str) -> Node:
    """`about` is for someone who came by a link, and has seen no other screen."""
    if agreement is Agreement.DUELS:
        seen = _("Your rival sees only your moves and a made-up name.")
    else:
        seen = _(
            "Everyone can see your streak and your Daily wins, starting with all of this "
            "week’s, under a made-up name."
        )
    servers = _("This travels through other people’s computers, which see your internet address.")
    return node(
        "div.prose",
        node("p.about", about) if about else None,
        node("p", seen),
        node("p", servers),
        buttons(button("main", agree, _("Go online"))),
        rows(row("circle-question-mark", _("How it works"), explain)),
    )
