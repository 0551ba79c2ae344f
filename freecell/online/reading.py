"""Reading JSON that cannot be trusted. Whatever is wrong with it raises `BadInputError`."""

import json
import re
from typing import Any, TypeAlias, TypeVar

from freecell.engine.errors import BadInputError

Fields: TypeAlias = dict[str, Any]

_Kind = TypeVar("_Kind")
_HEX = re.compile("[0-9a-f]*")

write_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def read_json(text: str, kind: type[_Kind], longest: int) -> _Kind:
    if len(text) > longest:
        raise BadInputError(f"It is longer than {longest:,} characters.")
    try:
        return checked(json.loads(text), kind)
    except (ValueError, RecursionError):
        raise BadInputError("It is cut short or garbled.") from None


def read_stored(text: str, version: int, longest: int) -> Fields:
    fields = read_json(text, dict, longest)
    if checked(fields.get("version"), int) != version:
        raise BadInputError("It comes from another release of FreeCell.")
    return fields


def checked(value: object, kind: type[_Kind]) -> _Kind:
    """Return a value of exactly that type. A whole number must be a count or a time."""
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**53):
        raise BadInputError("Part of it is missing or wrong.")
    return value


def hexadecimal(value: object, *lengths: int) -> str:
    text = checked(value, str)
    if len(text) not in lengths or not _HEX.fullmatch(text):
        raise BadInputError("A key in it is wrong.")
    return text


def items(value: object, count: int) -> list[Any]:
    """Return a list of exactly that length."""
    if len(found := checked(value, list)) != count:
        raise BadInputError("Part of it is missing or wrong.")
    return found
