"""Microsoft's numbered deals."""

from collections.abc import Callable, Iterator

from freecell.engine.cards import DECK
from freecell.engine.errors import BadInputError, quoted
from freecell.engine.position import STANDARD, Position, Rules
from freecell.language import _, figure

__all__ = ["deal"]

LAST_DEAL = 2**33 - 1
LAST_FRESH_DEAL = 1_000_000

# Of the first million, under standard rules. Found by Theodore Pringle and Shlomi Fish.
UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
WINNABLE_DEALS = LAST_FRESH_DEAL - len(UNWINNABLE)


def deal(number: int, rules: Rules = STANDARD) -> Position:
    """Return the opening position of a numbered deal."""
    if not 1 <= number <= LAST_DEAL:
        raise _no_such_deal(str(number))
    deck, dealt = list(DECK), []
    draws = _draws(number)
    while deck:
        index = next(draws) % len(deck)
        deck[index], deck[-1] = deck[-1], deck[index]
        dealt.append(deck.pop())
    columns = tuple(tuple(dealt[start::8]) for start in range(8))
    return Position(columns, (None,) * rules.cells, (0, 0, 0, 0), rules.bakers)


def _draws(number: int) -> Iterator[int]:
    """Yield the C runtime's `rand()`, as FreeCell Pro extended it past deal 2**31."""
    state = number % 2**32
    while True:
        state = (state * 214013 + 2531011) % 2**32
        if number < 2**31:
            yield state >> 16 & 0x7FFF
        elif number < 2**32:
            yield state >> 16 | 0x8000
        else:
            yield (state >> 16) + 1


def winnable_deal(index: int) -> int:
    """Return the deal at a 0-based index among the `WINNABLE_DEALS`."""
    number = index + 1
    for skipped in UNWINNABLE:
        number += number >= skipped
    return number


def fresh_deal(random_below: Callable[[int], int]) -> int:
    """Draw the number of a deal that can be won under standard rules."""
    return winnable_deal(random_below(WINNABLE_DEALS))


def parse_deal_number(text: str) -> int:
    """Read a deal number as people write one: `617`, `#617`, `11,982` or `1 000 000`."""
    if not (text := text.strip()):
        raise BadInputError(
            _("Give a deal number, from 1 to {last}.").format(last=figure(LAST_DEAL))
        )
    groups = text.removeprefix("#").translate(str.maketrans(",.'’_", "     ")).split()
    digits = "".join(groups)
    in_thousands = all(len(group) == 3 for group in groups[1:])
    if not (digits.isdecimal() and in_thousands and len(digits) <= 20):
        raise _no_such_deal(text)
    if not 1 <= int(digits) <= LAST_DEAL:
        raise _no_such_deal(text)
    return int(digits)


def _no_such_deal(text: str) -> BadInputError:
    message = _("There is no deal {text}: deals run from 1 to {last}.")
    return BadInputError(message.format(text=quoted(text), last=figure(LAST_DEAL)))
