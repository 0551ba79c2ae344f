"""What finished games leave behind: one short row each, in one key for each month."""

import re
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from freecell.engine.notation import format_rules, parse_rules
from freecell.engine.position import Rules
from freecell.player.save import DIGITS, ID_PATTERN, LAST_TIME, Mode, Save
from freecell.player.storage import Storage

_MONTH = "results."
_MODES = {Mode.SOLO: "s", Mode.DAILY: "d", Mode.DUEL: "v"}
_MODE_LETTERS = {letter: mode for mode, letter in _MODES.items()}
_NUMBER = "([0-9a-z]{1,9})"
# The closing full stop tells a whole row from one that was cut short.
_ROW = re.compile(
    rf"1,({ID_PATTERN}),([sdv]),([fb][0-4]),{_NUMBER},((?:[0-9]{{8}})?),{_NUMBER},{_NUMBER},"
    rf"([wld])(a?),{_NUMBER},{_NUMBER},{_NUMBER}\."
)
WON, LOST, DRAWN = "w", "l", "d"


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


def merged(first: Result, second: Result) -> Result:
    """Return the one result of a game recorded twice, whichever order the two come in."""

    def standing(result: Result) -> tuple[object, ...]:
        return (result.outcome != WON, result.assisted, result.moves, result.ended, result)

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
        result.outcome + "a" * result.assisted,
        *map(_base36, (result.moves, result.seconds, result.par)),
    )
    return ",".join(fields) + "."


def parse_result(row: str) -> Result | None:
    """Return None for a row that is damaged, or that a newer release wrote."""
    if not (match := _ROW.fullmatch(row)):
        return None
    id, mode, rules, deal, day, start, span, outcome, assisted, moves, seconds, par = match.groups()
    started = int(start, 36)
    if (ended := started + int(span, 36)) > LAST_TIME:
        return None
    return Result(
        id,
        _MODE_LETTERS[mode],
        parse_rules(rules),
        int(deal, 36),
        day and f"{day[:4]}-{day[4:6]}-{day[6:]}",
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

    def add(self, results: Iterable[Result]) -> None:
        """Store results, merging each with any other of the same game."""
        months: dict[str, list[Result]] = {}
        for result in results:
            month = time.strftime("%Y-%m", time.gmtime(result.started))
            months.setdefault(_MONTH + month, []).append(result)
        for key, arrivals in months.items():
            self._add_to_month(key, arrivals)

    def __iter__(self) -> Iterator[Result]:
        for key in self._storage.starting_with(_MONTH):
            yield from filter(None, map(parse_result, self._rows(key)))

    def _rows(self, key: str) -> list[str]:
        return (self._storage.get(key) or "").splitlines()

    def _add_to_month(self, key: str, arrivals: list[Result]) -> None:
        rows = self._rows(key)
        line_of = {row[2:10]: line for line, row in enumerate(rows)}
        for result in arrivals:
            line = line_of.get(result.id)
            if line is not None and (known := parse_result(rows[line])):
                rows[line] = format_result(merged(known, result))
            else:
                line_of[result.id] = len(rows)
                rows.append(format_result(result))
        self._storage.set(key, "\n".join(rows))
