"""Every result. Ten years of them are searched as text, and only the rows wanted are parsed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date

from freecell.engine.notation import parse_rules
from freecell.engine.position import Rules
from freecell.player.modes import Mode
from freecell.player.result import (
    DELETED,
    MODE_LETTERS,
    RESULTS,
    Result,
    in_order,
    kind_field,
    month_of,
    parse_result,
)
from freecell.player.save import Save
from freecell.signals import Signal
from freecell.store.kinds import base36, latest
from freecell.store.records import Choices, Records, Words
from freecell.store.store import Store

STATISTICS = latest("statistics")
COUNTED_FROM = "counted-from"

_KIND_AT = len("abcd1234 ")
# Most games end within this many seconds of their start, and so have a span of three digits.
_SHORT_SPAN = 36**3
_LONG_GAME = re.compile(r"\n(.{8} .,..,\w+,\d*,\w+,\w{4,},.*)", re.ASCII)


class Results:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        # With those that this tab added; with none, anything may have changed.
        self.changed: Signal[Sequence[Result]] = Signal()
        self.removed: Signal[Sequence[Result]] = Signal()  # whichever device deleted them
        self.deleted = Words(store, DELETED)
        self._rows = Records(store, RESULTS)
        self._statistics = Choices(store, STATISTICS, now)
        for records in (self._rows, self._statistics):
            records.listen(lambda: self.changed.emit(()))
        store.dropped.listen(self._hear_dropped)

    def _hear_dropped(self, dropped: tuple[object, list[str]]) -> None:
        collection, rows = dropped
        if collection is RESULTS:
            self.removed.emit(list(_parsed(rows)))

    def add(self, results: Sequence[Result]) -> None:
        self._rows.put_all((result.id, result) for result in results)
        self.changed.emit(results)

    def delete(self, result: Result) -> None:
        """Delete it for good, with its moves."""
        self.deleted.add(result.id)

    def counted_from(self) -> int:
        """Return when the statistics began afresh. They count the games that ended later."""
        text = self._statistics.text(COUNTED_FROM)
        return int(text) if re.fullmatch("[0-9]{1,11}", text) else 0

    def count_from(self, seconds: int) -> None:
        self._statistics.set(COUNTED_FROM, str(seconds))
        self.changed.emit(())

    def is_safe(self, result: Result) -> bool:
        return self._rows.is_safe(month_of(result.started))

    def __iter__(self) -> Iterator[Result]:
        return _parsed(self.text().split("\n"))

    def newest_first(self, kind: str = "") -> Iterator[Result]:
        """Go back through the games in the order that they ended, parsing no more than is asked."""
        months = self._rows.shelves()
        long_games = set(_LONG_GAME.findall(_joined(months.values())))
        waiting = list(_parsed(row for row in long_games if row.startswith(kind, _KIND_AT)))
        for name, text in reversed(list(months.items())):
            of_kind = (row for row in text.split("\n") if row.startswith(kind, _KIND_AT))
            rows = (row for row in of_kind if row not in long_games)
            waiting = sorted([*_parsed(rows), *waiting], key=in_order)
            # Every game of an earlier month ended before these, but for the long ones.
            month = name.partition(".")[2]
            while waiting and month_of(max(0, waiting[-1].ended - _SHORT_SPAN)) >= month:
                yield waiting.pop()
        yield from sorted(waiting, key=in_order, reverse=True)

    def of_game(self, game: Save | Result) -> Result | None:
        found = self._rows.get(game.id, month_of(game.started))
        return found._replace(id=game.id) if found else None

    def has_ended(self, save: Save) -> bool:
        return self.of_game(save) is not None or save.id in self.deleted

    def has_twin_that_ended(self, save: Save) -> bool:
        """Twins are one game that went two ways, in two tabs or on two devices."""
        game = save.game
        kind = f" {kind_field(save.mode, game.start.rules)},{base36(game.number or 0)},"
        rows = (row for row in self._rows.shelf(month_of(save.started)).split("\n") if kind in row)
        return any(result.started == save.started for result in _parsed(rows))

    def of_mode(self, mode: Mode) -> Iterator[Result]:
        return _parsed(re.findall(rf"\n(.{{8}} {mode.letter},.*)", self.text()))

    def of_day(self, day: date) -> Iterator[Result]:
        written = f",{str(day).replace('-', '')},"
        text = _joined(self._rows.shelves(written).values())
        return _parsed(re.findall(rf"\n(.{{8}} .,..,\w+{written}.*)", text))

    def kinds(self) -> list[tuple[Mode, Rules]]:
        """Return each mode and rules that has a result."""
        found = set(re.findall(r"\n.{8} (.,[fb][0-4]),", self.text()))
        known = (kind for kind in found if kind[0] in MODE_LETTERS)
        return [(MODE_LETTERS[kind[0]], parse_rules(kind[2:])) for kind in known]

    def text(self) -> str:
        """Return all the rows, each after a line break, its id and a space."""
        return _joined(self._rows.shelves().values())


def _parsed(rows: Iterable[str]) -> Iterator[Result]:
    return filter(None, map(parse_result, rows))


def _joined(months: Iterable[str]) -> str:
    return "\n".join(["", *months])
