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

VERSION = "1"
MOST_MOVES = 3000

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"  # one for each card
_DIGITS = "0123456789" + _LETTERS
_DAMAGED = "That link is cut short or altered; ask for it again."


class Challenge(NamedTuple):
    start: Position
    number: int | None
    line: tuple[Move, ...]  # wins from the start
    key: str = ""  # the sender's public key, as 64 hexadecimal digits, if they gave it


def board_code(position: Position) -> str:
    return _sealed(*_start_fields(position, None))


def parse_board_code(code: str) -> Position:
    return _parse_start(*_unsealed(code, fields=2))[0]


def challenge_code(challenge: Challenge) -> str:
    """Each move is one digit of a large number: its place among the legal moves."""
    if len(challenge.line) > MOST_MOVES:
        raise BadInputError(f"A game of more than {MOST_MOVES:,} moves does not fit in a link.")
    position, number, weight = challenge.start, 0, 1
    for move in challenge.line:
        choices = _choices(position)
        number += choices.index(move) * weight
        weight *= len(choices)
        position = play(position, move)
    key = _base62(int(challenge.key or "0", 16))
    return _sealed(*_start_fields(challenge.start, challenge.number), _base62(number), key)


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
        raise BadInputError("The moves in that link do not win its deal.")
    return Challenge(start, number, tuple(line), f"{_number(key):064x}" if _number(key) else "")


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
        raise BadInputError(_DAMAGED)
    body, _, check = code.rpartition("-")
    version, *parts = body.split("-")
    if check != _base62(crc32(body.encode())):
        raise BadInputError(_DAMAGED)
    if version != VERSION and version:
        raise BadInputError("That link needs a newer release of FreeCell.")
    if len(parts) != fields:
        raise BadInputError(_DAMAGED)
    return parts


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
