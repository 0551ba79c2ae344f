"""What is said about the relays. Only Online settings names them, as servers."""

from freecell.language import _
from freecell.online.refusals import Refusal
from freecell.ui.nodes import Node, node


def cause_words(refusal: Refusal) -> str:
    return {
        Refusal.CLOCK: _("This device’s date or time is probably wrong."),
        Refusal.RATE: _("Too much was sent at once. That should pass in a minute."),
        Refusal.WORK: _("A computer in between asks for something that FreeCell cannot do."),
        Refusal.MEMBERS: _("A computer in between probably wants payment or a sign-in."),
        Refusal.FAULT: _("A computer in between seems to be out of order."),
        Refusal.OTHER: _("No clear reason was given."),
    }[refusal]


def technical_details() -> Node:
    texts = (
        _(
            "Duels and rankings travel through other people’s computers, which see your "
            "internet address."
        ),
        _("Anyone can read the made-up name, the date and the moves of a win in the rankings."),
        _("Each win is checked before it is shown, but a computer may have found its moves."),
    )
    return node("div.prose", *(node("p", text) for text in texts))
