"""What finished games leave behind: one short row each, in one key for each month."""

import re
import time
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import repeat
from operator import add
from typing import NamedTuple, TypeVar

from freecell.engine.errors import BadInputError
from freecell.engine.notation import format_rules, parse_rules
from freecell.engine.position import Rules
from freecell.player.daily import closes_at, parse_date
from freecell.player.save import DIGITS, ID_PATTERN, LAST_TIME, Mode, Save
from freecell.player.storage import Storage

_MONTH = "results."
_MODES = {Mode.SOLO: "s", Mode.DAILY: "d", Mode.DUEL: "v", Mode.COMPUTER: "c"}
_MODE_LETTERS = {letter: mode for mode, letter in _MODES.items()}
_NUMBER = "[0-9a-z]{1,9}"
_DEAL_AND_DATE = f"({_NUMBER}),((?:[0-9]{{8}})?)"
# The closing full stop tells a whole row from one that was cut short.
_SCORE = rf"({_NUMBER}),({_NUMBER}),([wld])(a?),({_NUMBER}),({_NUMBER}),({_NUMBER})\."
_ROW = re.compile(rf"1,({ID_PATTERN}),([sdvc]),([fb][0-4]),{_DEAL_AND_DATE},{_SCORE}")
WON, LOST, DRAWN = "w", "l", "d"
ASSISTED = "a"

_Item = TypeVar("_Item")


class Result(NamedTuple):
    id: str
    mode: Mode
    rules: Rules
    deal: int  # 0 for a custom layout
    date: str  # of a Daily, as 2027-03-14
    started: int  # Unix seconds
    ended: int
    outcome: str
    assisted: bool
    moves: int
    seconds: int  # time played
    par: int = 0  # 0 while it is not known


class Scores(NamedTuple):
    """What statistics are made of. Each list has an item for each game, in the order of ending."""

    ended: list[int]
    outcomes: list[str]  # with an `a` after it if the game was assisted
    moves: list[int]
    seconds: list[int]
    pars: list[int]


def result_of(save: Save, outcome: str, moves: int, now: int) -> Result:
    game = save.game
    return Result(
        id=save.id,
        mode=save.mode,
        rules=game.start.rules,
        deal=game.number or 0,
        date=save.date,
        started=save.started,
        ended=max(now, save.started),
        outcome=outcome,
        assisted=save.assisted,
        moves=moves,
        seconds=save.milliseconds // 1000,
    )


def is_late(result: Result) -> bool:
    """Return whether a Daily ended after its date had closed."""
    return bool(result.date) and result.ended >= closes_at(date.fromisoformat(result.date))


def merged(first: Result, second: Result) -> Result:
    """Return the one result of a game recorded twice, whichever order the two come in."""

    def standing(result: Result) -> tuple[object, ...]:
        flaws = result.outcome != WON, result.assisted, is_late(result)
        return (*flaws, result.moves, result.ended, result)

    return min(first, second, key=standing)._replace(par=max(first.par, second.par))


def format_result(result: Result) -> str:
    fields = (
        "1",
        result.id,
        _MODES[result.mode],
        format_rules(result.rules),
        _base36(result.deal),
        result.date.replace("-", ""),
        _base36(result.started),
        _base36(result.ended - result.started),
        result.outcome + ASSISTED * result.assisted,
        *map(_base36, (result.moves, result.seconds, result.par)),
    )
    return ",".join(fields) + "."


def parse_result(row: str) -> Result | None:
    """Return None for a row that is damaged, or that a newer release wrote."""
    if not (match := _ROW.fullmatch(row)):
        return None
    id, mode, rules, deal, day, start, span, outcome, assisted, moves, seconds, par = match.groups()
    started = int(start, 36)
    if (ended := started + int(span, 36)) > LAST_TIME or bool(day) != (mode == "d"):
        return None
    try:
        day = day and str(parse_date(f"{day[:4]}-{day[4:6]}-{day[6:]}"))
    except BadInputError:
        return None
    return Result(
        id,
        _MODE_LETTERS[mode],
        parse_rules(rules),
        int(deal, 36),
        day,
        started,
        ended,
        outcome,
        bool(assisted),
        int(moves, 36),
        int(seconds, 36),
        int(par, 36),
    )


def _base36(number: int) -> str:
    rest, digit = divmod(number, 36)
    return (_base36(rest) if rest else "") + DIGITS[digit]


class Results:
    """Rows are read afresh for each change, so two tabs add to one list; rows that cannot
    be read are carried along untouched."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def add(self, results: Iterable[Result]) -> list[Result]:
        """Store results, merging each with any other of the same game. Return them as stored."""
        months: dict[str, list[Result]] = {}
        for result in results:
            months.setdefault(_month_key(result.started), []).append(result)
        return [kept for key, new in months.items() for kept in self._add_to_month(key, new)]

    def __iter__(self) -> Iterator[Result]:
        return filter(None, map(parse_result, self._text().splitlines()))

    def count(self) -> int:
        return len(_ROW.findall(self._text()))

    def newest_first(self) -> Iterator[Result]:
        """Go back a month at a time, reading only as far as the caller does."""
        for key in reversed(self._storage.starting_with(_MONTH)):
            month = filter(None, map(parse_result, self._rows(key)))
            yield from sorted(month, key=lambda result: result.ended, reverse=True)

    def of_save(self, save: Save) -> Result | None:
        rows = (row for row in self._rows(_month_key(save.started)) if row[2:10] == save.id)
        return next(filter(None, map(parse_result, rows)), None)

    def of_mode(self, mode: Mode) -> Iterator[Result]:
        rows = re.findall(rf"\n(1,.{{8}},{_MODES[mode]},.*)", self._text())
        return filter(None, map(parse_result, rows))

    def kinds(self) -> list[tuple[Mode, Rules]]:
        """Return each mode and rules that has a result."""
        found = set(re.findall(r"\n1,.{8},([sdvc],[fb][0-4]),", self._text()))
        return [(_MODE_LETTERS[kind[0]], parse_rules(kind[2:])) for kind in found]

    def scores(self, mode: Mode, rules: Rules) -> Scores:
        """Return how each game of a kind went. It works by columns, to be quick over ten years."""
        kind = rf"\n1,.{{8}},{_MODES[mode]},{format_rules(rules)},{_NUMBER},[0-9]*,"
        rows = re.findall(rf"{kind}({_SCORE.replace('(', '(?:')})", self._text())
        fields = ",".join(rows).replace(".", "").split(",") if rows else []
        started, span, moves, seconds, pars = (
            list(map(int, fields[column::6], repeat(36))) for column in (0, 1, 3, 4, 5)
        )
        ended = list(map(min, map(add, started, span), repeat(LAST_TIME)))
        order = sorted(range(len(rows)), key=ended.__getitem__)

        def ordered(column: list[_Item]) -> list[_Item]:
            return list(map(column.__getitem__, order))

        return Scores(ordered(ended), ordered(fields[2::6]), *map(ordered, (moves, seconds, pars)))

    def _text(self) -> str:
        """Return all the rows, each after a line break."""
        keys = self._storage.starting_with(_MONTH)
        return "".join(f"\n{self._storage.get(key) or ''}" for key in keys)

    def _rows(self, key: str) -> list[str]:
        return (self._storage.get(key) or "").splitlines()

    def _add_to_month(self, key: str, arrivals: list[Result]) -> list[Result]:
        rows, stored = self._rows(key), []
        line_of = {row[2:10]: line for line, row in enumerate(rows)}
        for result in arrivals:
            line = line_of.get(result.id)
            if line is not None and (known := parse_result(rows[line])):
                result = merged(known, result)
                rows[line] = format_result(result)
            else:
                line_of[result.id] = len(rows)
                rows.append(format_result(result))
            stored.append(result)
        self._storage.set(key, "\n".join(rows))
        return stored


def _month_key(started: int) -> str:
    return _MONTH + time.strftime("%Y-%m", time.gmtime(started))
