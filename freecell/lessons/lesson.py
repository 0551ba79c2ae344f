"""What a lesson is made of. It speaks of cards, not places, so any cell or empty column will do."""

from enum import Enum
from typing import NamedTuple

from freecell.engine.cards import Card, label
from freecell.engine.game import Action, action_for
from freecell.engine.position import CELLS, COLUMNS, HOME, Place, Position
from freecell.engine.rules import Move, refusal
from freecell.language import _

NEVER = 52  # for `Lesson.autoplay_from`
_SPARE_MOVES = 3  # over the target, for two stars


class Sentence(NamedTuple):
    message: str  # deferred, with a named field for each card
    cards: tuple[tuple[str, Card], ...] = ()

    def text(self) -> str:
        """Return the finished sentence, in the player's language."""
        return _(self.message).format_map({field: label(card) for field, card in self.cards})


class To(Enum):
    HOME = "home"
    CELL = "cell"
    EMPTY_COLUMN = "column"


class Play(NamedTuple):
    """A card, with any run that lies on it, and the card or the kind of place that it goes to."""

    card: Card
    to: Card | To

    def move(self, position: Position) -> Move | None:
        """Return this as a move in a position, or None if it cannot be made there."""
        source, place = position.place_of(self.card), self._place(position)
        if source == HOME or place is None:
            return None
        move = Move(source, place, len(position.cards_from(self.card)))
        return None if refusal(position, move) else move

    def _place(self, position: Position) -> Place | None:
        if self.to is To.HOME:
            return HOME
        if isinstance(self.to, To):
            return next(iter(position.empty(CELLS if self.to is To.CELL else COLUMNS)), None)
        place = position.place_of(self.to)
        return place if place in COLUMNS and position.pile(place)[-1] == self.to else None


class Goal(NamedTuple):
    """It is met when all of its parts hold at once."""

    sentence: Sentence
    home: tuple[Card, ...] = ()
    one_home: tuple[Card, ...] = ()  # any one of these will do
    run: tuple[Card, ...] = ()  # each lies on the one before it
    free_cells: int = 0
    empty_columns: int = 0

    def is_met(self, position: Position) -> bool:
        return (
            all(position.place_of(card) == HOME for card in self.home)
            and (not self.one_home or HOME in map(position.place_of, self.one_home))
            and (not self.run or any(bytes(self.run) in bytes(each) for each in position.columns))
            and position.cells.count(None) >= self.free_cells
            and position.columns.count(()) >= self.empty_columns
        )


class Step(NamedTuple):
    play: Play
    sentence: Sentence


class Trap(NamedTuple):
    """A tempting wrong move, and what comes of it."""

    play: Play
    sequel: tuple[Play, ...]  # ends with no move left if it `loses`, or else at the goal, late
    lit: tuple[Card, ...]
    sentence: Sentence  # about the position that the wrong move leaves
    loses: bool  # the game; if not, it only puts the target out of reach
    after: int = 0  # steps of the solution


class Lesson(NamedTuple):
    id: str  # stored with the player's stars, so it never changes
    title: Sentence
    position: Position
    goal: Goal
    target: int  # the fewest single-card moves that meet the goal
    steps: tuple[Step, ...]
    moral: Sentence
    traps: tuple[Trap, ...] = ()
    is_guided: bool = False  # its steps are lit unasked; if not, they are its hints
    autoplay_from: int = NEVER  # cards home

    def has_autoplay(self, position: Position) -> bool:
        """Return whether safe cards go home after a move that is made in this position."""
        return position.cards_home >= self.autoplay_from

    def action(self, position: Position, move: Move) -> Action:
        return action_for(position, move, autoplay=self.has_autoplay(position))

    def stars(self, moves: int) -> int:
        """Return the stars, 1 to 3, for meeting the goal in that many moves."""
        return 1 + (moves <= self.target + _SPARE_MOVES) + (moves <= self.target)
