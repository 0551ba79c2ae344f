"""Where a board ends and its moves begin, in a text that may hold both."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, takewhile

from freecell.engine.errors import BadInputError
from freecell.engine.position import STANDARD, Rules
from freecell.engine.reading.choice import layouts_of
from freecell.engine.reading.layout import Layout
from freecell.engine.reading.lines import WORD
from freecell.engine.reading.moves import could_be_moves, must_be_moves
from freecell.engine.reading.spellings import FOUNDATIONS, RANK_FIRST, SUIT_FIRST
from freecell.language import _

_HEAD = 20_000  # characters, within which a board that has moves below it must end
_MOST_CARDS = 104  # above a cut; prose may name a few besides the board's
_FC_SOLVES_RULE = "=" * 20  # it follows each board that fc-solve prints


def board_layouts(lines: list[str], rules: Rules) -> list[Layout]:
    """Return the layouts of the board, without any moves below it."""
    _check_fc_solve_shows_moves(lines)
    *earlier, last = sorted(_cuts(lines)) or [len(lines)]
    for cut in earlier:
        with suppress(BadInputError):
            return layouts_of(lines[:cut], rules)
    return layouts_of(lines[:last], rules)


def lines_before_moves(lines: list[str]) -> int:
    """Return how many lines a board above the moves takes; 0 if there is no such board."""
    _check_fc_solve_shows_moves(lines)
    for cut in sorted(_cuts(lines)):
        with suppress(BadInputError):
            if cut < len(lines) and layouts_of(lines[:cut], STANDARD):
                return cut
    return 0


def _cuts(lines: list[str]) -> Iterator[int]:
    """Yield each number of lines that the board could take.

    A line such as `5h 2c` could be cards or moves. Only one cut leaves each card once.
    """
    ends = accumulate(len(line) + 1 for line in lines)
    within = len(list(takewhile(lambda end: end <= _HEAD, ends)))
    cards = [_cards_on(line) for line in lines[:within]]
    first_card = next((at for at, count in enumerate(cards) if count), within)
    below = range(first_card + 1, min(within + 1, len(lines)))
    certain = next((at for at in below if must_be_moves(lines[at])), None)
    if certain is None and within < len(lines):
        return
    yield (end := certain or len(lines))
    for at in range(end - 1, first_card, -1):
        if could_be_moves(lines[at]):
            # With no certain move, a card that a board has twice must not pass for a move.
            if (certain or not cards[at - 1]) and sum(cards[:at]) <= _MOST_CARDS:
                yield at
        elif lines[at].strip():
            return


def _cards_on(line: str) -> int:
    words = WORD.findall(line.upper())
    return sum(word in RANK_FIRST or word in SUIT_FIRST or word in FOUNDATIONS for word in words)


def _check_fc_solve_shows_moves(lines: list[str]) -> None:
    if lines.count(_FC_SOLVES_RULE) > 1 and not any(map(must_be_moves, filter(None, lines[:200]))):
        message = _("This is a list of boards from fc-solve, with no moves. Run it with {option}.")
        raise BadInputError(message.format(option="-m"))
