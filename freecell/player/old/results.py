"""Old results, their moves, and the small keys of things earned."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from freecell.player.archive import MOVES
from freecell.player.helped import HELPED, REVEALED
from freecell.player.hints_given import HINTS
from freecell.player.lesson_progress import LESSON_STARS
from freecell.player.old.conversion import Conversion, Old, Shelves, together
from freecell.player.result import DELETED, RESULTS, Result, parse_result
from freecell.player.results import COUNTED_FROM, STATISTICS
from freecell.store.collection import Collection, lines_of
from freecell.store.records import shelved

_ROW_START = re.compile(r"^1,([0-9a-z]{8}),", re.MULTILINE)
_MOVES = re.compile(r"1,([0-9a-z]{8}),([0-9A-Z/]*,[1-8a-dh ]*\.)$", re.MULTILINE)
_LESSON = re.compile(r"\b([a-z0-9-]{1,40}):([1-3])\b")
_HINTS = re.compile(r"^(\w{10}) (\S+)$", re.MULTILINE)
_MARK_LENGTH = 4


def earned(old: Old) -> Iterator[Conversion]:
    for key, collection in (("deleted", DELETED), ("helped", HELPED), ("revealed", REVEALED)):
        yield from old.convert(key, partial(_words, old, collection))
    for key in reversed(old.starting_with("results.")):
        yield Conversion([key], _results(key, old.texts[key]))
    if keys := old.starting_with("moves."):
        rows = _MOVES.findall("\n".join(old.texts[key] for key in keys))
        yield Conversion(keys, shelved(MOVES, ((id, frozenset([row])) for id, row in rows)))
    for key, read in _READERS.items():
        yield from old.convert(key, partial(read, old))


def with_fields(old: Old, changes: Mapping[str, Callable[[Result], Result]]) -> Shelves:
    """Return some of the known results, by id, with what other keys said of them."""
    rows = (row for row in old.results().split("\n") if row[:8] in changes) if changes else ()
    results = filter(None, map(parse_result, rows))
    return shelved(RESULTS, ((each.id, changes[each.id](each)) for each in results))


def _words(old: Old, collection: Collection[frozenset[str]], key: str) -> Shelves:
    return shelved(collection, ((word, frozenset()) for word in old.texts[key].split()))


def _results(key: str, text: str) -> Shelves:
    """A row that cannot be read is kept too."""
    text = _ROW_START.sub(r"\1 ", text)
    if re.fullmatch(r"results\.\d{4}-\d\d", key):
        return {RESULTS.shelf_named(key.partition(".")[2]): text}
    return together({RESULTS.shelf_of(line): line} for line in lines_of(text))


def _lessons(old: Old, key: str) -> Shelves:
    return shelved(
        LESSON_STARS, ((id, int(stars)) for id, stars in _LESSON.findall(old.texts[key]))
    )


def _hints(old: Old, key: str) -> Shelves:
    def marks(note: str) -> frozenset[str]:
        return frozenset(note[at : at + _MARK_LENGTH] for at in range(0, len(note), _MARK_LENGTH))

    return shelved(HINTS, ((name, marks(note)) for name, note in _HINTS.findall(old.texts[key])))


def _counted_from(old: Old, key: str) -> Shelves:
    is_time = re.fullmatch("[1-9][0-9]{0,10}", old.texts[key])
    return old.choices(STATISTICS, {COUNTED_FROM: old.texts[key]} if is_time else {})


def _challenges(old: Old, key: str) -> Shelves:
    counts = re.findall(r"\b([0-9a-z]{8}):([0-9]{1,4})\b", old.texts[key])
    return with_fields(old, {id: partial(Result._replace, rival=int(n)) for id, n in counts})


_READERS = {
    "lessons": _lessons,
    "coach-hints": _hints,
    "counted-from": _counted_from,
    "challenges": _challenges,
}
