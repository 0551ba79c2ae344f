"""The one way to the relays: consent first, and a connection only while something holds it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from freecell.engine.errors import BadInputError
from freecell.online.identity import Key, new_key
from freecell.online.pool import Pool
from freecell.online.ports import Kit
from freecell.online.relay_list import parse_relays
from freecell.player.online_store import OnlineStore
from freecell.timer import Timer
from freecell.ui.nodes import Press, Sheet
from freecell.ui.screens.online import consent

if TYPE_CHECKING:
    from freecell.app.app import App

_HANDOVER_SECONDS = 0.3  # one screen lets go just before the next takes hold
_NOT_LOADED = "Online play could not be loaded. Check the connection, and try again."


class Gateway:
    def __init__(self, app: "App", store: OnlineStore) -> None:
        self.on_agree: Callable[[], None] = lambda: None
        self.kit: Kit | None = None
        self._app = app
        self._store = store
        self._pool: Pool | None = None
        self._holders: dict[object, Callable[[], None]] = {}
        self._after_loading: list[Callable[[], None]] = []
        self._hang_up = Timer(app.device)

    @property
    def has_agreed(self) -> bool:
        return self._app.table.settings.online

    def ask(self, title: str, then: Callable[[], None], back: Press, about: str = "") -> None:
        """Call `then` once the player has agreed to go online, and the kit is loaded."""

        def agree() -> None:
            self._app.profile.preferences.change(online=True)
            self.on_agree()
            self.load(then)

        if self.has_agreed:
            self.load(then)
        else:
            self._app.screen.open(Sheet(title, (consent(agree, about),), back))

    def load(self, then: Callable[[], None]) -> None:
        """Fetch the kit from our own site. That connects to nothing."""

        def loaded(kit: Kit | None) -> None:
            self.kit, waiting, self._after_loading = kit, self._after_loading, []
            if not kit:
                self._app.screen.say(_NOT_LOADED)
                return
            for work in waiting:
                work()

        if self.kit:
            then()
            return
        self._after_loading.append(then)
        if len(self._after_loading) == 1:
            self._app.device.load_kit(loaded)

    def key(self) -> Key:
        assert self.kit
        if not (key := self._store.key()):
            key = new_key(self.kit.crypto)
            self._store.keep_key(key)
        return key

    def relays(self) -> list[str]:
        assert self.kit
        try:
            return parse_relays(self._app.table.settings.relays)
        except BadInputError:
            return parse_relays(self.kit.relays)

    def hold(self, holder: object, on_change: Callable[[], None]) -> Pool:
        """Connect, until `holder` lets go. `on_change` hears of each relay's state."""
        assert self.kit
        urls = self.relays()
        if not self._pool or (list(self._pool.states()) != urls and not self._holders):
            self._disconnect()
            self._pool = Pool(urls, self._app.device, self.kit.network, self.kit.crypto, self._tell)
        self._hang_up.stop()
        if self.has_agreed:
            self._pool.connect()
        self._holders[holder] = on_change
        return self._pool

    def let_go(self, holder: object) -> None:
        if self._holders.pop(holder, None) and not self._holders:
            self._hang_up.start(_HANDOVER_SECONDS, self._disconnect)

    def reconnect(self) -> None:
        if self._pool:
            self._pool.reconnect()

    def withdraw_consent(self) -> None:
        self._app.profile.preferences.change(online=False)
        self._disconnect()

    def trouble(self) -> str:
        """Say what is wrong with the relays as a whole, if anything is."""
        if self._pool and self._pool.is_down:
            return "No relay can be reached. You may be offline."
        if self._pool and self._pool.is_refused:
            return "No relay is taking our messages just now."
        return ""

    def _disconnect(self) -> None:
        if self._pool:
            self._pool.disconnect()

    def _tell(self) -> None:
        for listener in list(self._holders.values()):
            listener()
