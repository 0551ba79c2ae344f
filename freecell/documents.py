"""JSON that is stored or sent, and cannot be trusted. A fault in it raises `BadInputError`."""

import json
import re
from typing import Any, TypeAlias, TypeVar

from freecell.engine.errors import BadInputError
from freecell.engine.nesting import check_nesting
from freecell.language import _, figure, ngettext

Document: TypeAlias = dict[str, Any]

_Kind = TypeVar("_Kind")
_HEX = re.compile("[0-9a-f]*")
_NUMBERS = range(2**42)  # counts, and times in milliseconds

write_json = json.JSONEncoder(separators=(",", ":")).encode


class NewerVersionError(BadInputError):
    """A later release wrote this. It must be left as it is."""


def wrong(name: str = "") -> BadInputError:
    """Return the error for a field. A value inside a list has no name."""
    if name:
        return BadInputError(_("Its '{name}' is missing or wrong.").format(name=name))
    return BadInputError(_("Part of it is missing or wrong."))


def read_value(text: str, longest: int) -> object:
    if len(text) > longest:
        message = ngettext(
            "It is longer than {count} character.", "It is longer than {count} characters.", longest
        )
        raise BadInputError(message.format(count=figure(longest)))
    check_nesting(text)
    try:
        return json.loads(text)
    except ValueError:
        raise BadInputError(_("It is cut short or garbled.")) from None


def read_json(text: str, kind: type[_Kind], longest: int) -> _Kind:
    value = read_value(text, longest)
    if type(value) is not kind:
        raise BadInputError(_("It is cut short or garbled."))
    return value


def read_document(text: str, *, version: int, longest: int) -> Document:
    """Return the object in `text`, if it is no newer than `version`."""
    document = read_json(text, dict, longest)
    if (found := field(document, "version", int)) > version:
        raise NewerVersionError(_("It comes from a newer release of FreeCell."))
    if not found:
        raise wrong("version")
    return document


def checked(value: object, kind: type[_Kind], name: str = "") -> _Kind:
    """Return a value of exactly that type. A whole number must be a count or a time."""
    if type(value) is not kind or (isinstance(value, int) and value not in _NUMBERS):
        raise wrong(name)
    return value


def field(document: Document, name: str, kind: type[_Kind]) -> _Kind:
    return checked(document.get(name), kind, name)


def hexadecimal(value: object, *lengths: int) -> str:
    text = checked(value, str)
    if len(text) not in lengths or not _HEX.fullmatch(text):
        raise wrong()
    return text


def items(value: object, count: int) -> list[Any]:
    """Return a list of exactly that length."""
    if len(found := checked(value, list)) != count:
        raise wrong()
    return found
