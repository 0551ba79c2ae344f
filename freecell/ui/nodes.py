"""Screens as plain data. A string is always text: nothing here can become markup."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: tuple["Node | str", ...]
    # Called when a button is pressed, a field is changed or a form is sent, with the value.
    respond: Callable[[str], None] | None = None


Child: TypeAlias = Node | str | None
Press: TypeAlias = Callable[[], object]


class Sheet(NamedTuple):
    """The content of the dialog."""

    title: str
    body: tuple[Node | None, ...]
    back: Press | None = None


def node(
    name: str,
    /,
    *children: Child,
    respond: Callable[[str], None] | None = None,
    **attributes: str | bool,
) -> Node:
    """Build an element. `name` may carry classes, as in `p.quiet`; `aria_label` stands for
    `aria-label`; an attribute that is False, and a child that is None, are left out."""
    tag, *classes = name.split(".")
    written = {
        key.rstrip("_").replace("_", "-"): "" if value is True else value
        for key, value in attributes.items()
        if value is not False
    }
    if classes:
        written["class"] = " ".join(classes)
    return Node(tag, written, tuple(child for child in children if child is not None), respond)
