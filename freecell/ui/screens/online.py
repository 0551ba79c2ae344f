"""Going online, and the relays."""

from collections.abc import Callable, Mapping

from freecell.online.relay import RelayState
from freecell.ui.nodes import Node, Press, node
from freecell.ui.widgets import button, buttons, error_line, rows

_STATES = {
    RelayState.OFF: "Not connected",
    RelayState.CONNECTING: "Connecting",
    RelayState.UP: "Connected",
    RelayState.BUSY: "Asked us to wait",
    RelayState.READ_ONLY: "Refuses our messages",
    RelayState.DOWN: "Cannot be reached",
}


def consent(agree: Press, about: str) -> Node:
    """`about` is for someone who came by a link, and has seen no other screen."""
    return node(
        "div.prose",
        node("p.about", about) if about else None,
        node(
            "p",
            "Duels and rankings travel through Nostr relays. These are public servers, run by "
            "others, and they see your IP address.",
        ),
        node(
            "p",
            "There is no account. You get a made-up name, and your Daily wins are published "
            "under it until you turn that off.",
        ),
        buttons(button("main", agree, "Go online")),
    )


def relay_states(states: Mapping[str, RelayState]) -> Node:
    def line(url: str, state: RelayState) -> Node:
        caption = node("span", url.removeprefix("wss://"), node("small", _STATES[state]))
        return node("div.row.relay", caption, data_state=state.name.lower())

    return rows(*(line(url, state) for url, state in states.items()))


def relay_form(listed: str, error: str, send: Callable[[str], None]) -> Node:
    box = node("textarea", listed, id="relays", rows="5", autocapitalize="off", spellcheck="false")
    return node(
        "form.field.relays",
        node("label", "One address on each line", for_="relays"),
        box,
        node("p", "You meet only those who share a relay. Leave it empty for the default relays."),
        buttons(node("button", "Save the list", type="submit")),
        error_line(error),
        respond=send,
    )
