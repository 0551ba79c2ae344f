"""The game that a challenge brought, kept with its result so that it can be tried again."""

from contextlib import suppress

from freecell.engine.errors import FreeCellError
from freecell.engine.lines import format_line, parse_line
from freecell.engine.rules import replay
from freecell.player.result import DELETED
from freecell.player.save import Save
from freecell.store.collection import later
from freecell.store.kinds import ever
from freecell.store.records import Words
from freecell.store.store import Store

RIVALS = ever("rivals", unless=DELETED, urgency=later)


class Rivals:
    def __init__(self, store: Store) -> None:
        self._rows = Words(store, RIVALS)

    def keep(self, id: str, save: Save) -> None:
        if save.rival:
            row = format_line(save.rival), save.rival_key, "a" * save.rival_assisted
            self._rows.add(id, ",".join(row))

    def restore(self, id: str, save: Save) -> None:
        """Give a new game the rival of an old one, if it had one whose moves win it."""
        for row in self._rows.get(id) or ():
            with suppress(FreeCellError, ValueError):
                line, key, assisted = row.split(",")
                is_key = len(bytes.fromhex(key)) in (0, 32) and key == bytes.fromhex(key).hex()
                if is_key and replay(save.game.start, moves := parse_line(line)).is_won:
                    save.rival, save.rival_key, save.rival_assisted = moves, key, bool(assisted)
