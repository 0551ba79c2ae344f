"""Reads the part of an address after `#`."""

import re
from datetime import date
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from freecell.engine.deals import parse_deal_number
from freecell.engine.errors import BadInputError, quoted
from freecell.engine.position import Position
from freecell.player.codes import Challenge, parse_board_code, parse_challenge_code
from freecell.player.daily import parse_date

LONGEST_LINK = 4000


class DealLink(NamedTuple):
    number: int


class DailyLink(NamedTuple):
    day: date


class BoardLink(NamedTuple):
    position: Position


class PageLink(StrEnum):
    DAILY = "daily"
    DUEL = "duel"
    RANKING = "ranking"


class InviteLink(NamedTuple):
    code: str


class GameLink(NamedTuple):
    """Names a game on this device, so that each of two tabs finds its own after a reload."""

    id: str


Link: TypeAlias = DealLink | DailyLink | BoardLink | Challenge | PageLink | InviteLink | GameLink


def parse_link(fragment: str) -> Link | None:
    """Return None for an empty fragment, and raise `BadInputError` for a garbled one."""
    if len(fragment) > LONGEST_LINK:
        raise BadInputError(f"That link is longer than {LONGEST_LINK:,} characters.")
    if not (text := tidied(fragment)):
        return None
    name, equals, value = text.partition("=")
    match name.lower():
        case page if not equals and page in list(PageLink):
            return PageLink(page)
        case "deal":
            return DealLink(parse_deal_number(value))
        case "daily":
            return DailyLink(parse_date(value))
        case "invite":
            return InviteLink(value)
        case "game":
            return GameLink(value)
        case "board":
            return BoardLink(parse_board_code(value))
        case "challenge":
            return parse_challenge_code(value)
    raise BadInputError(f"The link {quoted('#' + text)} is not one that FreeCell knows.")


def tidied(fragment: str) -> str:
    """Undo what chat apps do: percent-encoding, and taking in the punctuation that follows."""
    text = re.sub("%(?:25)*([0-7][0-9a-fA-F])", lambda code: chr(int(code[1], 16)), fragment)
    return text.lstrip("#").rstrip(".,;:!?)]>\"' ")


def fragment_in(text: str) -> str | None:
    """Return the fragment of the first FreeCell link in a pasted message."""
    found = re.search(
        r"(?:#|%23)((?:deal|daily|board|challenge|invite|duel|ranking)\b\S*)", text, re.IGNORECASE
    )
    return found[1] if found else None
