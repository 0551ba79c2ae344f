"""Runs sync while it is on and the page is in view, over connections of its own.

They are its own so that no relay sees sync and the player's name on one socket.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from freecell.app.ports import BoardView, Device
from freecell.app.services.relay_access import RelayAccess
from freecell.app.shell.notices import Notices
from freecell.documents import Document
from freecell.language import _
from freecell.online.pool import Pool
from freecell.online.timing import new_nonce
from freecell.player.sync_settings import Membership, SyncSettings
from freecell.scope import Scope
from freecell.signals import Signal
from freecell.store.cache import Cache
from freecell.store.store import Store
from freecell.sync.envelope import Envelope
from freecell.sync.erasure import Erasure
from freecell.sync.library import forget_parts
from freecell.sync.status import SyncStage, SyncStatus
from freecell.sync.synchroniser import Synchroniser
from freecell.timer import Timer

_LAST_WORDS = 20  # seconds that a hidden page stays connected
_LOAD_AGAIN = 60


@dataclass
class RunningSync:
    settings: SyncSettings
    store: Store
    cache: Cache
    relays: RelayAccess
    view: BoardView
    notices: Notices
    device: Device
    about: Callable[[], Document]
    changed: Signal[None] = field(default_factory=Signal)
    arrived: Signal[None] = field(default_factory=Signal)  # another device's records have
    _synchroniser: Synchroniser | None = None
    _pool: Pool | None = None
    _running: object = None  # what `_scope` was opened for
    _has_failed_to_load = False
    _flag: str | None = None

    def __post_init__(self) -> None:
        self._scope = Scope(self.device)
        self._hanging_up, self._redraw = Timer(self.device), Timer(self.device)

    @property
    def code(self) -> str | None:
        membership = self.settings.membership()
        return membership.code if membership else None

    def status(self) -> SyncStatus:
        if self._synchroniser:
            return self._synchroniser.status()
        return SyncStatus(SyncStage.OFFLINE if self._has_failed_to_load else SyncStage.LOOKING, 0)

    def join(self, code: str) -> None:
        self.stop()
        self.settings.set_membership(Membership(code, "d" + new_nonce(self.device)[:8]))
        self.device.ask_to_keep_storage()
        self.follow()

    def stop(self) -> None:
        was_on = self.code is not None
        self.settings.set_membership(None)
        self.follow()
        if was_on:
            forget_parts(self.store)

    def give_up_code(self) -> None:
        """Stop here, have the other devices stop, and ask the relays to delete what they hold."""
        if code := self.code:
            self.settings.erase(code, self.relays.urls())
        self.stop()

    def follow(self) -> None:
        """Do as the stored settings say, whichever tab changed them."""
        membership, to_erase = self.settings.membership(), self.settings.to_erase()
        wanted = membership, {code for code, _url in to_erase}
        if wanted != self._running:
            self._scope.close()
            self._running, self._scope = wanted, Scope(self.device)
            if membership or to_erase:
                self.relays.load(self._scope, partial(self._begin, membership))
        elif self._pool:
            self._pool.use(self.relays.urls())
        self._tell()

    def notice(self, shelf: str) -> None:
        if self._synchroniser:
            self._synchroniser.notice(shelf)

    def set_visible(self, is_visible: bool) -> None:
        self._hanging_up.stop()
        if is_visible:
            self.wake()
        elif self._pool:
            self._hanging_up.start(_LAST_WORDS, self._pool.disconnect)
            if self._synchroniser:
                self._synchroniser.hurry()

    def wake(self) -> None:
        """After sleep or a change of network, an open socket may be dead."""
        if self._has_failed_to_load:
            self._running = None
        self.follow()
        if self._pool and self.device.is_visible():
            self._pool.reconnect()
            self._pool.connect()
            self._follow_relays()

    def new_pool(self, scope: Scope, on_change: Callable[[], None]) -> Pool:
        ports = self.relays.ports
        pool = Pool(self.relays.urls(), self.device, ports.network, ports.crypto, on_change)
        scope.own(pool.disconnect)
        pool.connect()
        return pool

    def _begin(self, membership: Membership | None, is_loaded: bool) -> None:
        def let_go() -> None:
            self._pool = self._synchroniser = None

        scope, self._has_failed_to_load = self._scope, not is_loaded
        if not is_loaded:
            scope.timer().start(_LOAD_AGAIN, self.wake)
            self._tell()
            return
        self._pool = pool = self.new_pool(scope, self._follow_relays)
        scope.own(let_go)
        for code, url in self.settings.to_erase():
            self._erase(scope.child(), pool, code, url)
        if membership:
            sync = Synchroniser(pool, self.store, self.cache, *membership, self.about)
            self._synchroniser = sync
            scope.own(sync.close)
            sync.changed.listen(lambda _none: self._tell())
            sync.arrived.listen(self.arrived.emit)
            sync.ended.listen(lambda _none: self._end())
        if not self.device.is_visible():
            self.set_visible(False)

    def _erase(self, scope: Scope, pool: Pool, code: str, url: str) -> None:
        def end(is_done: bool) -> None:
            """One that did not agree is asked again at the next visit."""
            scope.close()
            if is_done:
                self.settings.note_erased(code, url)
                self.follow()

        relay, give_back = pool.borrow(url)
        scope.own(give_back)
        Erasure(scope, Envelope(pool, code), relay, end)

    def _end(self) -> None:
        self.stop()
        self.notices.tell(
            _(
                "Sync has stopped, because another device changed or deleted the code. Your "
                "games are still here."
            )
        )

    def _follow_relays(self) -> None:
        if self._synchroniser:
            self._synchroniser.follow_relays()

    def _tell(self) -> None:
        """A move makes the flag wrong at once. The rest can wait until that move is drawn."""
        if self._flag == "done" or not self._flag:
            self._show()
        if not self._redraw.is_running:
            self._redraw.start(0.1, self._draw)

    def _draw(self) -> None:
        self._show()
        self.changed.emit(None)

    def _show(self) -> None:
        is_done = self.status().stage is SyncStage.DONE
        flag = ("done" if is_done else "waiting") if self.code else None
        if flag != self._flag:
            self._flag = flag
            self.view.set_flags({"sync": flag})
