"""The solver's three answers."""

from dataclasses import dataclass
from typing import TypeAlias

from freecell.engine.rules import Move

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
