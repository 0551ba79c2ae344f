"""A value that two writers may change at once, where neither change may be lost.

Each version says which versions it follows from. A join keeps those that no other follows from.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from freecell.store.collection import Collection
from freecell.store.kinds import base36

# A run is the versions that one writer made, one after another. This counts how many of each run
# a version follows from, itself included.
Ancestry: TypeAlias = dict[str, int]


class Version(NamedTuple):
    ancestry: Ancestry
    text: str = ""  # one that is empty ends those that it follows from


Versions: TypeAlias = tuple[Version, ...]


def follows(later: Ancestry, earlier: Ancestry) -> bool:
    """Return whether a version is another one, or comes from it."""
    return later == earlier or all(later.get(run, 0) >= count for run, count in earlier.items())


def after(*ancestries: Ancestry) -> Ancestry:
    """Return the least ancestry that follows from all of these."""
    every: Ancestry = {}
    for ancestry in ancestries:
        every |= {run: count for run, count in ancestry.items() if count > every.get(run, 0)}
    return every


def format_ancestry(ancestry: Ancestry) -> str:
    runs = sorted(ancestry.items())
    return ",".join([run if count == 1 else f"{run}:{base36(count)}" for run, count in runs])


def parse_ancestry(text: str) -> Ancestry:
    runs = (run.partition(":") for run in text.split(","))
    return {run: max(1, int(count[:8] or "1", 36)) for run, _colon, count in runs if run}


def every_line(name: str, rank: Callable[[str], Any], **options: Any) -> Collection[Versions]:
    """`rank` chooses between two texts of one version. What has wholly ended is bulky."""

    def join(first: Versions, second: Versions) -> Versions:
        return _newest((*first, *second), rank)

    def parse(text: str) -> Versions:
        parts = (each.partition(" ") for each in text.split("\t"))
        return _newest((Version(parse_ancestry(runs), body) for runs, _, body in parts), rank)

    return Collection(name, parse, _format, join, is_bulky=has_ended, **options)


def _newest(versions: Iterable[Version], rank: Callable[[str], Any]) -> Versions:
    kept: list[Version] = []

    def outlives(one: Version, other: Version) -> bool:
        if one.ancestry != other.ancestry:
            return follows(one.ancestry, other.ancestry)
        return (not one.text, rank(one.text), one.text) >= (
            not other.text,
            rank(other.text),
            other.text,
        )

    for version in versions:
        if not any(outlives(each, version) for each in kept):
            kept = [*(each for each in kept if not outlives(version, each)), version]
    # Those that have ended come first, so the first paint finds a lone game at the line's end.
    return tuple(sorted(kept, key=lambda each: (bool(each.text), sorted(each.ancestry.items()))))


def _format(versions: Versions) -> str:
    written = ((format_ancestry(each.ancestry), each.text) for each in versions)
    return "\t".join([f"{runs} {text}" if text else runs for runs, text in written])


def has_ended(line: str) -> bool:
    """Return whether a record has no version left with a text."""
    return line.count(" ") < 2
