"""A backup: every shelf that travels, as one text that another device can join in."""

import json
import re
from binascii import crc32
from collections.abc import Mapping
from typing import NamedTuple

from freecell.documents import Document, checked, field, read_document, wrong
from freecell.engine.errors import BadInputError
from freecell.language import _, figure
from freecell.player.result import RESULTS
from freecell.store.collection import by_key, collection_of, lines_of

VERSION = 2
_MEGABYTES = 100
MOST_BYTES = _MEGABYTES * 2**20
_KIND = "FreeCell backup"
_SHELF_NAME = re.compile(r"[!-~]{1,100}")


class Backup(NamedTuple):
    shelves: dict[str, str]
    old_settings: Document | None = None  # only a backup of version 1 has these

    @property
    def result_count(self) -> int:
        months = (text for name, text in self.shelves.items() if collection_of(name) is RESULTS)
        return len(set(map(by_key, lines_of("\n".join(months)))))


def too_large() -> BadInputError:
    message = _("That file is over {size} MB, so it is not a FreeCell backup.")
    return BadInputError(message.format(size=figure(_MEGABYTES)))


def looks_like_backup(text: str) -> bool:
    return _KIND in text


def write_backup(shelves: Mapping[str, str]) -> str:
    content = {name: lines_of(text) for name, text in shelves.items()}
    document = {"kind": _KIND, "version": VERSION, "check": _check(content), "content": content}
    return json.dumps(document, indent=0)


def read_backup(text: str) -> Backup:
    """Check that a backup is whole, or raise `BadInputError`. No one record can spoil it."""
    if len(text) > MOST_BYTES:
        raise too_large()
    # Mail and chat programs put text around it, and no-break spaces in it.
    text = text[text.find("{") : text.rfind("}") + 1 or None].replace("\xa0", " ")
    if _KIND not in text:
        raise BadInputError(_("That is not a FreeCell backup."))
    try:
        document = read_document(text, version=VERSION, longest=MOST_BYTES)
        content = field(document, "content", dict)
        if field(document, "check", int) != _check(content):
            raise BadInputError(_("It has been altered or damaged."))
        if document["version"] == VERSION:
            return Backup({name: _shelf(name, lines) for name, lines in content.items()})
        from freecell.player.old.backups import old_looks, old_shelves

        return Backup(old_shelves(content), old_looks(content))
    except BadInputError as error:
        message = _("That backup cannot be read. {reason}")
        raise BadInputError(message.format(reason=error)) from None


def _shelf(name: str, lines: object) -> str:
    if not _SHELF_NAME.fullmatch(name) or set(map(type, checked(lines, list))) - {str}:
        raise wrong("content")
    return "\n".join(checked(lines, list))


def _check(content: Document) -> int:
    """Only the content counts, and not how an editor or a mail program has spaced it."""
    return crc32(json.dumps(content, sort_keys=True, separators=(",", ":")).encode())
