"""The few controls that every screen is made of."""

import re
from collections.abc import Callable, Mapping

from freecell.language import _
from freecell.ui.nodes import Child, Node, Press, Sheet, node

_FIELD = re.compile(r"\{(\w+)\}")


def icon(name: str) -> Node:
    return node("svg.icon", node("use", href=f"#icon-{name}"), aria_hidden="true")


def button(style: str, press: Press, *content: Child, **attributes: str | bool) -> Node:
    """`style` is `main` for the one chief action, `grave` for one with no way back, `lesser` for
    the first that a message folds away, or `plain`."""

    def respond(_: str) -> None:
        press()

    name = f"button.{style}" if style else "button"
    return node(name, *content, respond=respond, type="button", **attributes)


def help_button(style: str, press: Press, title: str, symbol: str = "") -> Node:
    """One that shows a move of a deal, and says first what that costs."""
    words = node("span.with-note", title, " ", node("small", _("counts as help")))
    return button(style, press, icon(symbol) if symbol else None, words)


def icon_button(name: str, label: str, press: Press, **attributes: str | bool) -> Node:
    return button("plain", press, icon(name), aria_label=label, **attributes)


def aside(symbol: str, title: str, press: Press) -> Node:
    """A lesser action of a summary."""
    return button("plain", press, icon(symbol), title)


def buttons(*children: Child) -> Node:
    return node("div.buttons", *children)


def rows(*children: Child) -> Node:
    return node("div.rows", *children)


def _caption(title: str, detail: str) -> Node:
    return node("span", title, node("small", detail) if detail else None)


def action_row(symbol: str, title: str, press: Press, detail: str = "") -> Node:
    """A row that does something on the spot."""
    return button("row", press, icon(symbol), _caption(title, detail))


def row(symbol: str, title: str, press: Press, detail: str = "", end: Child = None) -> Node:
    """A row that leads to another screen. It ends in an arrow, unless it is given an `end`."""
    return button("row", press, icon(symbol), _caption(title, detail), end or icon("chevron-right"))


def switch(title: str, on: bool, change: Callable[[bool], None], detail: str = "") -> Node:
    box = node(
        "input",
        respond=lambda value: change(bool(value)),
        type="checkbox",
        role="switch",
        checked=on,
    )
    return node("label.row", _caption(title, detail), box)


def dropdown(
    options: Mapping[str, str], chosen: str, change: Callable[[str], None], **attributes: str
) -> Node:
    """A list to pick from; `options` maps each value to its label."""
    entries = (
        node("option", text, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return node("select", *entries, respond=change, **attributes)


def choice(
    title: str, options: Mapping[str, str], chosen: str, change: Callable[[str], None]
) -> Node:
    return node("label.row", _caption(title, ""), dropdown(options, chosen, change))


def rich(sentence: str, **fields: Child) -> list[Child]:
    """Fill a sentence's fields with nodes, in whatever order its language has them."""
    parts = _FIELD.split(sentence)
    return [fields[part] if index % 2 else part or None for index, part in enumerate(parts)]


def quiet(text: str) -> Node | None:
    return node("p.quiet", text) if text else None


def waiting(text: str, trouble: str = "") -> Node:
    """`trouble`, if there is any, is said in place of the text."""
    return node("p.waiting.troubled" if trouble else "p.waiting", trouble or text, role="status")


def confirmation(title: str, text: str, keep: str, act: str, agree: Press, back: Press) -> Sheet:
    """Ask before doing what cannot be undone."""
    choices = buttons(button("", back, keep), button("grave", agree, act))
    return Sheet(title, (node("p", text), choices), back)


def figures(named: Mapping[str, Node | str]) -> Node:
    pairs = (node("div", node("dt", name), node("dd", text)) for name, text in named.items())
    return node("dl.figures", *pairs)


def error_line(text: str) -> Node | None:
    return node("p.error", text, role="alert") if text else None


def tile(symbol: str, title: str, press: Press) -> Node:
    return button("tile", press, icon(symbol), title)


def sheet_parts(sheet: Sheet, close: Press) -> tuple[Node, Node]:
    """Return the dialog's header and its body, which a keyboard can reach in order to scroll."""
    header = node(
        "header",
        icon_button("chevron-left", _("Back"), sheet.back) if sheet.back else None,
        node("h2", sheet.title, id="sheet-title", tabindex="-1"),
        icon_button("x", _("Close"), close),
    )
    return header, node("div.sheet-body", *sheet.body, tabindex="0")
