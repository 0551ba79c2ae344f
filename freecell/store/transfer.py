"""Shelves on their way to another device, and from one."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from freecell.store.collection import (
    DECLARED,
    Collection,
    Travels,
    by_key,
    collection_of,
    lines_of,
    travels_of,
)
from freecell.store.store import SHELVES_AT_ONCE, Store

_ROOM_TO_PLAY = 40_000  # characters that the long collections leave free
_CHARACTERS_AT_ONCE = 100_000


def gather(store: Store, then: Callable[[dict[str, str]], None]) -> None:
    """Read every shelf that travels at all."""

    def read(names: list[str]) -> None:
        store.fetch([name for name in names if travels_of(name) is not Travels.NOWHERE], then)

    store.list_shelves(read)


def outbound(store: Store, gathered: Mapping[str, str], ways: Container[Travels]) -> dict[str, str]:
    """Return what travels in these ways: all that was gathered, and all that is newer."""
    shelves, working = {}, store.working.texts("")
    for name in sorted({*gathered, *working}):
        if travels_of(name) in ways:
            text = gathered.get(name, "")
            if working.get(name, text) != text:
                text = store.whole(name, text)
            shelves[name] = travelling_part(name, text)
    return {name: text for name, text in shelves.items() if text}


def travelling_part(name: str, text: str) -> str:
    part = collection_of(name).outbound
    return "\n".join(filter(None, map(part, lines_of(text)))) if part else text


class Shortfall(NamedTuple):
    left_out: Counter[Collection[Any]]  # records for which the working copy had no room
    is_saved: bool  # whether the durable copy took all the rest


class Intake:
    """Joins another device's shelves in, a few at a time. Stopping half-way harms nothing.

    Deletions come first, then the short collections, and then the long ones from the newest back.
    """

    def __init__(
        self,
        store: Store,
        shelves: Mapping[str, str],
        on_progress: Callable[[float], None],
        on_end: Callable[[Shortfall], None],
    ) -> None:
        self._store, self._shelves = store, shelves
        self._on_progress, self._on_end = on_progress, on_end
        names = (name for name in shelves if travels_of(name) is not Travels.NOWHERE)
        self._names = sorted(sorted(names, reverse=True), key=_turn)
        self._size, self._done = sum(len(shelves[name]) for name in self._names), 0
        self._left_out: Counter[Collection[Any]] = Counter()
        self._is_saved = True

    def start(self, is_saved: bool = True) -> None:
        self._is_saved &= is_saved
        batch: list[str] = []
        stop_at = self._done + _CHARACTERS_AT_ONCE
        while self._names and len(batch) < 4 * SHELVES_AT_ONCE and self._done < stop_at:
            batch.append(self._names.pop(0))
            self._done += len(self._shelves[batch[-1]])
        if batch:
            self._store.durable.read(batch, partial(self._take, batch))
        else:
            self._on_end(Shortfall(+self._left_out, self._is_saved))

    def _take(self, names: Sequence[str], durable: Sequence[str]) -> None:
        store = self._store
        for name, text in zip(names, durable, strict=True):
            here = store.whole(name, text)
            if (after := self._what_fits(name, here)) != here:
                # Bulky lines go straight to the durable copy, unless they end a working one.
                keys = set(map(by_key, lines_of(store.working.text(name))))
                ends = (line for line in lines_of(after) if by_key(line) in keys)
                store.save_soon(name, after)
                store.add(name, "\n".join([collection_of(name).work_in(after), *ends]))
                store.written.emit((name, ""))
                store.arrived.emit(collection_of(name))
        self._on_progress(self._done / max(1, self._size))
        store.save(self.start)

    def _what_fits(self, name: str, here: str) -> str:
        collection, store = collection_of(name), self._store
        size_here = len(collection.work_in(here))
        spare = _ROOM_TO_PLAY if collection.is_shelved else 0

        def fits(shelf: str) -> bool:
            growth = len(collection.work_in(shelf)) - size_here
            return growth <= 0 or store.working.has_room_for(growth + len(name) + spare)

        whole = store.joined(name, here, self._shelves[name])
        is_full = self._left_out[collection] > 0
        if not is_full and fits(whole):
            return whole
        # Whatever needs no room still comes in: news of a known record, and bulky ones.
        known = set(map(by_key, lines_of(here)))
        new = [line for line in lines_of(collection.work_in(whole)) if by_key(line) not in known]
        new.sort(key=collection.age or str)

        def without(count: int) -> str:
            return "\n".join(sorted(set(lines_of(whole)).difference(new[:count])))

        counts = range(len(new))
        left = len(new) if is_full else bisect_left(counts, True, key=lambda n: fits(without(n)))
        self._left_out[collection] += left
        return without(left)


def _turn(name: str) -> tuple[bool, bool, bool]:
    collection = collection_of(name)
    deletes = any(each.unless is collection for each in DECLARED.values())
    return not deletes, collection.age is not None, collection.is_shelved
