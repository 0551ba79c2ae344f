"""The few controls that every screen is made of."""

from collections.abc import Callable, Mapping

from freecell.ui.nodes import Child, Node, Press, Sheet, node


def icon(name: str) -> Node:
    return node("svg.icon", node("use", href=f"#icon-{name}"), aria_hidden="true")


def button(style: str, press: Press, *content: Child, **attributes: str | bool) -> Node:
    """`style` is `main` for the one chief action, `grave` for one with no way back, or `plain`."""

    def respond(_: str) -> None:
        press()

    name = f"button.{style}" if style else "button"
    return node(name, *content, respond=respond, type="button", **attributes)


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


def deed(symbol: str, title: str, press: Press, detail: str = "") -> Node:
    """A row that does something on the spot."""
    return button("row", press, icon(symbol), _caption(title, detail))


def row(symbol: str, title: str, press: Press, detail: str = "") -> Node:
    """A row that leads to another screen."""
    return button("row", press, icon(symbol), _caption(title, detail), icon("chevron-right"))


def switch(title: str, on: bool, change: Callable[[bool], None], detail: str = "") -> Node:
    box = node(
        "input",
        respond=lambda value: change(bool(value)),
        type="checkbox",
        role="switch",
        checked=on,
    )
    return node("label.row", _caption(title, detail), box)


def choice(
    title: str, options: Mapping[str, str], chosen: str, change: Callable[[str], None]
) -> Node:
    """A list to pick from; `options` maps each value to its label."""
    entries = (
        node("option", text, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return node("label.row", _caption(title, ""), node("select", *entries, respond=change))


def question(
    label: str,
    action: str,
    send: Callable[[str], None],
    *,
    note: str,
    typed: str = "",
    error: str = "",
    keyboard: str = "text",
) -> Node:
    """A form of one field. After an error it keeps what was typed."""
    field = node(
        "input",
        id="answer",
        type="text",
        value=typed,
        inputmode=keyboard,
        autocomplete="off",
        enterkeyhint="go",
        autofocus=True,
        aria_describedby="answer-note",
        aria_invalid="true" if error else False,
    )
    return node(
        "form.field",
        node("label", label, for_="answer"),
        buttons(field, node("button.main", action, type="submit")),
        node("p", error or note, id="answer-note", role="alert" if error else False),
        respond=send,
    )


def figures(named: Mapping[str, Node | str]) -> Node:
    pairs = (node("div", node("dt", name), node("dd", text)) for name, text in named.items())
    return node("dl.figures", *pairs)


def error_line(text: str) -> Node | None:
    return node("p.error", text, role="alert") if text else None


def tile(symbol: str, title: str, press: Press) -> Node:
    return button("tile", press, icon(symbol), title)


def notice(text: str, dismiss: Press, *actions: Child) -> Node:
    close = icon_button("x", "Dismiss", dismiss)
    return node("div.notice", node("p", text), node("div", *actions), close)


def sheet_parts(sheet: Sheet, close: Press) -> tuple[Node, Node]:
    """Return the dialog's header and its body, which a keyboard can reach in order to scroll."""
    header = node(
        "header",
        icon_button("chevron-left", "Back", sheet.back) if sheet.back else None,
        node("h2", sheet.title, id="sheet-title", tabindex="-1"),
        icon_button("x", "Close", close),
    )
    return header, node("div.sheet-body", *sheet.body, tabindex="0")
