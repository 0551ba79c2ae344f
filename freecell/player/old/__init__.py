"""Turns what releases 1.0 and 1.1 stored into records. Nothing else knows those formats.

It is loaded only when there is something old to read, and `has_old_keys` is what decides that.
"""

import re

from freecell.store.cache import Cache

# The caches kept their keys. So did `table`: a tab of 1.1 that finds it gone says all is lost.
OLD_KEY = re.compile(
    r"(game|results|moves|duel|settling)\..*|settings|revealed|helped|lessons|coach-hints|deleted"
    r"|counted-from|challenges|key|friends|nicknames|outbox|hosting|duels|entries-wait|inviting"
)


def has_old_keys(cache: Cache) -> bool:
    return any(map(OLD_KEY.fullmatch, cache.names()))
