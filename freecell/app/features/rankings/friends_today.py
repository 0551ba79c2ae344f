"""The counts of the people whom the player follows, for the daily page."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from freecell.app.features.rankings.fetch import Fetch
from freecell.app.features.rankings.screens import Choice
from freecell.app.ports import Device
from freecell.app.routes import Go, Period, Rankings
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.language import _
from freecell.player.online_store import OnlineStore
from freecell.scope import Scope
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import quiet, row, rows
from freecell.ui.words import moves_text


@dataclass
class FriendsToday:
    relays: RelayAccess
    store: OnlineStore
    device: Device
    go: Go

    def watch(self, scope: Scope, day: date, show: Callable[[Node], None]) -> None:
        if not self.relays.has(Agreement.RANKINGS):
            ask = partial(self.go, Rankings(day, among_friends=True))
            show(rows(row("users", _("See how your friends did"), ask)))
        else:
            self.relays.load(scope, lambda works: self._fetch(scope, day, show) if works else None)

    def _fetch(self, scope: Scope, day: date, show: Callable[[Node], None]) -> None:
        def draw() -> None:
            leaderboard, status = fetch.to_show()
            entries = (each.entry for each in leaderboard.rows if each.entry.player != fetch.player)
            lines = [
                node("li", node("bdi", name_of(each.player)), node("b", moves_text(each.moves)))
                for each in entries
            ]
            nobody = "" if lines else _("None of your friends has won it yet.")
            title = node("h3", _("Friends"))
            show(node("section.friends", title, node("ul", *lines), quiet(status or nobody)))

        choice, name_of = Choice(Period.DAY, day, among_friends=True), self.store.following.name_of
        fetch = Fetch(scope, choice, self.relays, self.store, self.device, draw, lambda: None)
        draw()
