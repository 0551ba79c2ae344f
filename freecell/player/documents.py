"""Reading the versioned JSON objects that the game stores."""

import json
from typing import Any, TypeAlias, TypeVar

from freecell.engine.errors import BadInputError

Document: TypeAlias = dict[str, Any]

_Kind = TypeVar("_Kind")


class NewerVersionError(BadInputError):
    """A later release wrote this. It must be left as it is."""


def write_document(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


def read_document(text: str, *, version: int, longest: int) -> Document:
    """Return the object in `text`, if it is no newer than `version`."""
    if len(text) > longest:
        raise BadInputError(f"It is longer than {longest:,} characters.")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise BadInputError("It is cut short or garbled.") from None
    if not isinstance(document, dict):
        raise BadInputError("It is not a JSON object.")
    if field(document, "version", int) > version:
        raise NewerVersionError("It comes from a newer release of FreeCell.")
    return document


def is_newer(text: str, *, than: int) -> bool:
    try:
        read_document(text, version=than, longest=len(text))
    except BadInputError as error:
        return isinstance(error, NewerVersionError)
    return False


def field(document: Document, name: str, kind: type[_Kind]) -> _Kind:
    """Return a field of exactly that type. A number must be a count or a time: 0 to 2**42."""
    value = document.get(name)
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**42):
        raise BadInputError(f"Its '{name}' is missing or wrong.")
    return value
