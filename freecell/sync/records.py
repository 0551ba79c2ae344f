"""Sync's own collection. It is declared apart so that a game starts without the rest."""

from freecell.store.collection import Travels, by_key
from freecell.store.kinds import latest

# The parts that this device has seen or made, so that it can fill a relay that has lost them.
PARTS = latest("parts", travels=Travels.NOWHERE, shelf=by_key, is_bulky=lambda _line: True)
