"""A form of one field."""

from collections.abc import Callable
from typing import NamedTuple

from freecell.engine.errors import BadInputError
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import buttons


class Prompt(NamedTuple):
    label: str
    action: str
    note: str
    keyboard: str = "text"
    suggestion: str = ""
    is_chief: bool = True  # if not, a phone's keyboard would hide what is


def ask_until_valid(
    prompt: Prompt, answer: Callable[[str], None], show: Callable[[Node], None]
) -> None:
    """Show the form again, with what was typed and why, while `answer` raises `BadInputError`."""

    def send(text: str) -> None:
        try:
            answer(text)
        except BadInputError as error:
            show(_form(prompt, send, text, str(error)))

    show(_form(prompt, send, prompt.suggestion, ""))


def _form(prompt: Prompt, send: Callable[[str], None], typed: str, error: str) -> Node:
    field = node(
        "input",
        id="answer",
        type="text",
        value=typed,
        inputmode=prompt.keyboard,
        autocomplete="off",
        enterkeyhint="go",
        autofocus=prompt.is_chief or bool(error),
        aria_describedby="answer-note",
        aria_invalid="true" if error else False,
    )
    return node(
        "form.field",
        node("label", prompt.label, for_="answer"),
        buttons(field, node("button.main", prompt.action, type="submit")),
        node("p", error or prompt.note, id="answer-note", role="alert" if error else False),
        respond=send,
    )
