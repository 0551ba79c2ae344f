"""What one line of a written board says: which cards, how far along, and under what label."""

import re
from itertools import pairwise
from typing import NamedTuple

from freecell.engine.cards import Card
from freecell.engine.errors import BadInputError, quoted
from freecell.engine.reading.spellings import FOUNDATIONS, Spelling, is_placeholder
from freecell.language import _

WORD = re.compile(r"""[🂡-🃞]|[^\s,;|"'`\[\]>🂡-🃞]+""")
_SEPARATOR = re.compile("[,;|\t]")
_LABEL = re.compile(
    r"""(?P<margin>[\s,;|"'`\[\]>]*+)"""
    r"""(?:(?P<home>FOUND(?:ATION)?S?|HOME)\b(?:[\s"']*+:)?"""
    r"""|(?P<cells>(?:FREE ?)?CELLS?|FC)\b[\s"']*+:"""
    r"""|(?P<column>(?P<named>(?:COL(?:UMN)?|CASCADE|PILE|STACK) *+)?"""
    r"""(?:(?P<index>[1-8])[\s"']*+[:.)]|:)))"""
    r"""["']? ?""",
    re.IGNORECASE,
)
_WIDE_SPACE = re.compile(r"\S(?:  | ?\t)\s*+\S")
_EMPTY_FIELD = re.compile("[,;|\t] *+[,;|\t]")
_COLUMN_NUMBERS = {
    tuple(f"{number:0{digits}}" for number in range(first, first + 8))
    for first in (0, 1)
    for digits in (1, 2)
}


class Token(NamedTuple):
    """A card, or a placeholder such as `--`. Its place is counted from the end of the label."""

    card: Card | None
    word: str  # in upper case
    start: int
    end: int
    field: int  # the commas, tabs or bars before it


class TextLine(NamedTuple):
    number: int
    text: str
    after_label: str
    label: str | None  # "home", "cells" or "column"
    column: int | None  # from 0, if the label has a number
    tokens: tuple[Token, ...]
    foundations: tuple[tuple[int, int], ...]  # suit and rank, from words such as `H-4`
    other_words: tuple[str, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(token.card for token in self.tokens if token.card is not None)

    @property
    def is_heading(self) -> bool:
        return self.label in ("home", "cells") or bool(self.foundations)

    @property
    def is_prose(self) -> bool:
        """Whether it is a title or a remark, not a line of cards with a slip in it."""
        return len(self.other_words) > len(self.cards) + len(self.foundations)

    @property
    def is_blank(self) -> bool:
        """Whether it could stand for an empty column."""
        is_fence = "```" in self.text
        return not (self.cards or self.other_words or self.is_heading or is_fence or self.ruler)

    @property
    def has_fields(self) -> bool:
        return bool(_SEPARATOR.search(self.text))

    @property
    def names_a_column(self) -> bool:
        """Whether its label is a word such as `cascade:`, which no row has."""
        label = _LABEL.match(self.text)
        return bool(label and label["named"])

    @property
    def has_wide_space(self) -> bool:
        return bool(_WIDE_SPACE.search(self.after_label))

    @property
    def writes_a_gap(self) -> bool:
        """Whether it has a placeholder or an empty field. Squeezing its spaces keeps those."""
        return len(self.cards) < len(self.tokens) or bool(_EMPTY_FIELD.search(self.after_label))

    @property
    def indent(self) -> int:
        """How far along the first word after the label is."""
        label = _LABEL.match(self.text)
        word = WORD.search(self.text, label.end() if label else 0)
        return word.start() if word else 0

    @property
    def ruler(self) -> list[range]:
        """Where the columns are, if the line is their numbers or a dash for each."""
        is_dashes = len(self.tokens) == 8 and not (self.cards or self.other_words or self.label)
        if not (is_dashes or self.other_words in _COLUMN_NUMBERS):
            return []
        spans = [range(*word.span()) for word in WORD.finditer(self.text.expandtabs())]
        return spans if all(right.start - left.start > 2 for left, right in pairwise(spans)) else []

    def check_words(self) -> None:
        if self.other_words and self.other_words not in _COLUMN_NUMBERS:
            raise BadInputError(
                _("Line {line}: expected a card such as 'TD', got {word}.").format(
                    line=self.number, word=quoted(self.other_words[0])
                )
            )


def heading_margin(text: str) -> str | None:
    """Return what stands before the label, if the line is labelled as foundations or cells."""
    label = _LABEL.match(text)
    return label["margin"] if label and not label["column"] else None


def read_line(number: int, text: str, spelling: Spelling) -> TextLine:
    label = _LABEL.match(text)
    rest = text[label.end() :] if label else text
    fields = _SEPARATOR.split(rest)
    if len(fields) > 1 and not fields[0].strip(' "') and _opens_with_border(label, rest, fields):
        del fields[0]
    places = [at for at, field in enumerate(fields) for _word in WORD.findall(field)]
    tokens, foundations, other_words = [], [], []
    for found, field in zip(WORD.finditer(rest.expandtabs()), places, strict=True):
        word = found[0].upper()
        if word in spelling or is_placeholder(word):
            tokens.append(Token(spelling.get(word), word, found.start(), found.end(), field))
        elif word in FOUNDATIONS:
            foundations.append(FOUNDATIONS[word])
        else:
            other_words.append(found[0])
    kind = label.lastgroup if label else None
    column = int(label["index"]) - 1 if label and label["index"] else None
    words = tuple(tokens), tuple(foundations), tuple(other_words)
    return TextLine(number, text, rest, kind, column, *words)


def _opens_with_border(label: re.Match[str] | None, rest: str, fields: list[str]) -> bool:
    """Whether the first separator is a table's edge or ends the label, and not an empty field."""
    if label is None:
        return rest.lstrip().startswith("|")
    return not label[0].endswith(" ") or len(fields) > (8 if label["column"] else 4)
