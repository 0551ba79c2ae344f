"""The players who are followed, and their nicknames."""

from functools import partial

from freecell.app.shell.dialogs import Dialogs
from freecell.engine.errors import BadInputError
from freecell.language import _, ngettext
from freecell.online.identity import name_of
from freecell.player.following import LONGEST_NICKNAME, Following
from freecell.ui.forms import Prompt, ask_until_valid
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.widgets import action_row, row, rows


def friend_rows(dialogs: Dialogs, following: Following, back: Press) -> tuple[Node, ...]:
    nicknames = following.nicknames()

    def line(friend: str) -> Node:
        show, name = partial(_show_friend, dialogs, following, friend, back), name_of(friend)
        if nickname := nicknames.get(friend):
            return row("users", nickname, show, name)
        return row("users", name, show, _("Give them a nickname"))

    friends = following.players()
    return (node("h3", _("Friends")), rows(*map(line, friends))) if friends else ()


def _show_friend(dialogs: Dialogs, following: Following, friend: str, back: Press) -> None:
    def rename(text: str) -> None:
        if len(text.strip()) > LONGEST_NICKNAME:
            message = ngettext(
                "A nickname can have up to {count} letter.",
                "A nickname can have up to {count} letters.",
                LONGEST_NICKNAME,
            )
            raise BadInputError(message.format(count=LONGEST_NICKNAME))
        following.set_nickname(friend, text)
        back()

    def unfollow() -> None:
        following.unfollow(friend)
        back()

    def show(form: Node) -> None:
        body = form, rows(action_row("x", _("Stop following"), unfollow))
        dialog.show(Sheet(name_of(friend), body, back))

    dialog, nickname = dialogs.open(), following.nicknames().get(friend, "")
    note = _("Only you see it.")
    ask_until_valid(Prompt(_("Nickname"), _("Save"), note, suggestion=nickname), rename, show)
