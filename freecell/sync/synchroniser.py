"""Keeps the store and the relays level, for as long as it is open."""

from collections.abc import Callable
from contextlib import suppress

from freecell.documents import Document, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.online.frames import Answered
from freecell.online.pool import Pool, Watcher
from freecell.online.relay import Relay, RelayState
from freecell.online.timing import LONG_AGO, Chore
from freecell.scope import Scope
from freecell.signals import Signal
from freecell.store.cache import Cache
from freecell.store.collection import Travels, collection_of, travels_of
from freecell.store.store import Store
from freecell.store.transfer import Intake, Shortfall, travelling_part
from freecell.sync.envelope import Envelope
from freecell.sync.exchange import Exchange
from freecell.sync.library import Library
from freecell.sync.packer import Packer
from freecell.sync.parts import END, Part
from freecell.sync.status import SyncStage, SyncStatus

_HELD = "sync-held"  # a cache: by code and relay, the sealed parts that were confirmed
_SOON = 0.7  # seconds, as are the next two
# A game in progress is sent at a pause in play, and not too often.
_PAUSE_IN_PLAY, _GAP_IN_PLAY = 3, 12
_SHELVES_IN_A_LOOK = 100
_PARTS_IN_AN_INTAKE = 20


class Synchroniser:
    def __init__(
        self,
        pool: Pool,
        store: Store,
        cache: Cache,
        code: str,
        device_name: str,
        about: Callable[[], Document],
    ) -> None:
        """`about` sums the player's record up, for a device that is about to join."""
        self.changed: Signal[None] = Signal()  # the status may have
        self.arrived: Signal[None] = Signal()  # records have been joined into the store
        self.ended: Signal[None] = Signal()  # another device has given the code up
        self._pool, self._store, self._cache = pool, store, cache
        self._envelope = Envelope(pool, code)
        self._tag = self._envelope.address("tag")[:6]
        self._library = Library(store, self._tag)
        self._packer = Packer(self._library, device_name, about)
        self._scope = Scope(pool.device)
        self._exchanges: dict[Relay, Exchange] = {}
        self._held = self._confirmed_before()
        self._changed_shelves: set[str] = set()
        self._due = self._scope.timer()
        self._is_due = self._is_loaded = self._must_pack = self._has_no_room = False
        self._is_working = True
        self._is_hurried = False
        self._packed_at = LONG_AGO
        self._scope.own(store.written.listen(lambda written: self.notice(*written)))
        self._library.load(self._begin)

    def close(self) -> None:
        self._scope.close()
        while self._exchanges:
            self._exchanges.popitem()[1].close()

    def notice(self, name: str, lines: str = "") -> None:
        """A shelf has changed, in this tab or in another."""
        collection = collection_of(name)
        if travels_of(name) is Travels.NOWHERE or not (collection.urgency or collection.passes):
            return
        if collection.passes:
            self._packer.carry(name, lines)
            self._must_pack |= bool(lines)
        else:
            self._changed_shelves.add(name)
        if collection.changes_in_play and not self._is_hurried:
            rested = self._packed_at + _GAP_IN_PLAY - self._pool.device.monotonic()
            self._due.start(max(_PAUSE_IN_PLAY, rested), self.hurry)
        elif not self._is_hurried:
            self._is_hurried = True
            self._due.start(_SOON, self.hurry)
        self.changed.emit(None)

    def hurry(self) -> None:
        """Send now whatever waits."""
        self._due.stop()
        self._is_due, self._is_hurried = True, False
        self._go_on()

    def status(self) -> SyncStatus:
        library, exchanges = self._library, self._exchanges.values()
        read = [each for each in exchanges if each.is_read]
        total = max(1, len(library.listed()))
        if self._is_loaded and self._pool.is_down:
            return SyncStatus(SyncStage.OFFLINE)
        if self._has_no_room:
            return SyncStatus(SyncStage.NO_ROOM)
        if not read:
            is_awaited = not exchanges or any(each.is_awaited for each in exchanges)
            return SyncStatus(SyncStage.LOOKING if is_awaited else SyncStage.UNANSWERED, 0)
        to_come = len(missing := library.missing()) + len(library.arriving)
        if library.arriving or (missing and any(each.is_awaited for each in exchanges)):
            return SyncStatus(SyncStage.FETCHING, max(0, 1 - to_come / total))
        if lacking := min(len(each.lacks()) for each in read):
            if all(each.relay.state is RelayState.READ_ONLY for each in read):
                return SyncStatus(SyncStage.UNANSWERED)
            return SyncStatus(SyncStage.SENDING, max(0, 1 - lacking / total))
        if self._is_working or self._changed_shelves or self._must_pack:
            return SyncStatus(SyncStage.SENDING, 0)
        if any(each.is_awaited for each in exchanges):
            return SyncStatus(SyncStage.LOOKING, 0)
        if missing:
            return SyncStatus(SyncStage.MISSING)
        return SyncStatus(SyncStage.TOO_LONG if self._packer.too_long else SyncStage.DONE)

    def follow_relays(self) -> None:
        """Call when the state of any relay has changed."""
        for exchange in list(self._exchanges.values()):
            exchange.follow_state()
        self._go_on()

    def _begin(self) -> None:
        def look_at_all(names: list[str]) -> None:
            self._changed_shelves.update(filter(_is_synced, names))
            self._is_working, self._must_pack = False, True
            self.hurry()

        if self._scope.is_open:
            self._is_loaded = True
            watcher = Watcher(on_answer=self._hear_answer, on_new_list=self._follow_list)
            self._scope.own(self._pool.watch(watcher))
            self._follow_list()
            self._store.list_shelves(look_at_all)

    def _follow_list(self) -> None:
        for relay in self._exchanges.keys() - self._pool.relays:
            self._exchanges.pop(relay).close()
        for relay in self._pool.relays:
            if relay not in self._exchanges:
                held = self._held.setdefault(relay.url, set())
                self._exchanges[relay] = Exchange(
                    relay, self._envelope, self._library, held, self._hear, self._heard_more
                )

    def _hear_answer(self, relay: Relay, answered: Answered) -> None:
        if exchange := self._exchanges.get(relay):
            exchange.hear_answer(answered)

    def _hear(self, part: Part) -> None:
        library = self._library
        if part.name == END:
            self.close()
            self.ended.emit(None)
        elif library.is_news(part):
            if part.is_head and part.name not in library.parts and self._has_sent():
                # A device that has just joined needs every part, so make sure of them all.
                for exchange in self._exchanges.values():
                    exchange.doubt()
            library.arriving[part.name] = part
            library.heard_at[part.name] = self._pool.device.monotonic()

    def _heard_more(self) -> None:
        held = {url: sorted(names) for url, names in self._held.items()}
        if (text := write_json({self._tag: held})) != self._cache.get(_HELD):
            self._cache.set(_HELD, text)
        self._go_on()

    def _go_on(self) -> None:
        if not self._scope.is_open:
            return
        if not self._is_working:
            if self._library.arriving and not self._has_no_room:
                self._take_in()
            elif self._is_due and (self._changed_shelves or self._must_pack) and self._may_pack():
                self._is_working = True
                self._look()
        self.changed.emit(None)

    def _has_sent(self) -> bool:
        return self._packer.main in self._library.parts

    def _may_pack(self) -> bool:
        """A device that joins first learns what the others have sent, so as not to repeat it."""
        if self._has_sent():
            return True
        exchanges = self._exchanges.values()
        is_fetching = self._library.missing() and any(each.is_awaited for each in exchanges)
        return any(each.is_read for each in exchanges) and not is_fetching

    def _take_in(self) -> None:
        def conclude(short: Shortfall) -> None:
            if not self._scope.is_open:
                return
            self._has_no_room = bool(short.left_out)
            sealed = set(library.listed())
            for part in () if self._has_no_room else parts:
                library.keep(part)
                if part.name in (self._packer.main, self._packer.live):  # from another tab
                    self._changed_shelves.update(part.shelves)
                    self._must_pack = self._is_due = True
            if not sealed <= set(library.listed()):
                self._look_at_everything()
            self.arrived.emit(None)
            self._rest()

        library, shelves = self._library, dict[str, list[str]]()
        parts = list(library.arriving.values())[:_PARTS_IN_AN_INTAKE]
        for part in parts:
            for name, line in (*part.lines(), *part.passing):
                shelves.setdefault(name, []).append(line)
        self._is_working = True
        texts = {name: "\n".join(lines) for name, lines in shelves.items()}
        Intake(self._store, texts, lambda _share: None, conclude).start()

    def _look_at_everything(self) -> None:
        def hear(names: list[str]) -> None:
            for name in names:
                self.notice(name)

        self._store.list_shelves(hear)

    def _look(self) -> None:
        def hear(shelves: dict[str, str]) -> None:
            if self._scope.is_open:
                self._packer.look_at({n: travelling_part(n, text) for n, text in shelves.items()})
                self._look()

        if names := sorted(self._changed_shelves)[:_SHELVES_IN_A_LOOK]:
            self._changed_shelves.difference_update(names)
            self._store.fetch(names, hear)
        else:
            self._is_due = self._must_pack = False
            self._pool.chores.add(self._pack())

    def _pack(self) -> Chore:
        for _step in self._packer.pack():
            if not self._scope.is_open:
                return
            yield
        self._packed_at = self._pool.device.monotonic()
        self._pool.device.later(0, self._rest)

    def _rest(self) -> None:
        self._is_working = False
        for exchange in list(self._exchanges.values()):
            exchange.go_on()
        self._go_on()

    def _confirmed_before(self) -> dict[str, set[str]]:
        with suppress(BadInputError, KeyError, TypeError, AttributeError):
            held = read_json(self._cache.get(_HELD), dict, 1_000_000)[self._tag]
            return {url: set(map(str, names)) for url, names in held.items()}
        return {}


def _is_synced(shelf: str) -> bool:
    return travels_of(shelf) is not Travels.NOWHERE and collection_of(shelf).urgency is not None
