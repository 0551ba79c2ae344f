"""Reads the part of an address after `#` as a route."""

import re

from freecell.app.routes import (
    CustomBoard,
    DailyGame,
    Deal,
    FreshDeal,
    JoinDuel,
    JoinSync,
    LessonNumber,
    Practice,
    Rankings,
    Route,
    Screen,
    StoredGame,
)
from freecell.engine.deals import parse_deal_number
from freecell.engine.errors import BadInputError, quoted
from freecell.language import _, figure, ngettext
from freecell.player.codes import parse_board_code, parse_challenge_code
from freecell.player.counts_to_beat import parse_count
from freecell.player.daily import parse_date
from freecell.solver.grades import GRADES, Grade

LONGEST_LINK = 4000
_ESCAPED = re.compile("%(?:25)*([0-7][0-9a-fA-F])")

PAGES: dict[str, Route] = {
    "daily": Screen.DAILY,
    "duel": Screen.DUEL,
    "ranking": Rankings(),
    "learn": Screen.LEARN,
    "practice": Practice(),
    "statistics": Screen.SOLO_STATISTICS,
    "unfinished": Screen.UNFINISHED,
    "backup": Screen.BACKUP,
    "sync": Screen.SYNC,
    "new": FreshDeal(),
}


def parse_link(fragment: str) -> Route | None:
    """Return None for an empty fragment, and raise `BadInputError` for a garbled one."""
    if len(fragment) > LONGEST_LINK:
        message = ngettext(
            "That link is longer than {count} character.",
            "That link is longer than {count} characters.",
            LONGEST_LINK,
        )
        raise BadInputError(message.format(count=figure(LONGEST_LINK)))
    if not (text := tidied(fragment)):
        return None
    name, equals, value = text.partition("=")
    match name.lower():
        case page if not equals and page in PAGES:
            return PAGES[page]
        case "deal":
            return Deal(parse_deal_number(value))
        case "new" if value.lower() in GRADES:
            return FreshDeal(Grade(value.lower()))
        case "daily":
            day, *extras = value.split("&")
            named = dict(each.lower().partition("=")[::2] for each in extras)
            count = parse_count(named.get("beat", ""), named.get("by", ""))
            return DailyGame(parse_date(day), to_beat=count)
        case "learn" if re.fullmatch("[0-9]{1,4}", value):
            return LessonNumber(int(value))
        case "invite":
            return JoinDuel(value)
        case "sync":
            return JoinSync(value)
        case "game":
            return StoredGame(value)
        case "board":
            return CustomBoard(parse_board_code(value))
        case "challenge":
            return parse_challenge_code(value)
    message = _("The link {link} is not one that FreeCell knows.")
    raise BadInputError(message.format(link=quoted(f"#{text}")))


def tidied(fragment: str) -> str:
    """Undo what chat apps do: percent-encoding, and taking in the punctuation that follows."""
    text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), fragment)
    return text.lstrip("#").rstrip(".,;:!?)]>\"' ")


def fragment_in(text: str) -> str | None:
    """Return the fragment of the first FreeCell link in a pasted message."""
    names = "|".join(("deal", "board", "challenge", "invite", *PAGES))
    found = re.search(rf"(?:#|%23)((?:{names})\b\S*)", text, re.IGNORECASE)
    return found[1] if found else None
