"""The solver's three answers."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from freecell.engine.rules import Move

__all__ = ["Unknown", "Unwinnable", "Winnable"]

Line: TypeAlias = tuple[Move, ...]  # single-card moves, with every foundation move


@dataclass(frozen=True)
class Winnable:
    """The engine has replayed `line` to a win. `shortest` is a proof that none is shorter."""

    line: Line
    shortest: bool = False


@dataclass(frozen=True)
class Unwinnable:
    """Every position within reach was tried."""


@dataclass(frozen=True)
class Unknown:
    """Nothing is proved, so this must never be shown as lost."""


Verdict: TypeAlias = Winnable | Unwinnable | Unknown

_Answer = TypeVar("_Answer")

# A search that its caller paces. It yields None every few milliseconds, so that the caller can
# stop it, and between those its answers, each better than the last.
Paced: TypeAlias = Iterator[_Answer | None]
# A part of one. It only pauses, and returns its answer to `yield from`.
Pausing: TypeAlias = Generator[None, None, _Answer]
