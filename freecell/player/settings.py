"""The player's choices, and the few things that the game says only once."""

from contextlib import suppress
from typing import Any, NamedTuple

from freecell.documents import Document, NewerVersionError, read_document, write_json
from freecell.engine.errors import BadInputError
from freecell.engine.notation import format_rules, parse_rules
from freecell.engine.position import STANDARD, Rules
from freecell.player.storage import Storage
from freecell.signals import Signal
from freecell.solver.grades import Grade

VERSION = 1
KEY = "settings"


class Settings(NamedTuple):
    autoplay: bool = True
    one_tap: bool = False
    one_card: bool = False
    simple_hint: bool = False
    warn_lost: bool = False
    rules: Rules = STANDARD  # of a new deal
    grade: Grade | None = None  # of a new deal; None is any
    last_number: int = 0  # the deal last chosen by number
    language: str = ""  # its code; empty follows the browser
    local_ranks: bool = True  # such as B D K for J Q K
    clock: bool = True
    theme: str = "system"  # or light, or dark
    four_colour: bool = False
    high_contrast: bool = False
    large_print: bool = False
    felt: str = "green"  # the table's colour
    guides: bool = True  # the table explains itself
    left_handed: bool = False
    sound: bool = False
    vibration: bool = False
    single_keys: bool = True
    computer: str = "my pace"  # its speed in a race
    online: bool = False  # the player has agreed to connect to relays
    relays: str = ""  # their own list, in place of the site's
    welcomed: bool = False
    offered_install: bool = False
    outgrew_guides: bool = False


class Preferences:
    """The stored settings. Only those that the player changed are written."""

    def __init__(self, storage: Storage) -> None:
        self.changed: Signal[Settings] = Signal()
        self._storage = storage
        self._for_this_visit: Document = {}  # while a newer release owns the key
        self.settings = self._read()

    def reload(self) -> None:
        """Take up whatever another tab has changed."""
        if (settings := self._read()) != self.settings:
            self.settings = settings
            self.changed.emit(settings)

    def change(self, **changes: Any) -> None:
        written = _written(changes)
        if self._stored() is None:
            self._for_this_visit |= written
        else:
            self._storage.edit(KEY, lambda text: _with(written, text))
        self.reload()

    def chosen(self) -> Document:
        """Return, as they are stored, the settings that the player has changed."""
        return _written(_parsed(self._stored() or {}))

    def adopt(self, others: Document) -> None:
        """Take another device's choices, where the player has made none on this one.

        Going online, and to which relays, is agreed on each device.
        """
        own = {"online", "relays", *self.chosen()}
        self.change(**{name: value for name, value in _parsed(others).items() if name not in own})

    def _read(self) -> Settings:
        return Settings(**_parsed((self._stored() or {}) | self._for_this_visit))

    def _stored(self) -> Document | None:
        """Return None if a newer release owns the key."""
        try:
            return _document(self._storage.get(KEY) or "")
        except NewerVersionError:
            return None
        except BadInputError:
            self._storage.set_aside(KEY)
            return {}


def _document(text: str) -> Document:
    return read_document(text, version=VERSION, longest=10_000) if text else {"version": VERSION}


def _with(changes: Document, text: str) -> str:
    try:
        return write_json(_document(text) | changes)
    except NewerVersionError:
        return text
    except BadInputError:
        return _with(changes, "")


def _written(values: Document) -> Document:
    return values | ({"rules": format_rules(values["rules"])} if "rules" in values else {})


def _parsed(stored: Document) -> Document:
    """Return the settings that this release knows. A wrong value is left out, alone."""
    kinds = {name: type(value) for name, value in Settings()._asdict().items()}
    values = {name: value for name, value in stored.items() if type(value) is kinds.get(name)}
    with suppress(BadInputError):
        values["rules"] = parse_rules(str(stored.get("rules")))
    with suppress(ValueError):
        values["grade"] = Grade(str(stored.get("grade")))
    return values
