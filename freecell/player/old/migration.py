"""Moves this device's old keys into the store. It may be cut short, or run again, at any point.

An old key is removed only once its records are stored, and a record that is read twice joins with
itself. So a key that reappears, because a tab of an old release is still open, is simply news.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from freecell.player.old import OLD_KEY
from freecell.player.old.choices import choices
from freecell.player.old.conversion import Conversion, Old
from freecell.player.old.duels import duels
from freecell.player.old.games import end_finished, games
from freecell.player.old.results import earned
from freecell.player.results import Results
from freecell.player.saves import Saves, unreadable_words
from freecell.store.cache import Cache
from freecell.store.collection import Collection, collection_of
from freecell.store.kinds import Stamped
from freecell.store.records import Records
from freecell.store.store import Store

# Nobody knows when an old choice was made, so it gives way to any that this release has stamped.
_LAST_OLD_STAMP = 10**6


def conversions(old: Old) -> Iterator[Conversion]:
    return chain(earned(old), duels(old), games(old), choices(old))


class Migration:
    def __init__(self, store: Store, cache: Cache, results: Results, saves: Saves) -> None:
        self._store, self._cache = store, cache
        self._results, self._saves = results, saves
        self._touched: set[Collection[Any]] = set()

    def run(self) -> list[str]:
        """Return a sentence for each game that could not be read."""
        cache = self._cache
        texts = {key: cache.get(key) for key in cache.names() if OLD_KEY.fullmatch(key)}
        waiting, faults = list[str](), list[str]()

        def remove(keys: Sequence[str]) -> None:
            for key in keys:
                if cache.get(key) == texts[key]:
                    cache.remove(key)

        def remove_once_saved(is_saved: bool) -> None:
            if is_saved:
                remove(waiting)
                self._store.retry()

        for keys, shelves, fault in self._convert(texts | {"table": cache.get("table")}):
            # What finds no room goes to the durable copy first, and then takes its old key's room.
            have_room = [self._store.add(name, text) for name, text in shelves.items()]
            if all(have_room):
                remove(keys)
            else:
                waiting += keys
            if fault and keys[0].startswith("game."):
                faults.append(unreadable_words(fault))
        self._conclude(cache.get("table"))
        self._store.save(remove_once_saved)
        return faults

    def read_journal(self, entries: Sequence[str], erase: Callable[[], None]) -> None:
        """Release 1.1 kept a second copy of its latest results, each with its moves."""
        rows = [entry.partition("\n") for entry in entries]
        texts = {
            "results.": "\n".join(result for result, _break, _moves in rows),
            "moves.": "\n".join(moves for _result, _break, moves in rows),
        }
        for conversion in self._convert(texts):
            for shelf in conversion.shelves.items():
                self._store.add(*shelf)
        self._conclude(on_table="")
        self._store.save(lambda is_saved: erase() if is_saved else None)

    def _convert(self, texts: Mapping[str, str]) -> Iterator[Conversion]:
        for conversion in conversions(Old(texts, self._results.text, self._stamp)):
            yield conversion
            self._touched.update(map(collection_of, conversion.shelves))

    def _conclude(self, on_table: str) -> None:
        end_finished(self._saves, self._results, on_table)
        while self._touched:
            self._store.arrived.emit(self._touched.pop())

    def _stamp(self, collection: Collection[Stamped], key: str, text: str) -> int:
        known = Records(self._store, collection).get(key)
        if not known or known.stamp >= _LAST_OLD_STAMP:
            return 1
        return known.stamp + (known.text != text)
