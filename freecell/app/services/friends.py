"""Following someone, so as to be ranked among friends."""

from collections.abc import Callable

from freecell.app.shell.messages import Messages
from freecell.language import _
from freecell.online.identity import name_of
from freecell.player.online_store import OnlineStore
from freecell.ui.nodes import Node
from freecell.ui.widgets import aside


def follow_button(
    store: OnlineStore, messages: Messages, redraw: Callable[[], None], player: str
) -> Node | None:
    """Offer it on a summary or a notice, unless they are followed already, or are the player."""
    own = store.key()
    if not player or player in store.following.players() or (own and own.public == player):
        return None
    name = name_of(player)

    def follow() -> None:
        store.following.follow(player)
        redraw()
        messages.say(_("{name} is now among your friends in the rankings.").format(name=name))

    return aside("user-plus", _("Follow {name}").format(name=name), follow)
