"""What a relay can say to us."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from freecell.documents import checked, read_json
from freecell.engine.errors import BadInputError
from freecell.online.events import Event, parse_event
from freecell.online.refusals import Refusal, refusal_in

LONGEST_FRAME = 8000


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


class CaughtUp(NamedTuple):
    """The stored events have all been sent. Any more are live."""

    request: str


class Counted(NamedTuple):
    request: str
    number: int


class Refused(NamedTuple):
    request: str


class Answered(NamedTuple):
    event_id: str
    answer: Answer
    refusal: Refusal | None = None


Frame: TypeAlias = Found | CaughtUp | Counted | Refused | Answered

_REASONS = {
    "duplicate": Answer.ACCEPTED,
    "invalid": Answer.USELESS,
    "mute": Answer.USELESS,
    "replaced": Answer.USELESS,
    "error": Answer.TRY_LATER,
    "rate-limited": Answer.SLOW_DOWN,
}
_NO_OBJECTION = ("duplicate", "mute", "replaced")


def parse_frame(text: str) -> Frame | None:
    """Return None for a frame that is malformed, or of no use to us."""
    try:
        match read_json(text, list, LONGEST_FRAME):
            case ["EVENT", str(request), event, *_]:
                return Found(request, parse_event(event))
            case ["EOSE", str(request), *_]:
                return CaughtUp(request)
            case ["COUNT", str(request), {"count": number}, *_]:
                return Counted(request, checked(number, int))
            case ["CLOSED", str(request), *_]:
                return Refused(request)
            case ["OK", str(event_id), True, *_]:
                return Answered(event_id, Answer.ACCEPTED)
            case ["OK", str(event_id), False, str(reason), *_]:
                prefix = reason.partition(":")[0]
                refusal = None if prefix in _NO_OBJECTION else refusal_in(reason)
                return Answered(event_id, _REASONS.get(prefix, Answer.KEEP_OUT), refusal)
    except BadInputError:
        pass
    return None
