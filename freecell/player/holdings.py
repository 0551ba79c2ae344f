"""What a player holds at one moment, so that an import can say what it changed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from freecell.player.following import FRIENDS, NICKNAMES
from freecell.player.lesson_progress import LESSON_STARS
from freecell.player.online_records import KEYS
from freecell.player.result import RESULTS
from freecell.player.results import COUNTED_FROM, STATISTICS
from freecell.player.saves import GAMES, games_in
from freecell.player.settings import WAYS_OF_PLAYING
from freecell.store.collection import Collection, by_key, lines_of
from freecell.store.store import Store


class Difference(NamedTuple):
    added: int
    changed: int
    removed: int


class Gains(NamedTuple):
    results: Difference
    games: Difference  # that are unfinished
    lessons: int
    has_settings: bool
    has_friends: bool
    has_key: bool
    has_fresh_start: bool  # or its undoing


class Holdings:
    def __init__(self, store: Store) -> None:
        self._lines = {
            each: {by_key(line): line for line in lines_of("\n".join(store.texts(each).values()))}
            for each in (RESULTS, GAMES, LESSON_STARS, KEYS)
        }
        self._choices = {
            each: {
                key: value.text
                for shelf in store.texts(each).values()
                for key, value in each.items(shelf)
                if value.text not in ("", "0")
            }
            for each in (WAYS_OF_PLAYING, FRIENDS, NICKNAMES, STATISTICS)
        }

    def news_since(self, before: "Holdings") -> Gains:
        def difference(collection: Collection[Any]) -> Difference:
            return _difference(before._lines[collection], self._lines[collection])

        def differ(*collections: Collection[Any]) -> bool:
            return any(before._choices[each] != self._choices[each] for each in collections)

        starts = {each._choices[STATISTICS].get(COUNTED_FROM) for each in (before, self)}
        return Gains(
            results=difference(RESULTS),
            games=_games_difference(before._lines[GAMES], self._lines[GAMES]),
            lessons=sum(difference(LESSON_STARS)),
            has_settings=differ(WAYS_OF_PLAYING),
            has_friends=differ(FRIENDS, NICKNAMES),
            has_key=any(difference(KEYS)),
            has_fresh_start=len(starts) > 1,
        )


def _difference(before: Mapping[str, str], after: Mapping[str, str]) -> Difference:
    changed = sum(before[key] != after[key] for key in before.keys() & after.keys())
    return Difference(len(after.keys() - before.keys()), changed, len(before.keys() - after.keys()))


def _games_difference(before: Mapping[str, str], after: Mapping[str, str]) -> Difference:
    added = changed = removed = 0
    for id in before.keys() | after.keys():
        if before.get(id) != after.get(id):
            old, new = (_stages(each.get(id, "")) for each in (before, after))
            more = len(new) - len(old)
            added, removed = added + max(more, 0), removed + max(-more, 0)
            changed += sum(stage not in old for stage in new) - max(more, 0)
    return Difference(added, changed, removed)


def _stages(line: str) -> list[object]:
    saves = (save for id, versions in GAMES.items(line) for save in games_in(id, versions))
    return [save.stage for save in saves if save.is_unfinished]
