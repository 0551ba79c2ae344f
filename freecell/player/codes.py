"""A board, or a won game, written in letters and digits that a chat app leaves alone."""

from binascii import crc32
from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import deal, parse_deal_number
from freecell.engine.errors import BadInputError
from freecell.engine.layouts import parse_layout
from freecell.engine.notation import format_rules, parse_rules
from freecell.engine.position import Position
from freecell.engine.rules import Move, legal_moves, play
from freecell.language import _, figure, ngettext

VERSION = "1"
MOST_MOVES = 3000

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"  # one for each card
_DIGITS = "0123456789" + _LETTERS
_ASSISTED = "0"  # before the moves, where a reader that does not know it sees the same number


class Challenge(NamedTuple):
    start: Position
    number: int | None
    line: tuple[Move, ...]  # wins from the start
    key: str = ""  # the sender's public key, as 64 hexadecimal digits, if they gave it
    assisted: bool = False


def board_code(position: Position) -> str:
    return _sealed(*_start_fields(position, None))


def parse_board_code(code: str) -> Position:
    return _parse_start(*_unsealed(code, fields=2))[0]


def challenge_code(challenge: Challenge) -> str:
    """Each move is one digit of a large number: its place among the legal moves."""
    if len(challenge.line) > MOST_MOVES:
        message = ngettext(
            "A game of more than {count} move does not fit in a link.",
            "A game of more than {count} moves does not fit in a link.",
            MOST_MOVES,
        )
        raise BadInputError(message.format(count=figure(MOST_MOVES)))
    position, number, weight = challenge.start, 0, 1
    for move in challenge.line:
        choices = _choices(position)
        number += choices.index(move) * weight
        weight *= len(choices)
        position = play(position, move)
    key = _base62(int(challenge.key or "0", 16))
    moves = _ASSISTED * challenge.assisted + _base62(number)
    return _sealed(*_start_fields(challenge.start, challenge.number), moves, key)


def parse_challenge_code(code: str) -> Challenge:
    """Replay a challenge to its win, or raise `BadInputError`."""
    rules, start_text, moves, key = _unsealed(code, fields=4)
    start, number = _parse_start(rules, start_text)
    position, rest, line = start, _number(moves), list[Move]()
    while not position.is_won and len(line) < MOST_MOVES and (choices := _choices(position)):
        rest, index = divmod(rest, len(choices))
        line.append(choices[index])
        position = play(position, line[-1])
    if rest or not line or not position.is_won or _number(key) >= 2**256:
        raise BadInputError(_("The moves in that link do not win its deal."))
    sender = f"{_number(key):064x}" if _number(key) else ""
    return Challenge(start, number, tuple(line), sender, moves[:-1].startswith(_ASSISTED))


def _choices(position: Position) -> Sequence[Move]:
    # Links rely on this order for ever, so it is not left to the engine.
    return sorted(legal_moves(position))


def _start_fields(start: Position, number: int | None) -> tuple[str, str]:
    if number:
        return format_rules(start.rules), str(number)
    piles = (start.pile(place) for place in start.places)
    letters = "0".join("".join(_LETTERS[card] for card in pile) for pile in piles)
    return format_rules(start.rules), "0" + letters


def _parse_start(rules_text: str, text: str) -> tuple[Position, int | None]:
    rules = parse_rules(rules_text)
    if not text.startswith("0"):
        number = parse_deal_number(text)
        return deal(number, rules), number
    names = dict(zip(map(ord, "0" + _LETTERS), ("/", *CARD_CODES), strict=True))
    return parse_layout(text[1:].translate(names), rules), None


def _sealed(*fields: str) -> str:
    body = "-".join((VERSION, *fields))
    return f"{body}-{_base62(crc32(body.encode()))}"


def _unsealed(code: str, *, fields: int) -> list[str]:
    if not set(code) <= {*_DIGITS, "-"}:
        raise _damaged()
    body, _hyphen, check = code.rpartition("-")
    version, *parts = body.split("-")
    if check != _base62(crc32(body.encode())):
        raise _damaged()
    if version != VERSION and version:
        raise BadInputError(_("That link needs a newer release of FreeCell."))
    if len(parts) != fields:
        raise _damaged()
    return parts


def _damaged() -> BadInputError:
    return BadInputError(_("That link is cut short or altered; ask for it again."))


def _base62(number: int) -> str:
    text = ""
    while number or not text:
        number, digit = divmod(number, 62)
        text = _DIGITS[digit] + text
    return text


def _number(text: str) -> int:
    number = 0
    for digit in text:
        number = number * 62 + _DIGITS.index(digit)
    return number
