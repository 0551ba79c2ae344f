"""The games in progress. One that went two ways, in two tabs or on two devices, is two games."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from freecell.documents import write_json
from freecell.engine.errors import BadInputError
from freecell.engine.layouts import format_layout
from freecell.language import _
from freecell.player.save import Save, format_save, new_id, parse_save
from freecell.store.collection import Urgency, by_first
from freecell.store.records import Records
from freecell.store.store import Store
from freecell.store.versions import (
    Ancestry,
    Version,
    Versions,
    after,
    every_line,
    follows,
    has_ended,
)

_DEAL = re.compile(r'"deal":(\d{1,12})')
_TOUCHED = re.compile(r'"touched":(\d{1,12})')
_MILLISECONDS = re.compile(r'"milliseconds":(\d{1,12})')


def _figure(field: re.Pattern[str], text: str) -> int:
    """Read one number of a save, or 0, at a fraction of the cost of parsing it."""
    found = field.search(text)
    return int(found[1]) if found else 0


def _freshness(text: str) -> tuple[int, int, int]:
    """Two texts of one version have the same moves. The length tells one that was cut short."""
    return _figure(_MILLISECONDS, text), _figure(_TOUCHED, text), len(text)


GAMES = every_line(
    "games",
    _freshness,
    shelf=by_first(2),
    urgency=lambda line: Urgency.LATER if has_ended(line) else Urgency.LIVE,
    changes_in_play=True,
)


class Saves:
    """A player may leave thousands, so a game is replayed only when the caller reaches it."""

    def __init__(self, store: Store, random_below: Callable[[int], int]) -> None:
        self.records = Records(store, GAMES)
        self.new_id = partial(new_id, random_below)

    def store(self, save: Save) -> None:
        """Store a game. If its moves have changed, that is a new version."""
        if save.has_news:
            save.run = save.run or self.new_id()[:6]
            save.ancestry = save.ancestry | {save.run: save.ancestry.get(save.run, 0) + 1}
            save.stored_stage = save.stage
        self.records.put(save.id, (Version(save.ancestry, format_save(save)),))

    def supersede(self, old: Save, new: Save) -> None:
        """Make `new` the next version of a game, when it is stored."""
        new.id, new.started, new.begun = old.id, old.started, True
        new.ancestry, new.run, new.stored_stage = old.ancestry, "", None

    def part(self, save: Save) -> None:
        """Make a game one of its own, under a new id. It is stored before the old one ends."""
        id, ancestry = save.id, save.ancestry
        save.id, save.ancestry, save.stored_stage = self.new_id(), {}, None
        if save.replaced and save.replaced.id == id:
            save.replaced.id = save.id
        self.store(save)
        self._end(id, ancestry)

    def discard(self, save: Save) -> None:
        """End a game as this tab has seen it. Moves made elsewhere since then live on."""
        self._end(save.id, save.ancestry)

    def versions(self, id: str) -> list[Version]:
        return [each for each in self.records.get(id) or () if each.text]

    def is_current(self, save: Save) -> bool:
        """Return whether a game is stored, and nobody has played on with it or ended it."""
        return any(follows(save.ancestry, each.ancestry) for each in self.versions(save.id))

    def read(self, id: str) -> list[Save]:
        """Return the games that share an id. There is seldom more than one."""
        return games_in(id, self.records.get(id) or ())

    def latest(self, id: str, ancestry: Ancestry) -> Save | None:
        """Return what has become of a version, unless it has ended."""
        return next((save for save in self.read(id) if follows(save.ancestry, ancestry)), None)

    def fault_in(self, id: str) -> str:
        """Return a sentence for the player, if a game cannot be read."""
        try:
            for version in self.versions(id):
                parse_save(version.text)
        except BadInputError as error:
            return unreadable_words(error)
        return ""

    def all(self) -> Iterator[Save]:
        """Yield every game that can be read, the most recently played first."""
        return self._newest_first(self._lines())

    def ids(self) -> list[str]:
        return [line[:8] for line in self._lines() if not has_ended(line)]

    def of_day(self, day: date) -> Iterator[Save]:
        return self._having("date", str(day))

    def of_deals(self, deals: range) -> Iterator[Save]:
        return self._newest_first([line for line in self._lines() if _figure(_DEAL, line) in deals])

    def deals(self) -> set[int]:
        return set(map(int, _DEAL.findall("".join(self.records.shelves().values()))))

    def like(self, wanted: Save) -> Iterator[Save]:
        """Yield the attempts at the same deal, date or challenge."""
        game = wanted.game
        start = ("deal", game.number) if game.number else ("layout", format_layout(game.start))
        return (save for save in self._having(*start) if save.subject == wanted.subject)

    def _end(self, id: str, ancestry: Ancestry) -> None:
        if ancestry:
            self.records.put(id, (Version(ancestry),))

    def _having(self, name: str, value: object) -> Iterator[Save]:
        return self._newest_first(self._lines(f'"{name}":{write_json(value)},'))

    def _lines(self, words: str = "") -> list[str]:
        shelves = self.records.shelves(words).values()
        return [line for line in "\n".join(shelves).split("\n") if words in line]

    def _newest_first(self, lines: list[str]) -> Iterator[Save]:
        for line in sorted(lines, key=partial(_figure, _TOUCHED), reverse=True):
            yield from self.read(line[:8]) if line else ()


def unreadable_words(error: BadInputError) -> str:
    return _("A saved game could not be read, and was set aside. {reason}").format(reason=error)


def game_in(version: Version) -> Save:
    save = parse_save(version.text)
    save.ancestry, save.stored_stage = version.ancestry, save.stage
    return save


def games_in(id: str, versions: Versions) -> list[Save]:
    """A version that another includes is no game of its own, and that other follows from it."""
    saves: list[Save] = []
    for version in versions:
        try:
            saves += [game_in(version)] if version.text else []
        except BadInputError:
            continue  # it stays as it is, for a release that can read it
    games: list[Save] = []
    for save in sorted(saves, key=lambda each: (each.game.length, each.touched), reverse=True):
        if longer := next((each for each in games if each.includes(save)), None):
            longer.ancestry = after(longer.ancestry, save.ancestry)
        elif save.id == id:
            games.append(save)
    return sorted(games, key=lambda each: each.touched, reverse=True)
