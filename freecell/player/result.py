"""What a finished game leaves behind, and the short row that it is stored as."""

import re
import time
from datetime import date
from typing import NamedTuple

from freecell.engine.errors import BadInputError
from freecell.engine.notation import format_rules, parse_rules
from freecell.engine.outcomes import Outcome
from freecell.engine.position import Rules
from freecell.player.daily import closes_at, parse_date
from freecell.player.modes import DAILY, MODES, Mode
from freecell.player.save import ID_PATTERN, LAST_TIME, Save
from freecell.store.collection import Collection, Urgency
from freecell.store.kinds import base36, ever

MODE_LETTERS = {mode.letter: mode for mode in MODES}
OUTCOME_LETTERS = {outcome[0]: outcome for outcome in Outcome}
ASSISTED = "a"
NUMBER = "[0-9a-z]{1,9}"
EXTRAS = "(?:,[a-z][0-9a-z]*)*"  # fields that only some rows have, each named by its first letter
CERTAIN = 9999  # of a duel whose two sides have both ended

_KIND = f"([{''.join(MODE_LETTERS)}]),([fb][0-4])"
_DEAL_AND_DATE = f"({NUMBER}),((?:[0-9]{{8}})?)"
_SCORE = rf"({NUMBER}),({NUMBER}),([wld])({ASSISTED}?),({NUMBER}),({NUMBER}),({NUMBER})"
# The closing full stop tells a whole row from one that was cut short.
_ROW = re.compile(rf"({ID_PATTERN}) {_KIND},{_DEAL_AND_DATE},{_SCORE}({EXTRAS})\.")
_START = re.compile(rf"\S* [^,]*,[^,]*,[^,]*,[^,]*,({NUMBER}),")
_RIVAL, _CERTAINTY, _FIRST_PAR, _NO_UNDO, GRADE = _KNOWN = "r", "c", "p", "n", "g"


class Result(NamedTuple):
    id: str
    mode: Mode
    rules: Rules
    deal: int  # 0 for a custom layout
    day: date | None  # of a Daily
    started: int  # Unix seconds
    ended: int
    outcome: Outcome
    assisted: bool
    moves: int
    seconds: int  # time played
    par: int = 0  # 0 while it is not known
    first_par: int = 0  # what par was before a shorter win was found, or 0 if it has not fallen
    rival: int = 0  # the count that a challenge asked the player to beat
    without_undo: bool = False  # known only of wins since release 1.2
    grade: int = 0  # from 1 for easy; 0 if it is not known, or is in the shipped table
    certainty: int = 0  # of a duel: it grows with what has been heard from the opponent
    unknown: frozenset[str] = frozenset()  # fields that a later release wrote

    @property
    def is_won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def star_par(self) -> int:
        """The par that is the same on every device, and that never falls."""
        return max(self.par, self.first_par)

    def with_pars(self, *pars: int) -> "Result":
        known = [*filter(None, (self.par, self.first_par, *pars))]
        least, greatest = min(known, default=0), max(known, default=0)
        return self._replace(par=least, first_par=greatest if greatest > least else 0)

    @property
    def is_late(self) -> bool:
        """Whether it is a Daily that ended after its date had closed."""
        return self.day is not None and self.ended >= closes_at(self.day)

    @property
    def flaws(self) -> tuple[bool, bool]:
        return self.assisted, self.is_late

    @property
    def is_clean_win(self) -> bool:
        """Whether it was won in time and without help, as a streak and a ranking require."""
        return self.is_won and not any(self.flaws)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the opponent's last moves may yet change it. A resignation is plain enough."""
        return 0 < self.certainty < CERTAIN - 1


def result_of(save: Save, outcome: Outcome, moves: int, now: int) -> Result:
    game = save.game
    return Result(
        id=save.id,
        mode=save.mode,
        rules=game.start.rules,
        deal=game.number or 0,
        day=save.day,
        started=save.started,
        ended=max(now, save.started),
        outcome=outcome,
        assisted=save.assisted,
        moves=moves,
        seconds=save.milliseconds // 1000,
        rival=len(save.rival),
        without_undo=save.without_undo and outcome is Outcome.WON and save.mode.can_undo,
    )


def better(first: Result, second: Result) -> Result:
    """Return the one result of a game that was recorded twice."""

    def standing(result: Result) -> tuple[object, ...]:
        bare = format_result(
            result._replace(par=0, first_par=0, rival=0, grade=0, unknown=frozenset())
        )
        return -result.certainty, not result.is_won, result.flaws, result.moves, result.ended, bare

    pars = first.par, first.first_par, second.par, second.first_par
    return (
        min(first, second, key=standing)
        .with_pars(*pars)
        ._replace(
            rival=max(first.rival, second.rival),
            grade=max(first.grade, second.grade),
            unknown=first.unknown | second.unknown,
        )
    )


def in_order(result: Result) -> tuple[int, int, str]:
    """Sort by this for the order in which games ended, which is the same on every device."""
    return result.ended, result.started, result.id


def kind_field(mode: Mode, rules: Rules) -> str:
    """Return what follows the id in the rows of one kind of game."""
    return f"{mode.letter},{format_rules(rules)}"


def month_of(started: int) -> str:
    return time.strftime("%Y-%m", time.gmtime(min(started, LAST_TIME)))


def format_result(result: Result) -> str:
    """Return its row, without its id."""
    extras = {
        _RIVAL: result.rival,
        _CERTAINTY: result.certainty,
        _FIRST_PAR: result.first_par,
        _NO_UNDO: int(result.without_undo),
        GRADE: result.grade,
    }
    fields = (
        kind_field(result.mode, result.rules),
        base36(result.deal),
        str(result.day or "").replace("-", ""),
        base36(result.started),
        base36(result.ended - result.started),
        result.outcome[0] + ASSISTED * result.assisted,
        *map(base36, (result.moves, result.seconds, result.par)),
        *(letter + base36(number) for letter, number in extras.items() if number),
        *sorted(result.unknown),
    )
    return ",".join(fields) + "."


def parse_result(row: str) -> Result | None:
    """Read an id, a space and a row. Return None if it is damaged, or a newer release's."""
    if not (match := _ROW.fullmatch(row)):
        return None
    id, letter, rules, deal, day, start, span, outcome, assisted, *figures = match.groups()
    mode, started = MODE_LETTERS[letter], int(start, 36)
    if (ended := started + int(span, 36)) > LAST_TIME or bool(day) != mode.has_date:
        return None
    try:
        played_on = parse_date(f"{day[:4]}-{day[4:6]}-{day[6:]}") if day else None
    except BadInputError:
        return None
    moves, seconds, par, extras = figures
    result = Result(
        id,
        mode,
        parse_rules(rules),
        int(deal, 36),
        played_on,
        started,
        ended,
        OUTCOME_LETTERS[outcome],
        bool(assisted),
        int(moves, 36),
        int(seconds, 36),
        int(par, 36),
    )
    return _with_extras(result, extras.split(",")[1:]) if extras else result


def _with_extras(result: Result, extras: list[str]) -> Result:
    def number(letter: str) -> int:
        return max((int(each[1:9] or "0", 36) for each in extras if each[0] == letter), default=0)

    unknown = frozenset(each for each in extras if each[0] not in _KNOWN)
    known = result._replace(rival=number(_RIVAL), certainty=number(_CERTAINTY), unknown=unknown)
    return known.with_pars(number(_FIRST_PAR))._replace(
        without_undo=number(_NO_UNDO) > 0, grade=number(GRADE)
    )


def _parse_row(text: str) -> Result:
    """The id is the record's key, so it is no part of the value."""
    if not (result := parse_result(f"00000000 {text}")):
        raise ValueError(text)
    return result


def _started(line: str) -> int:
    found = _START.match(line)
    return int(found[1], 36) if found else 0


DELETED = ever("deleted")  # the ids of results
RESULTS = Collection(
    "results",
    _parse_row,
    format_result,
    better,
    shelf=lambda line: month_of(_started(line)),
    unless=DELETED,
    age=_started,
    # The streak is made of the Dailies.
    urgency=lambda line: Urgency.FIRST if line[8:11] == f" {DAILY.letter}," else Urgency.LATER,
)
