"""The relays: how each one stands, what it is still owed, and the list of them."""

from collections.abc import Callable, Sequence
from functools import partial

from freecell.app.services.relay_access import RelayAccess
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.errors import BadInputError
from freecell.language import _, ngettext
from freecell.online.outbox import Owed
from freecell.online.relay import Relay, RelayState
from freecell.online.relay_list import format_relays, parse_relays
from freecell.player.settings import Preferences
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.online_words import cause_words
from freecell.ui.widgets import button, buttons, error_line, rows
from freecell.ui.words import number, sentences


def show_relays(
    dialogs: Dialogs, preferences: Preferences, relays: RelayAccess, back: Press
) -> None:
    dialog, listed, error = dialogs.open(), format_relays(relays.urls()), ""

    def draw() -> None:
        body = rows(*map(_state_line, pool.relays)), _form(listed, error, change)
        dialog.show(Sheet(_("Servers"), body, back))

    def change(text: str) -> None:
        nonlocal error
        try:
            chosen = format_relays(parse_relays(text)) if text.strip() else ""
        except BadInputError as fault:
            error = str(fault)
            draw()
        else:
            preferences.change(relays=chosen)
            show_relays(dialogs, preferences, relays, back)

    pool = relays.hold(dialog, draw)
    draw()


def owed_rows(owed: Sequence[Owed], give_up: Callable[[str], None]) -> Node:
    def line(each: Owed) -> Node:
        entries = ngettext("{count} win to send.", "{count} wins to send.", each.entries)
        deletions = ngettext("{count} win to remove.", "{count} wins to remove.", each.deletions)
        said = sentences(
            entries.format(count=number(each.entries)) if each.entries else "",
            deletions.format(count=number(each.deletions)) if each.deletions else "",
            "" if each.is_listed else _("It is no longer on your list."),
            sentences(_("It refused."), cause_words(each.refusal)) if each.refusal else "",
        )
        forget = (
            None if each.is_listed else button("plain", partial(give_up, each.url), _("Give up"))
        )
        return node(
            "div.row.relay", _caption(each.url, said), forget, data_refused=bool(each.refusal)
        )

    return rows(*map(line, owed))


def _state_line(relay: Relay) -> Node:
    words = {
        RelayState.OFF: _("Not connected."),
        RelayState.CONNECTING: _("Connecting…"),
        RelayState.UP: _("Connected."),
        RelayState.BUSY: _("It asked us to wait."),
        RelayState.READ_ONLY: _("It refused."),
        RelayState.DOWN: _("It cannot be reached."),
    }[relay.state]
    said = sentences(words, cause_words(relay.refusal) if relay.refusal else "")
    return node("div.row.relay", _caption(relay.url, said), data_state=relay.state.name.lower())


def _caption(url: str, said: str) -> Node:
    return node("span", node("bdi", url.removeprefix("wss://")), node("small", said))


def _form(listed: str, error: str, send: Callable[[str], None]) -> Node:
    box = node(
        "textarea",
        listed,
        id="relays",
        rows="5",
        dir="ltr",
        autocapitalize="off",
        spellcheck="false",
    )
    note = _("You meet only players who share a server. Leave this empty for the usual ones.")
    return node(
        "form.field.relays",
        node("label", _("One address on each line"), for_="relays"),
        box,
        node("p", note),
        buttons(node("button", _("Save the list"), type="submit")),
        error_line(error),
        respond=send,
    )
