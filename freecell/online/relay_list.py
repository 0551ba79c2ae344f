"""A list of relays, as the site's file and the player write it: one address a line."""

import re

from freecell.engine.errors import BadInputError, quoted
from freecell.language import _, figure, ngettext

MOST_RELAYS = 12

_LONGEST_LIST = 10_000
_ADDRESS = re.compile(
    r"(wss?://(?:[a-z0-9][a-z0-9.-]{0,99}|\[[0-9a-f:]{2,39}\]))(:[0-9]{1,5})?(/[\w./~-]{0,99})?",
    re.ASCII | re.IGNORECASE,
)


def parse_relay(text: str) -> str:
    """Return an address in one spelling, so that no relay is listed twice."""
    match = _ADDRESS.fullmatch(text.strip())
    if not match or int((match[2] or ":1")[1:]) not in range(1, 2**16):
        message = _("Expected a server such as 'wss://example.org', got {text}.")
        raise BadInputError(message.format(text=quoted(text)))
    return match[1].lower() + (match[2] or "") + (match[3] or "").rstrip("/")


def parse_relays(text: str) -> list[str]:
    """Read addresses separated by spaces, commas or lines. `#` starts a comment."""
    if len(text) > _LONGEST_LIST:
        message = ngettext(
            "The list of servers is longer than {count} character.",
            "The list of servers is longer than {count} characters.",
            _LONGEST_LIST,
        )
        raise BadInputError(message.format(count=figure(_LONGEST_LIST)))
    words = re.sub("#.*|[,\ufeff]", " ", text).split()
    urls = list(dict.fromkeys(map(parse_relay, words)))
    if not 1 <= len(urls) <= MOST_RELAYS:
        message = ngettext(
            "List from 1 to {count} server.", "List from 1 to {count} servers.", MOST_RELAYS
        )
        raise BadInputError(message.format(count=MOST_RELAYS))
    return urls


def format_relays(urls: list[str]) -> str:
    return "".join(f"{url}\n" for url in urls)
