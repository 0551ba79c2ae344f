"""What a relay can say to us."""

import re
from enum import Enum
from typing import NamedTuple, TypeAlias

from freecell.documents import checked, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.online.events import Event, parse_event
from freecell.online.refusals import Refusal, refusal_in

LONGEST_FRAME = 16_000


class Answer(Enum):
    """What to do after a relay's answer to an event."""

    ACCEPTED = "accepted"
    USELESS = "useless"  # this event will never do
    TRY_LATER = "try later"
    SLOW_DOWN = "slow down"
    KEEP_OUT = "keep out"


class Found(NamedTuple):
    request: str
    event: Event


class Unreadable(NamedTuple):
    """An event that we drop. It still took a place in the relay's answer."""

    request: str
    created_at: int


class CaughtUp(NamedTuple):
    """The stored events have all been sent. Any more are live."""

    request: str


class Counted(NamedTuple):
    request: str
    number: int


class Refused(NamedTuple):
    request: str
    is_too_fast: bool = False


class Answered(NamedTuple):
    event_id: str
    answer: Answer
    refusal: Refusal | None = None


class Objection(NamedTuple):
    """A `NOTICE` that refuses something. It does not say which of our messages it means."""

    verbs: tuple[str, ...]  # of the messages that it could mean
    answer: Answer
    refusal: Refusal | None


Reply: TypeAlias = Found | Unreadable | CaughtUp | Counted | Refused  # to a request
Frame: TypeAlias = Reply | Answered | Objection

_REASONS = {
    "duplicate": Answer.ACCEPTED,
    "invalid": Answer.USELESS,
    "mute": Answer.USELESS,
    "replaced": Answer.USELESS,
    "deleted": Answer.USELESS,  # strfry
    "rejected": Answer.USELESS,  # nostream
    "error": Answer.TRY_LATER,
    "write error": Answer.TRY_LATER,  # strfry
    "rate-limited": Answer.SLOW_DOWN,
    **dict.fromkeys(("blocked", "restricted", "pow", "auth-required", "banned"), Answer.KEEP_OUT),
}
_NO_OBJECTION = ("duplicate", "mute", "replaced", "deleted")

_UNKNOWN_VERB = re.compile("unknown (cmd|command|message)|could not parse command")
_REFUSED_REQUEST = re.compile("subscription (rejected|error)|bad req|too many .*(subscription|req)")
_EVENT_FRAME = re.compile(r'\[\s*"EVENT"\s*,\s*"(\d{1,20})"')
_CREATED_AT = re.compile(r'"created_at"\s*:\s*(\d{1,12})')


def shortened(text: str) -> str:
    """Return a frame that is short enough to keep. Of a long event, only its date is left."""
    if len(text) <= LONGEST_FRAME:
        return text
    if (start := _EVENT_FRAME.match(text)) and (time := _CREATED_AT.search(text)):
        return write_json(["EVENT", start[1], {"created_at": int(time[1])}])
    return ""


def parse_frame(text: str) -> Frame | None:
    """Return None for a frame that is malformed, or of no use to us."""
    try:
        match read_json(text, list, LONGEST_FRAME):
            case ["EVENT", str(request), {"created_at": time} as event, *_]:
                try:
                    return Found(request, parse_event(event))
                except BadInputError:
                    return Unreadable(request, checked(time, int))
            case ["EOSE", str(request), *_]:
                return CaughtUp(request)
            case ["COUNT", str(request), {"count": number}, *_]:
                return Counted(request, checked(number, int))
            case ["CLOSED", str(request), *rest]:
                return Refused(request, is_too_fast=refusal_in(str(rest[:1])) is Refusal.RATE)
            case ["OK", str(event_id), True, *_]:
                return Answered(event_id, Answer.ACCEPTED)
            case ["OK", str(event_id), False, str(reason), *_]:
                answer, refusal = _meaning(reason)
                return Answered(event_id, answer or Answer.KEEP_OUT, refusal)
            case ["NOTICE", str(notice), *_]:
                return _objection(notice.lower())
    except BadInputError:
        pass
    return None


def _meaning(reason: str) -> tuple[Answer | None, Refusal | None]:
    prefix = reason.partition(":")[0].lower()
    refusal = None if prefix in _NO_OBJECTION else refusal_in(reason)
    return Answer.SLOW_DOWN if refusal is Refusal.RATE else _REASONS.get(prefix), refusal


def _objection(notice: str) -> Objection | None:
    """Return None for a notice that only informs, such as a greeting."""
    answer, refusal = _meaning(notice)
    if answer is not Answer.SLOW_DOWN:
        if _UNKNOWN_VERB.search(notice):
            return Objection(("COUNT",), Answer.USELESS, None)
        if _REFUSED_REQUEST.search(notice):
            return Objection(("REQ",), Answer.TRY_LATER, None)
    return Objection(("COUNT", "REQ", "EVENT"), answer, refusal) if answer and refusal else None
