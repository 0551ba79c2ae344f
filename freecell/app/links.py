"""Reads the part of an address after `#`."""

import re
from typing import NamedTuple, TypeAlias

from freecell.engine.deals import parse_deal_number
from freecell.engine.errors import BadInputError, quoted

LONGEST_LINK = 4000


class DealLink(NamedTuple):
    number: int


Link: TypeAlias = DealLink


def parse_link(fragment: str) -> Link | None:
    """Return None for an empty fragment, and raise `BadInputError` for a garbled one."""
    if len(fragment) > LONGEST_LINK:
        raise BadInputError(f"That link is longer than {LONGEST_LINK:,} characters.")
    # Chat apps percent-encode links, and take in the punctuation that follows them.
    text = re.sub("%([0-7][0-9a-fA-F])", lambda code: chr(int(code[1], 16)), fragment)
    if not (text := text.lstrip("#").rstrip(".,;:!?)]> ")):
        return None
    name, _, value = text.partition("=")
    if name.lower() == "deal":
        return DealLink(parse_deal_number(value))
    raise BadInputError(f"The link {quoted('#' + text)} is not one that FreeCell knows.")
