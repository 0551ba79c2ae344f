"""One player's side of a duel, and the rules that compare two sides.

A side only ever grows, and never changes once it has ended. The result depends on nothing but the
two ended sides, so two screens that hold both must agree, in whatever order the news came.
"""

from enum import StrEnum
from typing import NamedTuple

from freecell.documents import checked, items
from freecell.engine.errors import BadInputError
from freecell.engine.lines import move_count, parse_line, replay_line
from freecell.engine.outcomes import Outcome
from freecell.engine.position import Position
from freecell.engine.rules import Move
from freecell.engine.stuck import stuck

TIME_LIMIT = 480_000  # milliseconds
MOST_MOVES = 1200  # as many as fit in one encrypted event


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"  # all 52 are home
    STUCK = "stuck"
    OUT_OF_TIME = "out of time"
    STOPPED = "stopped"  # playing on could change nothing
    RESIGNED = "resigned"
    ABSENT = "absent"  # never heard the other player, and gave up before the start


class Grounds(StrEnum):
    RESIGNATION = "resignation"
    FIRST_HOME = "first home"
    MORE_CARDS = "more cards"
    FEWER_MOVES = "fewer moves"
    LEVEL = "level"


class Figures(NamedTuple):
    """All that a side is judged by."""

    cards_home: int
    move_count: int
    status: Status
    milliseconds: int


class Side(NamedTuple):
    position: Position
    line: str = ""
    status: Status = Status.PLAYING
    milliseconds: int = 0  # on the player's own clock, at the last move or the end

    @property
    def cards_home(self) -> int:
        return self.position.cards_home

    @property
    def move_count(self) -> int:
        return move_count(self.line)

    @property
    def has_ended(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def figures(self) -> Figures:
        return Figures(self.cards_home, self.move_count, self.status, self.milliseconds)

    def moves(self) -> tuple[Move, ...]:
        return parse_line(self.line)

    def claim(self) -> list[object]:
        """Return what to send or store. `advanced` reads it."""
        return [self.line, self.status, self.milliseconds]


def advanced(side: Side, claim: object) -> Side:
    """Return the side after a claim, or raise `BadInputError` if the claim is old or false."""
    line, status, milliseconds = items(claim, 3)
    line, milliseconds = checked(line, str), checked(milliseconds, int)
    if claim == side.claim():
        return side
    if side.has_ended or not line.startswith(side.line) or milliseconds < side.milliseconds:
        raise BadInputError("It takes something back.")
    if status not in list(Status) or milliseconds > TIME_LIMIT or move_count(line) > MOST_MOVES:
        raise BadInputError("It is outside the rules of a duel.")
    position = replay_line(side.position, line[len(side.line) :])
    if (
        position.is_won != (status == Status.FINISHED)
        or (status == Status.STUCK and not stuck(position))
        or (status == Status.ABSENT and line)
    ):
        raise BadInputError("Its moves do not bear it out.")
    return Side(position, line, Status(status), milliseconds)


def at_time(side: Side, other: Side, milliseconds: int) -> Side:
    """Return the side, ended if the clock or the other side's end leaves it nothing to play for."""
    if side.has_ended:
        return side
    if other.status is Status.FINISHED:
        is_decided = milliseconds > other.milliseconds
    else:
        has_withdrawn = other.status in (Status.RESIGNED, Status.ABSENT)
        is_decided = has_withdrawn or (other.has_ended and side.cards_home > other.cards_home)
    if is_decided:
        return side._replace(status=Status.STOPPED, milliseconds=min(milliseconds, TIME_LIMIT))
    if milliseconds >= TIME_LIMIT:
        return side._replace(status=Status.OUT_OF_TIME, milliseconds=TIME_LIMIT)
    return side


def judge(mine: Side | Figures, theirs: Side | Figures) -> tuple[Outcome, Grounds]:
    for reason, my_merit in _merits(mine).items():
        if my_merit != (their_merit := _merits(theirs)[reason]):
            return Outcome.WON if my_merit > their_merit else Outcome.LOST, reason
    return Outcome.DRAW, Grounds.LEVEL


def _merits(side: Side | Figures) -> dict[Grounds, int]:
    """In the order that they count. More is better."""
    never = TIME_LIMIT + 1
    return {
        Grounds.RESIGNATION: side.milliseconds if side.status is Status.RESIGNED else never,
        Grounds.FIRST_HOME: -(side.milliseconds if side.status is Status.FINISHED else never),
        Grounds.MORE_CARDS: side.cards_home,
        Grounds.FEWER_MOVES: -side.move_count,
    }
