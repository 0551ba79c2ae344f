"""An invitation to a duel: a secret that only a link carries, and the host's key."""

from enum import Enum
from math import ceil
from typing import NamedTuple

from freecell.documents import field, hexadecimal, read_document, write_json
from freecell.engine.errors import BadInputError
from freecell.language import _
from freecell.online.identity import Key, checked_key, new_key
from freecell.online.ports import Crypto, TimeAndChance
from freecell.online.timing import new_nonce

LASTS = 24 * 3600  # seconds

_VERSION = 1
# Release 1.0 reads no link of another length, so the last digits of the secret give its date.
_DATE_DIGITS = 10
_DATED_SINCE = 1_790_000_000  # Unix seconds
_SECONDS_IN_A_STEP = 60
_YEAR = 365 * 24 * 3600


class Invitation(NamedTuple):
    """What the guest is given."""

    secret: str
    host: str

    def expires_at(self, now: float) -> int | None:
        """Return None for one from release 1.0, whose random digits give no likely date."""
        made_at = int(self.secret[-_DATE_DIGITS:], 16) * _SECONDS_IN_A_STEP
        return made_at + LASTS if _DATED_SINCE < made_at < now + _YEAR else None


class Hosting(NamedTuple):
    """What the host keeps, so that the invitation outlives the page."""

    secret: str
    key: Key
    made_at: int

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.secret, self.key.public)

    @property
    def expires_at(self) -> int:
        return self.made_at + LASTS

    def has_lapsed(self, now: float) -> bool:
        return now >= self.expires_at


class Claim(Enum):
    """Where a stored invitation is being hosted, as one tab sees it."""

    HERE = "here"
    ELSEWHERE = "elsewhere"  # another tab has taken it over, and may since have closed it
    SPENT = "spent"  # it has led to a duel, or been replaced


def new_hosting(device: TimeAndChance, crypto: Crypto, clock_error: float = 0) -> Hosting:
    """The link is dated by the corrected clock, since another device reads it."""
    steps = ceil((device.now() + clock_error) / _SECONDS_IN_A_STEP)
    secret = new_nonce(device)[:-_DATE_DIGITS] + f"{steps:0{_DATE_DIGITS}x}"
    return Hosting(secret, new_key(crypto), int(device.now()))


def format_invitation(invitation: Invitation) -> str:
    """Return letters and digits only, which no chat app mistakes for punctuation."""
    return f"{_VERSION}{invitation.secret}{invitation.host}"


def parse_invitation(text: str) -> Invitation:
    try:
        hexadecimal(text := text.lower(), 97)
    except BadInputError:
        raise BadInputError(_("That invitation is cut short or garbled.")) from None
    if text[0] != str(_VERSION):
        raise BadInputError(_("That invitation comes from a newer release of FreeCell."))
    return Invitation(text[1:33], text[33:])


def format_hosting(hosting: Hosting) -> str:
    fields = {"secret": hosting.secret, "key": hosting.key._asdict(), "made_at": hosting.made_at}
    return write_json({"version": _VERSION, **fields})


def parse_hosting(text: str) -> Hosting:
    fields = read_document(text, version=_VERSION, longest=500)
    key = field(fields, "key", dict)
    return Hosting(
        hexadecimal(fields.get("secret"), 32),
        checked_key(key.get("secret"), key.get("public")),
        field(fields, "made_at", int),
    )
