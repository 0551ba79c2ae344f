"""Solutions as people keep them: our notation, fc-solve's output, and players' catalogues."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from freecell.engine.errors import BadInputError, IllegalMoveError, quoted
from freecell.engine.game import Action, action_for
from freecell.engine.position import CELLS, COLUMNS, HOME, Place, Position
from freecell.engine.rules import Move, exposed_run, fitting_cards, replay, run_capacity
from freecell.engine.text import plain_lines

_MOVE = re.compile(r"([1-8a-dh])([1-8a-dh])(?:v([1-9a-d]))?")
_WORD = re.compile(r"""[^\s,;"'`\[\]]+""")
_MOVE_NUMBER = re.compile(r"\d+[.:)]")
_LABEL = re.compile(r"^\s*(moves?|solution)\s*:")
_REMARK = re.compile(r"\s*(#|//|[-=]{3}|this game is|this scan|total number of states)")
_SENTENCE = re.compile(
    r"\s*move (?:a card|(?P<cards>[1-9]\d?) cards) from (?P<source>stack [0-7]|freecell [0-3])"
    r" to (?P<to>stack [0-7]|freecell [0-3]|the foundations)\b"
)
_SENTENCE_PLACES = (
    {f"stack {index}": place for index, place in enumerate(COLUMNS)}
    | {f"freecell {index}": place for index, place in enumerate(CELLS)}
    | {"the foundations": HOME}
)


class WrittenMove(NamedTuple):
    source: Place
    to: Place
    cards: int | None  # None leaves it to the position
    line: int

    def __str__(self) -> str:
        return str(Move(self.source, self.to, self.cards or 1))


def parse_solution(text: str) -> list[WrittenMove]:
    """Read the moves, or raise `BadInputError` naming the line and the word at fault."""
    lines = list(enumerate((line.lower() for line in plain_lines(text)), 1))
    # When fc-solve prints a board after each move, it starts each move's line with "Move".
    if any(line.startswith("=====") for _, line in lines):
        lines = [each for each in lines if each[1].startswith(("move ", "move:"))] or lines
    moves: list[WrittenMove] = []
    title = None
    for number, line in lines:
        if sentence := _SENTENCE.match(line):
            source, to = (_SENTENCE_PLACES[place] for place in sentence.group("source", "to"))
            moves.append(WrittenMove(source, to, int(sentence["cards"] or 1), number))
        elif not _REMARK.match(line):
            words = _WORD.findall(_LABEL.sub("", line).partition("#")[0])
            if moves or not _is_title(words):
                moves += _moves_in(words, number)
            else:
                title = title or _not_a_move(words[0], number)
    if title and not moves:
        raise title
    return moves


def _is_title(words: list[str]) -> bool:
    """Tell `Deal 24`, whose number looks like a move, from moves with a slip among them."""
    if not words or not re.match(r"[^\W\d]{3}", words[0]):
        return False
    return 2 * sum(bool(_MOVE.fullmatch(word)) for word in words) <= len(words)


def _moves_in(words: list[str], line: int) -> Iterator[WrittenMove]:
    for word in words:
        if found := _MOVE.fullmatch(word):
            yield WrittenMove(found[1], found[2], int(found[3], 16) if found[3] else None, line)
        elif not _MOVE_NUMBER.fullmatch(word):
            raise _not_a_move(word, line)


def _not_a_move(word: str, line: int) -> BadInputError:
    return BadInputError(f"Line {line}: expected a move such as '5a', got {quoted(word)}.")


def play_solution(
    position: Position, moves: Iterable[WrittenMove], *, autoplay: bool = False
) -> Iterator[Action]:
    """Yield one action for each written move, or raise `IllegalMoveError` naming it.

    `autoplay` reads them as catalogues mean them: safe cards go home unwritten, and a move
    into an empty column carries as many cards as it can.
    """
    for number, written in enumerate(moves, 1):
        cards = written.cards or _cards_meant(position, written, autoplay)
        try:
            move = Move(written.source, written.to, cards)
            action = action_for(position, move, autoplay=autoplay)
        except IllegalMoveError as error:
            raise IllegalMoveError(
                f"Move {number} ({written}, line {written.line}) is illegal: {error}"
            ) from None
        position = replay(position, action)
        yield action


def _cards_meant(position: Position, move: WrittenMove, autoplay: bool) -> int:
    if move.source not in COLUMNS or move.to not in COLUMNS:
        return 1
    if autoplay and not position.pile(move.to):
        cards = min(len(exposed_run(position, move.source)), run_capacity(position, move.to))
    else:
        cards = fitting_cards(position, move.source, move.to)
    # With none that fit, the rules say why the exposed card cannot go.
    return cards or 1
