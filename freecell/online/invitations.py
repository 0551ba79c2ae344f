"""An invitation to a duel: a secret that only a link carries, and the host's key."""

from enum import Enum
from typing import NamedTuple

from freecell.documents import field, hexadecimal, read_document, write_json
from freecell.engine.errors import BadInputError
from freecell.language import _
from freecell.online.identity import Key, checked_key, new_key
from freecell.online.ports import Crypto, TimeAndChance
from freecell.online.timing import new_nonce

LASTS = 24 * 3600  # seconds

_STORED_VERSION = 1
# A link is its form's digit, the secret and the host's key. The second form adds when it expires.
_UNDATED, _DATED = "1", "2"
_LENGTHS = {_UNDATED: 97, _DATED: 107}
_LONGEST_LINK = 1000


class Invitation(NamedTuple):
    """What the guest is given."""

    secret: str
    host: str
    expires_at: int | None = None  # Unix seconds; the links of 1.0 and 1.1 do not say


class Hosting(NamedTuple):
    """What the host keeps, so that the invitation outlives the page."""

    secret: str
    key: Key
    made_at: int  # by this device's clock
    link_expires_at: int | None = None  # by the corrected clock, since another device reads it

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.secret, self.key.public, self.link_expires_at)

    def has_lapsed(self, now: float) -> bool:
        return now >= self.made_at + LASTS


class Claim(Enum):
    """Where a stored invitation is being hosted, as one tab sees it."""

    HERE = "here"
    ELSEWHERE = "elsewhere"  # another tab has taken it over, and may since have closed it
    SPENT = "spent"  # it has led to a duel, or been replaced


def new_hosting(device: TimeAndChance, crypto: Crypto, clock_error: float = 0) -> Hosting:
    now = device.now()
    return Hosting(new_nonce(device), new_key(crypto), int(now), int(now + clock_error) + LASTS)


def format_invitation(invitation: Invitation) -> str:
    """Return letters and digits only, which no chat app mistakes for punctuation."""
    secret, host, expires_at = invitation
    if expires_at is None:
        return f"{_UNDATED}{secret}{host}"
    return f"{_DATED}{secret}{host}{expires_at:010x}"


def parse_invitation(text: str) -> Invitation:
    form = (text := text.lower())[:1]
    lengths = [_LENGTHS[form]] if form in _LENGTHS else range(_LENGTHS[_UNDATED], _LONGEST_LINK)
    try:
        hexadecimal(text, *lengths)
    except BadInputError:
        raise BadInputError(_("That link is cut short or altered; ask for it again.")) from None
    if form not in _LENGTHS:
        raise BadInputError(_("That link needs a newer release of FreeCell."))
    return Invitation(text[1:33], text[33:97], int(text[97:], 16) if form == _DATED else None)


def format_hosting(hosting: Hosting) -> str:
    fields = hosting._asdict() | {"key": hosting.key._asdict()}
    return write_json({"version": _STORED_VERSION, **fields})


def parse_hosting(text: str) -> Hosting:
    fields = read_document(text, version=_STORED_VERSION, longest=500)
    key, is_dated = field(fields, "key", dict), fields.get("link_expires_at") is not None
    return Hosting(
        hexadecimal(fields.get("secret"), 32),
        checked_key(key.get("secret"), key.get("public")),
        field(fields, "made_at", int),
        field(fields, "link_expires_at", int) if is_dated else None,
    )
