"""The best wins known in one game. Par, hints, the solution and the review all read and feed them.

The page keeps them, since the worker may be ended at any time. This imports no search.
"""

from collections.abc import Iterable, Set
from typing import NamedTuple

from freecell.engine.autoplay import safe_moves
from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.engine.rules import play
from freecell.solver.steps import CardStep, moves_for, plan_of, step_for
from freecell.solver.verdicts import Line

FULL_EFFORT = 4  # the number of searches after which a position is left alone
PROVED = FULL_EFFORT + 1  # the effort of a line that no search could shorten
MOST_LINES = 48


class KnownLine(NamedTuple):
    """A plan, in a form that is cheap to send and to look positions up in."""

    cards: bytes  # of each step
    onto: bytes
    keys: tuple[bytes, ...]  # of every position on the way, from the first to the won one
    effort: int = 0  # how many searches from the first position have been run to their ends

    @property
    def length(self) -> int:
        return len(self.cards)

    @property
    def steps(self) -> list[CardStep]:
        return list(map(CardStep, self.cards, self.onto))

    def moves(self, first: Position) -> Line:
        """Return the moves from the first position, whichever cells and columns it has used."""
        return moves_for(first, self.steps)

    def from_position(self, position: Position) -> "KnownLine | None":
        """Return the rest, from a position on the way or one that safe moves bring onto it."""
        return _shortest(position, [self], frozenset())


def known_line(position: Position, line: Line, effort: int = 0) -> KnownLine:
    """Prepare a winning line. It may come out shorter."""
    steps, steps_to = plan_of(position, line)
    cards, onto = bytes(step.card for step in steps), bytes(step.onto for step in steps)
    return KnownLine(cards, onto, tuple(steps_to), effort)


def prepared(position: Position, line: Line | KnownLine) -> KnownLine:
    """Preparing a line is slow, so the coach does it once and passes the result around."""
    return line if isinstance(line, KnownLine) else known_line(position, line)


class BestLines:
    def __init__(self, start: Position, par_line: Line | None = None) -> None:
        """`par_line` is what `par_line()` once gave, when par was settled."""
        self.start = start
        self._lines = [] if par_line is None else [known_line(start, par_line, FULL_EFFORT)]

    @property
    def par(self) -> int | None:
        """The length of the shortest win known from the start. It never rises."""
        line = self.best(self.start)
        return line.length if line else None

    def par_line(self) -> Line | None:
        return self.best_moves(self.start)

    def is_settled(self, position: Position) -> bool:
        """Return whether thinking about a position has nothing left to try."""
        line = self.best(position)
        return line is not None and line.effort >= FULL_EFFORT

    def known(self) -> tuple[KnownLine, ...]:
        return tuple(self._lines)

    def best(self, position: Position, avoiding: Set[bytes] = frozenset()) -> KnownLine | None:
        return best_of(self._lines, position, avoiding)

    def best_moves(self, position: Position) -> Line | None:
        line = self.best(position)
        return line.moves(position) if line else None

    def offer(self, *lines: KnownLine) -> bool:
        """Keep lines, and return whether par has fallen or has just been settled."""
        before = self.par, self.is_settled(self.start)
        for line in lines:
            self._lines = [each for each in self._lines if not _supersedes(line, each)] + [line]
        if len(self._lines) > MOST_LINES:
            par_line = self.best(self.start)
            self._lines = [*filter(None, [par_line]), *self._lines[1 - MOST_LINES :]]
        return before != (self.par, self.is_settled(self.start))

    def offer_played(self, game: Game) -> bool:
        """Do the same with a game's moves and the best win from there, if they beat par."""
        par, rest = self.par, self.best(game.position)
        if par is None or rest is None or game.move_count + rest.length >= par:
            return False
        return self.offer(known_line(self.start, (*game.moves(), *rest.moves(game.position))))


def best_of(
    lines: Iterable[KnownLine], position: Position, avoiding: Set[bytes] = frozenset()
) -> KnownLine | None:
    """Return the shortest win that the lines know from a position, with the effort made there.

    It comes to none of the positions whose keys are in `avoiding`, unless every one does.
    """
    lines, key = list(lines), position.key()
    best = _shortest(position, lines, avoiding) or _shortest(position, lines, frozenset())
    effort = max((_effort_at(key, line) for line in lines), default=0)
    return best and best._replace(effort=effort)


def _effort_at(key: bytes, line: KnownLine) -> int:
    # What is left of a shortest win is a shortest win.
    searched = line.keys if line.effort == PROVED else line.keys[:1]
    return line.effort if key in searched else 0


def _shortest(
    position: Position, lines: Iterable[KnownLine], avoiding: Set[bytes]
) -> KnownLine | None:
    cards, onto, keys = bytearray(), bytearray(), []
    for move in list(safe_moves(position)):
        step = step_for(position, move)
        cards.append(step.card)
        onto.append(step.onto)
        keys.append(position.key())
        position = play(position, move)
    key = position.key()
    places = [(line, line.keys.index(key)) for line in lines if key in line.keys]
    places = [(line, at) for line, at in places if avoiding.isdisjoint(line.keys[at + 1 :])]
    if not places:
        return None
    # The oldest of equals, so that advice changes only for the better.
    line, at = min(places, key=lambda place: place[0].length - place[1])
    return KnownLine(
        bytes(cards + line.cards[at:]), bytes(onto + line.onto[at:]), (*keys, *line.keys[at:])
    )


def _supersedes(new: KnownLine, old: KnownLine) -> bool:
    """Return whether the old line is an end of the new one, and records no effort of its own."""
    at = new.length - old.length
    is_end = at >= 0 and new.keys[at] == old.keys[0] and new.keys[at:] == old.keys
    return is_end and old.effort <= (0 if at else new.effort)
