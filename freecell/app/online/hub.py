"""The online controllers, joined."""

from typing import TYPE_CHECKING

from freecell.app.online.duels import Duels
from freecell.app.online.gateway import Gateway
from freecell.app.online.lobby import Lobby
from freecell.app.online.publishing import Publishing
from freecell.app.online.rankings import Rankings
from freecell.online.identity import name_of
from freecell.player.online_store import OnlineStore
from freecell.ui.nodes import Node, Press
from freecell.ui.widgets import aside

if TYPE_CHECKING:
    from freecell.app.app import App


class Online:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.store = OnlineStore(app.profile.storage)
        self.gateway = Gateway(app, self.store)
        self.publishing = Publishing(app, self.gateway, self.store)
        self.duels = Duels(app, self)
        self.lobby = Lobby(app, self)
        self.rankings = Rankings(app, self)
        self.gateway.on_agree = self.publishing.collect

    def wake(self) -> None:
        """The page is seen again, or the network is back."""
        self.gateway.reconnect()
        self.duels.tick()
        self.publishing.send()

    def follow_button(self, player: str, then: Press) -> Node | None:
        """Offer to follow someone, unless they are followed already, or are the player."""
        own = self.store.key()
        if not player or player in self.store.friends() or (own and own.public == player):
            return None

        def follow() -> None:
            self.store.keep_friends([*self.store.friends(), player])
            then()
            self._app.screen.say(f"{name_of(player)} is now among your friends in the rankings.")

        return aside("user-plus", f"Follow {name_of(player)}", follow)
