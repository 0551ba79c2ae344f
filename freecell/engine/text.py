"""A file's bytes as text, and the most that a board or a solution may hold."""

import json

from freecell.engine.errors import BadInputError
from freecell.language import _

MOST_BYTES = 2**20


def check_size(content: str | bytes) -> None:
    if len(content) > MOST_BYTES:
        raise BadInputError(_("The input is over 1 MB, far more than any board or solution."))


def decoded(data: bytes) -> str:
    """Return a file's text. PowerShell and some editors save it as UTF-16."""
    return data.decode(json.detect_encoding(data), "replace")
