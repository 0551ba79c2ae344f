"""Finds the moves in a text: our notation, players' catalogues, fc-solve's and Patsolve's."""

import re
from collections.abc import Iterator
from itertools import chain

from freecell.engine.errors import BadInputError, quoted
from freecell.engine.position import CELLS, COLUMNS, HOME
from freecell.engine.reading.spellings import RANK_FIRST, SUIT_FIRST
from freecell.engine.reading.written_moves import (
    TO_CELL,
    TO_EMPTY_COLUMN,
    TO_HOME,
    CardMove,
    Written,
    WrittenMove,
)
from freecell.language import _

_WORD = re.compile(r"""[^\s,;"'`\[\]]+""")
_MOVE = re.compile(r"([1-8a-dh])([1-8a-dhf])(?:v([1-9a-d]))?")
_MOVE_NUMBER = re.compile(r"\d+[.:)]")
_LABEL = re.compile(r"^\s*+(moves?|solution)\s*+:", re.IGNORECASE)
_REMARK = re.compile(
    r"\s*+(#|//|[-=]{3}|this game is|this scan|total number of states|a winner|\d++ moves\.)",
    re.IGNORECASE,
)
_FC_SOLVE = re.compile(
    r"\s*+move (?:a card|(?P<cards>[1-9]\d?) cards) from (?P<source>stack [0-7]|freecell [0-3])"
    r" to (?P<to>stack [0-7]|freecell [0-3]|the foundations)\b"
)
_FC_SOLVE_PLACES = (
    {f"stack {index}": place for index, place in enumerate(COLUMNS)}
    | {f"freecell {index}": place for index, place in enumerate(CELLS)}
    | {"the foundations": HOME}
)
_PATSOLVE = re.compile(
    r"""[\s"']*+(?:\d++[.:)]\s*+)?(?P<card>\S{2,3})\s++(?P<to>(?:to|out)\b[^#]*)""", re.IGNORECASE
)


def moves_in(lines: list[str], skipped: int = 0) -> Iterator[Written]:
    """Yield the moves after the skipped lines, or raise `BadInputError` naming a line and word."""
    title, has_moves = None, False
    for number, line in _move_lines(lines):
        if number <= skipped or _REMARK.match(line):
            continue
        if sentence := _fc_solves(line, number) or _patsolves(line, number):
            has_moves = True
            yield sentence
            continue
        line = _LABEL.sub("", line).partition("#")[0]
        if not has_moves and (word := _title_word(line)):
            title = title or _not_a_move(word, number)
            continue
        for move in _notation(line, number):
            has_moves = True
            yield move
    if title and not has_moves:
        raise title


def could_be_moves(line: str) -> bool:
    """Return whether a line has only moves. Cards such as `5H 2C` can be moves too."""
    words = _words_but_numbers(line)
    return bool(words) and all(_MOVE.fullmatch(word.lower()) for word in words)


def must_be_moves(line: str) -> bool:
    """Return whether a line has moves, and cannot be part of a board."""
    sentence = _PATSOLVE.match(line)
    if _FC_SOLVE.match(line.lower()) or (sentence and sentence["card"].upper() in RANK_FIRST):
        return True
    if not could_be_moves(line):
        return False
    # `aa bb cc dd` names the cells.
    words = (word.upper() for word in _words_but_numbers(line) if word[0] != word[1])
    return bool(_LABEL.match(line)) or any(
        word not in RANK_FIRST and word not in SUIT_FIRST for word in words
    )


def _words_but_numbers(line: str) -> list[str]:
    words = _WORD.findall(_LABEL.sub("", line).partition("#")[0])
    return [word for word in words if not _MOVE_NUMBER.fullmatch(word)]


def _move_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """When fc-solve prints a board after each move, it starts each move's line with "Move"."""

    def is_marked(line: str) -> bool:
        return line[:5].lower() in ("move ", "move:")

    has_boards = any(line.startswith("=====") for line in lines) and any(map(is_marked, lines))
    numbered = enumerate(lines, 1)
    return ((at, line) for at, line in numbered if line and (is_marked(line) or not has_boards))


def _title_word(line: str) -> str | None:
    """Tell `Deal 24`, whose number looks like a move, from moves with a slip among them."""
    words = (found[0] for found in _WORD.finditer(line))
    first = next(words, "")
    if not re.match(r"[^\W\d]{3}", first):
        return None
    lead_of_moves = sum(
        1 if _MOVE.fullmatch(word.lower()) else -1 for word in chain([first], words)
    )
    return first if lead_of_moves <= 0 else None


def _notation(line: str, number: int) -> Iterator[WrittenMove]:
    for found in _WORD.finditer(line):
        if move := _MOVE.fullmatch(found[0].lower()):
            source, to, count = move.groups()
            cards = int(count, 16) if count else None
            yield WrittenMove(source, HOME if to == "f" else to, cards, number)
        elif not _MOVE_NUMBER.fullmatch(found[0]):
            raise _not_a_move(found[0], number)


def _fc_solves(line: str, number: int) -> WrittenMove | None:
    if not (sentence := _FC_SOLVE.match(line.lower())):
        return None
    source, to = (_FC_SOLVE_PLACES[place] for place in sentence.group("source", "to"))
    return WrittenMove(source, to, int(sentence["cards"] or 1), number)


def _patsolves(line: str, number: int) -> CardMove | None:
    sentence = _PATSOLVE.match(line)
    if not sentence or (card := RANK_FIRST.get(sentence["card"].upper())) is None:
        return None
    words = " ".join(_WORD.findall(sentence["to"]))
    if words.lower() in (TO_CELL, TO_EMPTY_COLUMN, TO_HOME):
        return CardMove(card, words.lower(), number)
    if (base := RANK_FIRST.get(words.upper().removeprefix("TO "))) is not None:
        return CardMove(card, base, number)
    raise BadInputError(
        _("Line {line}: expected a card, 'temp' or 'empty pile' to move to, got {word}.").format(
            line=number, word=quoted(words.partition(" ")[2] or words)
        )
    )


def _not_a_move(word: str, line: int) -> BadInputError:
    return BadInputError(
        _("Line {line}: expected a move such as '5a', got {word}.").format(
            line=line, word=quoted(word)
        )
    )
