"""Which column or cell each token of a line stands in, judged by how far along it is."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple, TypeAlias

from freecell.engine.reading.board_text import BoardText
from freecell.engine.reading.lines import TextLine

Places: TypeAlias = tuple[tuple[int, ...], ...]  # a number for each token of each line

_WIDEST_PITCH = 8  # characters from one column to the next


class Spacing(NamedTuple):
    ways: list[Places]
    is_even: bool = True
    crooked_line: int | None = None  # the first with a card that stands between two columns


def _starts(line: TextLine) -> tuple[int, ...]:
    return tuple(token.start for token in line.tokens)


def _right_aligned(line: TextLine) -> tuple[int, ...]:
    """Where each would start if a `10D` that sticks out on the left did not."""
    return tuple(max(token.start, token.end - 2) for token in line.tokens)


def _unpadded(line: TextLine) -> tuple[int, ...]:
    """Where each would start if no `10D` or `-` before it had moved it."""
    drifts = accumulate((token.end - token.start - 2 for token in line.tokens), initial=0)
    return tuple(token.start - drift for token, drift in zip(line.tokens, drifts, strict=False))


_MEASURES: tuple[Callable[[TextLine], tuple[int, ...]], ...] = (_starts, _right_aligned, _unpadded)


def column_places(text: BoardText) -> Spacing:
    """Return every way in which the body's tokens may stand in columns."""
    ways = _by_count(text) or _by_field(text) or _by_position(text)
    return Spacing(list(dict.fromkeys(ways))) if ways else _by_distance(text)


def cell_places(line: TextLine, homes: TextLine | None) -> Sequence[int]:
    """Return the cell of each token of a heading, in which an empty cell may be left blank."""
    in_order = range(len(line.tokens))
    if not line.tokens or len(line.cards) < len(line.tokens):
        return in_order
    if line.has_fields:
        return [token.field for token in line.tokens] if _has_one_token_a_field(line) else in_order
    # Pitches and margins, fc-solve's first.
    grids = [(4, 1), (3, 0), (4, 0)]
    if homes and line.label and line.indent == homes.indent and line.tokens[0].start > 1:
        grids = [(pitch, line.tokens[0].start) for pitch in (4, 3)]  # padded to line up with them
    for pitch, margin in grids:
        for measure in _MEASURES:
            offsets = [at - margin for at in measure(line)]
            if all(offset in range(0, 4 * pitch, pitch) for offset in offsets):
                return [offset // pitch for offset in offsets]
    return in_order


def _has_one_token_a_field(line: TextLine) -> bool:
    return len({token.field for token in line.tokens}) == len(line.tokens)


def _by_count(text: BoardText) -> list[Places]:
    """Each line has a card or a dash for every column."""
    is_full = all(len(line.tokens) == 8 for line in text.body)
    return [(tuple(range(8)),) * len(text.body)] if is_full else []


def _by_field(text: BoardText) -> list[Places]:
    """Commas, tabs or bars part the columns."""
    if not any(line.has_fields for line in text.body):
        return []
    # Spaces may indent every line alike, but may not stand for gaps as well.
    indents = [line.tokens[0].start for line in text.body if not line.tokens[0].field] or [0]
    least = 0 if text.has_margin and len(indents) == 1 else min(indents)
    if max(indents) - least > 2 or not all(map(_has_one_token_a_field, text.body)):
        return []
    fields = tuple(tuple(token.field for token in line.tokens) for line in text.body)
    return _shifted(fields, text.has_margin)


def _by_position(text: BoardText) -> list[Places]:
    """A ruler picks among the grids, but cannot overrule them: a `10D` may push its row along."""
    grids, ruled = list(_by_grid(text)), _by_ruler(text)
    return ruled if ruled and (ruled[0] in grids or not grids) else grids


def _by_ruler(text: BoardText) -> list[Places]:
    """A line of numbers or dashes shows the columns."""
    for ruler in filter(None, (line.ruler for line in text.lines.values())):
        places = tuple(
            tuple(
                index
                for token in line.tokens
                for index, span in enumerate(ruler)
                if token.start < span.stop and span.start < token.end
            )
            for line in text.body
        )
        rows = zip(text.body, places, strict=True)
        if all(len(line.tokens) == len(row) == len(set(row)) for line, row in rows):
            return [places]
    return []


def _by_grid(text: BoardText) -> Iterator[Places]:
    """Every token is a whole number of columns from every other. A few cards suit many grids."""
    first_card = next(token for token in text.body[0].tokens if token.card is not None)
    width = min(first_card.end - first_card.start, 2)  # a glyph is one letter wide
    measured = [[measure(line) for line in text.body] for measure in _MEASURES]
    for pitch, lines in product(range(width + 1, _WIDEST_PITCH + 1), measured):
        every = {at for line in lines for at in line}
        first, last = min(every), max(every)
        if all((at - first) % pitch == 0 for at in every) and last - first < 8 * pitch:
            places = tuple(tuple(at // pitch for at in line) for line in lines)
            # More room than it takes to set a card to the right is an indent, of unknown width.
            is_flush = first % pitch <= min(1, pitch - width - 1)
            if all(len(set(line)) == len(line) for line in places):
                yield from _shifted(places, text.has_margin and is_flush)


def _by_distance(text: BoardText) -> Spacing:
    """The spacing is uneven, so measure each card twice: from the card before, and from the edge.

    A line is crooked unless the two agree, and each of its gaps is close to whole columns.
    """
    lines = [_right_aligned(line) for line in text.body]
    apart = [max(3, right - left) for line in lines for left, right in pairwise(line)] or [3]
    neighbours = min(apart) + 2
    pitch = Counter(step for step in apart if step <= neighbours).most_common(1)[0][0]
    edge = min(line[0] for line in lines)
    rows, crooked = [], []
    for written, line in zip(text.body, lines, strict=True):
        steps = [right - left for left, right in pairwise((edge - pitch, *line))]
        row = tuple(accumulate((max(1, round(step / pitch)) for step in steps), initial=-1))[1:]
        agrees = row == tuple(round((at - edge) / pitch) for at in line)
        is_between = any(step > pitch and 1 < step % pitch < pitch - 1 for step in steps)
        could_hide_columns = pitch >= 6 and len(lines[0]) < 8
        if row[-1] >= len(row) and (is_between or could_hide_columns or not agrees):
            crooked.append(written.number)
        rows.append(row)
    ways = _shifted(_moved(tuple(rows), edge // pitch), text.has_margin and edge < 2)
    return Spacing(ways, is_even=False, crooked_line=next(iter(crooked), None))


def _shifted(places: Places, is_anchored: bool) -> list[Places]:
    """Room on the left may be empty columns or an indent. Return each that the text allows."""
    if is_anchored and _fits(places):
        return [places]
    room = min(line[0] for line in places)
    ways = [_moved(places, -indent) for indent in range(max(0, room - 7), room + 1)]
    return [way for way in ways if _fits(way)] or ways[-1:]


def _moved(places: Places, by: int) -> Places:
    return tuple(tuple(index + by for index in line) for line in places)


def _fits(places: Places) -> bool:
    return all(line[-1] < 8 for line in places)
