"""Finds the player's own way to a lesson's goal, where it is as short as the lesson's."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from freecell.engine.cards import Card, rank, suit
from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move, legal_moves, replay
from freecell.lessons.lesson import Goal, Lesson


def way_on(lesson: Lesson, position: Position, moves: int) -> Move | None:
    """Return the first move of a way that meets the goal within so many single-card moves."""
    too_few = _too_few(lesson)
    key = position.key()
    if moves <= too_few.get(key, -1) or moves < _at_least(lesson.goal, position):
        return None
    for move in _candidates(lesson, position):
        action = lesson.action(position, move)
        after, left = replay(position, action), moves - len(action)
        if left >= 0 and (lesson.goal.is_met(after) or way_on(lesson, after, left)):
            return move
    too_few[key] = moves
    return None


@lru_cache(maxsize=1)
def _too_few(lesson: Lesson) -> dict[bytes, int]:
    """For each position that has been searched, the most moves that were not enough."""
    return {}


def _candidates(lesson: Lesson, position: Position) -> Iterator[Move]:
    """The lesson's own steps come first. Any other run can be moved a card at a time."""
    yield from filter(None, (step.play.move(position) for step in lesson.steps))
    tried = set()
    for move in sorted(legal_moves(position), key=lambda move: move.to != HOME):
        # One empty cell is as good as another, and so is one empty column.
        is_to_space = move.to != HOME and not position.pile(move.to)
        kind = move.source, move.to.isdigit() if is_to_space else move.to
        if kind not in tried:
            tried.add(kind)
            yield move


def _at_least(goal: Goal, position: Position) -> int:
    """Return a number of moves that no way to the goal can beat."""
    return max(
        _to_send_home(position, goal.home),
        min((_to_send_home(position, [card]) for card in goal.one_home), default=0),
        _to_build(position, goal.run),
        sum(sorted(map(len, position.columns))[: goal.empty_columns]),
    )


def _to_send_home(position: Position, cards: Iterable[Card]) -> int:
    """Each card that is due home moves, twice if it covers a lower one of its suit. So does each
    other card that covers one."""
    wanted = list(position.foundations)
    for card in cards:
        wanted[suit(card)] = max(wanted[suit(card)], rank(card))
    moves = sum(wanted) - position.cards_home
    for column in position.columns:
        lowest: dict[int, Card] = {}  # of each suit, among the cards beneath that are due
        for card in column:
            if rank(card) > wanted[suit(card)]:
                moves += bool(lowest)
            elif card > lowest.get(suit(card), card):
                moves += 1
            else:
                lowest[suit(card)] = card
    return moves


def _to_build(position: Position, run: tuple[Card, ...]) -> int:
    """The run's first card that is out of place must move, and every card after it. Those that
    lie on that card now must first get off it."""
    for index, card in enumerate(run[1:], 1):
        if not any(bytes(run[index - 1 : index + 1]) in bytes(each) for each in position.columns):
            is_home = position.place_of(card) == HOME
            return len(run) - index + (0 if is_home else len(position.cards_from(card)) - 1)
    return 0
