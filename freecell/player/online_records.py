"""The collections of online play. They are declared apart so that a game starts without it."""

from freecell.store.collection import Travels, by_key
from freecell.store.kinds import ever, latest

# Both by public key: its secret, and each address that it has published at.
KEYS = ever("keys", travels=Travels.IN_FILES)
PUBLISHED = ever("published", travels=Travels.IN_FILES)

ONLINE = latest("online", travels=Travels.NOWHERE, shelf=by_key)
NAME = "name"  # the public key in use
OUTBOX = "outbox"
HOSTING = "hosting"
# These two tell start-up that the online code has work.
ENTRIES_WAIT = "entries-wait"
INVITING = "inviting"  # names the tab that hosts
# And these that sync has.
SYNC_CODE = "sync-code"
SYNC_ERASING = "sync-erasing"  # earlier codes, whose events some relay has yet to delete
