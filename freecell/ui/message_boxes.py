"""How a message looks: in its place under the cards, and unfolded in the dialog."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.language import _, pgettext
from freecell.ui.nodes import Node, Press, Sheet, node
from freecell.ui.widgets import button, buttons, icon


class Message(NamedTuple):
    text: str
    actions: tuple[Node, ...] = ()
    dismiss: Press | None = None  # a plain line has none, since it goes by itself
    leaves: str = ""  # names the closing button, where it ends more than the message


def message_box(message: Message, carried: Sequence[Node], waiting: int, unfold: Press) -> Node:
    """`carried` are the buttons of a message that waits, and `waiting` counts all that do."""
    text, actions, dismiss, leaves = message
    # A line has been spoken already, and is gone before a screen reader could reach it.
    words = node("p", text) if dismiss else node("p", text, id="toast", aria_hidden="true")
    close = None
    if dismiss and leaves:
        close = button("plain.close.leave", dismiss, leaves)
    elif dismiss:
        close = button("plain.close", dismiss, icon("x"), aria_label=_("Dismiss"))
    controls = node("div", *carried, *actions, _more_button(unfold, waiting), close)
    return node("div.notice" if dismiss else "div.notice.line", words, controls, data_key=text)


def summary_box(summary: Node, unfold: Press) -> Node:
    """Add More to a summary's row of buttons, for when the page has to fold it."""

    def with_more(part: Node | str) -> Node | str:
        if isinstance(part, Node) and part.attributes.get("class") == "buttons":
            return part._replace(children=(*part.children, _more_button(unfold)))
        return part

    return summary._replace(children=tuple(map(with_more, summary.children)))


def _more_button(unfold: Press, waiting: int = 0) -> Node:
    """With nothing waiting, it shows only once the page has had to fold what it belongs to."""
    count = node("b", f"+{waiting}", dir="ltr") if waiting else None
    return button(
        "plain.more",
        unfold,
        pgettext("of a message", "More"),
        count,
        aria_haspopup="dialog",
        data_if_folded=not waiting,
    )


def messages_sheet(messages: Sequence[Message], close: Press) -> Sheet:
    """Every message in full. Any of their buttons also calls `close`."""

    def whole(message: Message) -> Node:
        text, actions, dismiss, leaves = message
        leave = button("", dismiss, leaves or _("Dismiss")) if dismiss else None
        return node("div.message", node("p", text), buttons(*actions, leave), data_key=text)

    return Sheet(_("Messages"), tuple(_closing(whole(each), close) for each in messages))


def summary_sheet(summary: Node, close: Press) -> Sheet:
    """A summary in full, with its heading as the dialog's title."""
    titles: list[str] = []

    def untitled(parent: Node) -> Node:
        kept: list[Node | str] = []
        for child in parent.children:
            if isinstance(child, Node) and child.tag == "h2":
                titles.extend(part for part in child.children if isinstance(part, str))
            else:
                kept.append(untitled(child) if isinstance(child, Node) else child)
        return parent._replace(children=tuple(kept))

    body = Node("div", {"class": summary.attributes["class"]}, untitled(summary).children)
    return Sheet("".join(titles), (_closing(body, close),))


def _closing(part: Node, close: Press) -> Node:
    if part.tag == "button" and (act := part.respond):

        def respond(value: str) -> None:
            act(value)
            close()

        return part._replace(respond=respond)
    children = (_closing(each, close) if isinstance(each, Node) else each for each in part.children)
    return part._replace(children=tuple(children))
