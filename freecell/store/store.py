"""The store: a working copy that is read at once, and a durable copy that follows it.

Every write joins with what is there, in both copies. So neither a second tab, nor a copy that has
fallen behind, can overwrite anything.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from freecell.signals import Signal
from freecell.store.collection import DECLARED, Collection, by_key, collection_of, lines_of
from freecell.store.ports import Durable, DurableShelf, RawStorage
from freecell.store.working import WorkingCopy
from freecell.timer import Scheduler, Timer

SHELVES_AT_ONCE = 12  # so that no step is long enough to delay a tap
_SAVE_AFTER = 0.4  # seconds: once the move has been drawn


class Store:
    def __init__(self, raw: RawStorage, durable: Durable, scheduler: Scheduler) -> None:
        self.working = WorkingCopy(raw)
        self.durable = durable
        self.arrived: Signal[Collection[Any]] = Signal()  # records that this tab did not write
        self.written: Signal[tuple[str, str]] = Signal()  # a shelf's name, and any lines put there
        self.dropped: Signal[tuple[Collection[Any], list[str]]] = Signal()  # lines, by `unless`
        self.saved: Signal[None] = Signal()  # the durable copy has caught up
        self._unsaved: dict[str, str] = {}  # shelves with lines that the durable copy may lack
        self._after_saving: list[Callable[[bool], None]] = []
        self._saving_soon = Timer(scheduler)
        self._gone: dict[str, tuple[str, frozenset[str]]] = {}
        for name, text in durable.recent().items():
            self.adopt(name, text)

    def add(self, name: str, text: str) -> bool:
        """Join lines into a shelf. Return whether the working copy had room."""
        before = self.working.text(name)
        if (after := self.joined(name, before, text)) == before:
            return name not in self.working.waiting
        self.save_soon(name, after)
        has_room = self._write(name, after, before)
        self.written.emit((name, text))
        return has_room

    def joined(self, name: str, *texts: str) -> str:
        collection = collection_of(name)
        return collection.joined(*texts, without=self._keys_of(collection.unless))

    def is_safe(self, name: str) -> bool:
        """Return whether either copy holds all that has been written to a shelf."""
        return name not in self._unsaved or name not in self.working.waiting

    def retry(self) -> None:
        for name in self.working.waiting:
            if self._write(name, text := self.joined(name, self.working.text(name))):
                self.save_soon(name, text)

    def whole(self, name: str, durable: str) -> str:
        """Return all of a shelf, given its durable copy."""
        others = {self._unsaved.get(name, ""), self.working.text(name)} - {"", durable}
        if others or collection_of(name).unless:
            return self.joined(name, durable, *others)
        return durable

    def fetch(self, names: Sequence[str], then: Callable[[dict[str, str]], None]) -> None:
        """Read whole shelves, with their bulky lines."""
        found: dict[str, str] = {}

        def read_from(first: int) -> None:
            def hear(texts: Sequence[str]) -> None:
                found.update(zip(batch, map(self.whole, batch, texts), strict=True))
                read_from(first + len(batch))

            if batch := names[first : first + SHELVES_AT_ONCE]:
                self.durable.read(batch, hear)
            else:
                then(found)

        read_from(0)

    def list_shelves(self, then: Callable[[list[str]], None]) -> None:
        def hear(durable: Sequence[str]) -> None:
            then(sorted({*durable, *self._unsaved, *self.working.names()}))

        self.durable.names(hear, with_work=False)

    def recover(self, then: Callable[[int], None]) -> None:
        """Bring the two copies level. `then` is told the size of the working one."""
        size = 0

        def compare(names: Sequence[str], texts: Sequence[str]) -> None:
            nonlocal size
            for name, durable in zip(names, texts, strict=False):
                if (text := self.working.text(name)) != collection_of(name).work_in(durable):
                    self.adopt(name, durable)
                    self.save_soon(name, text)
                size += len(name) + len(text)
            if names := names[len(texts) :]:
                self.durable.read(names[:SHELVES_AT_ONCE], partial(compare, names))
            else:
                then(size)

        def begin(durable: Sequence[str]) -> None:
            compare(sorted({*durable, *self.working.names()}, reverse=True), ())

        self.durable.names(begin, with_work=True)

    def adopt(self, name: str, durable: str) -> None:
        """Join a durable shelf into the working copy, which lets go of the bulky lines it has."""
        collection, before = collection_of(name), self.working.text(name)
        if before == durable and not collection.is_bulky:
            return
        lines, safe = lines_of(self.joined(name, before, durable)), set(lines_of(durable))
        is_bulky = collection.is_bulky or (lambda _line: False)
        kept = [line for line in lines if not (line in safe and is_bulky(line))]
        if (after := "\n".join(kept)) == before:
            return
        # Until the stored lines can be replaced, whatever ends them must stay in view.
        stored = set(map(by_key, lines_of(self.working.stored(name))))
        in_view = "\n".join(sorted({*kept, *(line for line in lines if by_key(line) in stored)}))
        self._write(name, after, before, in_view)
        if collection.work_in(after) != collection.work_in(before):
            self.written.emit((name, ""))
            self.arrived.emit(collection)

    def forget(self, names: Sequence[str]) -> None:
        """Remove whole bulky shelves. Only for those that never travel, or they would come back."""
        for name in names:
            self._unsaved.pop(name, None)
        self.durable.edit(names, lambda _name, _text: DurableShelf("", False), lambda _done: None)

    def save_soon(self, name: str, text: str = "") -> None:
        """Have the durable copy join in the working shelf, and these lines."""
        earlier = self._unsaved.get(name)
        self._unsaved[name] = self.joined(name, earlier, text) if earlier else text
        if not self._saving_soon.is_running:
            self._saving_soon.start(_SAVE_AFTER, self.save)

    def save(self, then: Callable[[bool], None] = lambda _has_worked: None) -> None:
        """Write to the durable copy now. `then` is told whether it holds everything."""
        self._saving_soon.stop()
        self._after_saving.append(then)
        if len(self._after_saving) == 1:
            self._save_some()

    def _save_some(self) -> None:
        sent: dict[str, str] = {}
        written: dict[str, str] = {}

        def change(name: str, durable: str) -> DurableShelf:
            sent[name], written[name] = self._unsaved.get(name, ""), self.whole(name, durable)
            return DurableShelf(written[name], bool(collection_of(name).work_in(written[name])))

        def conclude(has_worked: bool) -> None:
            if not has_worked:
                self._end_saving(has_worked=False)
                return
            for name, text in written.items():
                if self._unsaved.get(name) == sent[name]:
                    del self._unsaved[name]
                self.adopt(name, text)
            self._save_some()

        # The latest first: a page that is closing may have time for only one step.
        if names := list(self._unsaved)[-SHELVES_AT_ONCE:]:
            self.durable.edit(names, change, conclude)
        else:
            self._end_saving(has_worked=True)

    def _end_saving(self, *, has_worked: bool) -> None:
        callers, self._after_saving = self._after_saving, []
        for caller in callers:
            caller(has_worked)
        self.saved.emit(None)

    def _write(self, name: str, text: str, before: str = "", in_view: str | None = None) -> bool:
        has_room = self.working.write(name, text, or_wait_with=in_view)
        collection = collection_of(name)
        for each in DECLARED.values():
            if each.unless is collection:
                self._sweep(each, map(by_key, set(lines_of(text)) - set(lines_of(before))))
        return has_room

    def _sweep(self, collection: Collection[Any], new_keys: Iterable[str]) -> None:
        """Drop the records that `collection.unless` has come to name."""
        gone = self._keys_of(collection.unless)
        for name, text in self.texts(collection).items():
            if not gone.isdisjoint(map(by_key, lines := text.split("\n"))):
                self.add(name, "")
                self.dropped.emit((collection, [line for line in lines if by_key(line) in gone]))
                self.arrived.emit(collection)
        for name in set(map(collection.shelf_of, new_keys)) if collection.is_bulky else ():
            self.save_soon(name)

    def texts(self, collection: Collection[Any], pattern: str = "") -> Mapping[str, str]:
        """Return the working shelves of a collection that hold `pattern`, in order."""
        if not collection.is_shelved:
            return {collection.stem: self.working.text(collection.stem)}
        return self.working.texts(f"{collection.stem}.", pattern)

    def _keys_of(self, collection: Collection[Any] | None) -> frozenset[str]:
        if not collection:
            return frozenset()
        text = "\n".join(self.texts(collection).values())
        if (known := self._gone.get(collection.stem)) is None or known[0] != text:
            known = self._gone[collection.stem] = text, frozenset(map(by_key, lines_of(text)))
        return known[1]
