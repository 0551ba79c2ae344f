"""A dialog that searches for an opponent for as long as it is open."""

from collections.abc import Callable
from dataclasses import dataclass

from freecell.app.services.relay_access import RelayAccess
from freecell.app.shell.dialogs import Dialog
from freecell.online.duel import Duel
from freecell.online.pool import Pool
from freecell.online.search import Search, SearchState
from freecell.ui.nodes import Node, Press, Sheet

Body = tuple[Node | None, ...]


@dataclass
class Searching:
    relays: RelayAccess
    begin_duel: Callable[[Duel], None]
    back: Press

    def run(
        self,
        dialog: Dialog,
        title: str,
        begin: Callable[[Pool], Search],
        body: Callable[[SearchState], Body],
    ) -> Search:
        def draw() -> None:
            if not dialog.is_open:
                return
            if search.duel:
                self.begin_duel(search.duel)
            else:
                dialog.show(Sheet(title, body(search.state), self.back))

        search = begin(self.relays.hold(dialog, draw))
        search.on_change = draw
        dialog.own(search.close)
        draw()
        return search
