"""What is said about the relays. Only the details, and Online settings, call them that."""

from freecell.language import _
from freecell.online.refusals import Refusal
from freecell.ui.nodes import Node, node


def cause_words(refusal: Refusal) -> str:
    return {
        Refusal.CLOCK: _("This device’s date or time is probably wrong."),
        Refusal.RATE: _("Too much was sent at once. That should pass in a minute."),
        Refusal.WORK: _("The server probably wants a proof of work, which FreeCell does not give."),
        Refusal.MEMBERS: _("The server probably wants payment or a sign-in."),
        Refusal.FAULT: _("The server seems to be out of order."),
        Refusal.OTHER: _("No clear reason was given."),
    }[refusal]


def technical_details() -> Node:
    texts = (
        _(
            "FreeCell has no server of its own. Duels and rankings travel through Nostr relays, "
            "which are public servers that others run. They see your IP address."
        ),
        _(
            "Your name is made from a key that is kept on this device. An entry in a ranking "
            "holds that key’s public half, the date and your moves, and anyone can read it."
        ),
        _(
            "Every entry is replayed on your device before it is shown. That proves that the "
            "moves win, but not that a person found them."
        ),
        _("Online settings can stop publishing, ask the relays to delete, and change the relays."),
    )
    return node("div.prose", *(node("p", text) for text in texts))
