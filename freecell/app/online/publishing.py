"""Sends the player's Daily wins to the rankings, now or when there is a network."""

from itertools import count
from typing import TYPE_CHECKING

from freecell.app.calendar import today
from freecell.app.online.gateway import Gateway
from freecell.online.outbox import Outbox
from freecell.online.publisher import Publisher
from freecell.player.dailies import best_wins
from freecell.player.daily import DAY, open_dates
from freecell.player.online_store import OnlineStore
from freecell.timer import Timer

if TYPE_CHECKING:
    from freecell.app.app import App

_RETRY_SECONDS = 300


class Publishing:
    def __init__(self, app: "App", gateway: Gateway, store: OnlineStore) -> None:
        self._app = app
        self._gateway = gateway
        self._store = store
        self._publisher: Publisher | None = None
        self._retry = Timer(app.device)

    def collect(self) -> None:
        """Put the best win that counts, for each open date, in the outbox."""
        app, outbox = self._app, self._store.outbox()
        if not (self._gateway.has_agreed and outbox.is_publishing):
            return
        wins = {
            day: win.result for day, win in best_wins(app.profile.results).items() if win.counts
        }
        for day in wins.keys() & open_dates(app.device.now(), today(app.device)):
            streak = next(back for back in count() if max(wins) - back * DAY not in wins)
            if game := app.profile.archive.game_of(wins[day]):
                outbox.add_win(day, game.moves(), streak)
        self._replace(outbox)

    def set_publishing(self, is_publishing: bool) -> None:
        outbox = self._store.outbox()
        outbox.is_publishing = is_publishing
        self._replace(outbox)
        self.collect()

    def delete_entries(self) -> None:
        outbox = self._store.outbox()
        outbox.delete_everything()
        self._replace(outbox)

    def send(self) -> None:
        if self._gateway.has_agreed and self._store.outbox().has_work:
            self._gateway.load(self._publish)

    def _replace(self, outbox: Outbox) -> None:
        self._stop()
        self._store.keep_outbox(outbox)
        self.send()

    def _publish(self) -> None:
        self._stop()
        outbox = self._store.outbox()

        def progress() -> None:
            self._store.keep_outbox(outbox)
            if not publisher.is_busy:
                self._stop()
                if outbox.has_work:
                    self._retry.start(_RETRY_SECONDS, self.send)

        pool = self._gateway.hold(self, progress)
        self._publisher = publisher = Publisher(pool, self._gateway.key(), outbox)
        publisher.on_change = progress
        publisher.send()

    def _stop(self) -> None:
        if self._publisher:
            self._publisher.close()
            self._publisher = None
        self._gateway.let_go(self)
