"""What the page asks the solver's worker, and what comes back. Both are values, with no words.

This imports no search, so the page can hold a question without paying for the solver.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from freecell.engine.game import Action
from freecell.engine.position import Position
from freecell.engine.rules import Move
from freecell.solver.best_lines import KnownLine
from freecell.solver.grades import Grade
from freecell.solver.habits import Slip
from freecell.solver.losses import Loss
from freecell.solver.reasons import Reason
from freecell.solver.verdicts import Line, Unknown, Unwinnable, Verdict, Winnable

Answer = TypeVar("Answer")


class Question(Generic[Answer]):
    """It gets any number of answers, each better than the last."""


class Remark(NamedTuple):
    action: int  # 1-based
    wasted: int | None  # None for the move that lost the game
    better: Move
    reason: Reason
    line: Line = ()  # wins from the position before the action, beginning as `better` does
    played: bytes = b""  # the key of the position that the action led to


class Findings(NamedTuple):
    """What is settled. Only the sketch changes in a later answer."""

    needed: tuple[int | None, ...]  # the shortest win found at the start and after each action
    first_lost: int | None = None
    remarks: tuple[Remark, ...] = ()  # the gravest first
    loss: Loss | None = None
    lines: tuple[KnownLine, ...] = ()  # with those that were known, they are what `needed` counts
    is_complete: bool = False
    slips: tuple[Slip, ...] = ()  # every costly action that no hint gave
    sketch: tuple[int | None, ...] = ()  # `needed`, as far as the search has got


class Ruling(Enum):
    ACCEPTED = auto()
    NO_BETTER = auto()
    LOSES = auto()
    UNKNOWN = auto()


class Judgement(NamedTuple):
    ruling: Ruling
    line: KnownLine | None = None  # wins after the action, if anything is known to
    wasted: int | None = None  # beside the remark's line


class ExplainedMove(NamedTuple):
    move: Move
    action: Action
    reason: Reason


@dataclass(frozen=True)
class Solve(Question[Verdict]):
    position: Position


@dataclass(frozen=True)
class Think(Question[KnownLine | Unwinnable | Unknown]):
    """Improve on the known lines. From a game's start, this finds its par."""

    position: Position
    known: tuple[KnownLine, ...] = ()
    avoid: frozenset[bytes] = frozenset()  # the keys of positions not to come back to


@dataclass(frozen=True)
class ExplainLoss(Question[Loss]):
    start: Position
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class CheckPlay(Question[Winnable | Loss]):
    """Can the game still be won? If neither is proved, there is no answer."""

    start: Position
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class StudyGame(Question[Findings]):
    start: Position
    actions: tuple[Action, ...]
    known: tuple[KnownLine, ...] = ()
    hinted: frozenset[int] = frozenset()  # 1-based actions, which are not called wasteful
    runs: bool = True
    autoplay: bool = True


@dataclass(frozen=True)
class JudgeMove(Question[Judgement]):
    """Is an action better than the one that a remark is about?"""

    position: Position  # before either
    remark: Remark
    action: Action
    known: tuple[KnownLine, ...] = ()


@dataclass(frozen=True)
class ExplainLine(Question[tuple[ExplainedMove, ...]]):
    position: Position
    line: Line
    runs: bool = True
    autoplay: bool = True


@dataclass(frozen=True)
class GradeDeals(Question[dict[int, Grade]]):
    deals: tuple[int, ...]


@dataclass(frozen=True)
class FindGradedDeal(Question[int]):
    grade: Grade
    first: int  # where to begin, among the deals that can be won


class Request(NamedTuple):
    """Drop whatever is being searched, and take up this question, if there is one."""

    id: int
    question: object = None
    seconds: float | None = None  # the search ends once it has taken so long


class Reply(NamedTuple):
    """One with no answer shows that the worker is alive."""

    id: int
    answer: object = None
    is_last: bool = False
    seconds: float = 0  # spent on the request so far
