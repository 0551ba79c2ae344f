"""The player's choices, and the few things that the game says only once."""

from typing import Any, NamedTuple

from freecell.documents import Document, NewerVersionError, read_document, write_json
from freecell.engine.errors import BadInputError
from freecell.engine.notation import parse_rules
from freecell.engine.position import STANDARD, Rules
from freecell.player.storage import Storage

VERSION = 1
_KEY = "settings"


class Settings(NamedTuple):
    autoplay: bool = True
    one_tap: bool = False
    one_card: bool = False
    simple_hint: bool = False
    warn_lost: bool = False
    rules: str = "f4"  # of a new deal, as `format_rules` writes them
    clock: bool = True
    theme: str = "system"  # or light, or dark
    four_colour: bool = False
    high_contrast: bool = False
    left_handed: bool = False
    sound: bool = False
    vibration: bool = False
    single_keys: bool = True
    online: bool = False  # the player has agreed to connect to relays
    relays: str = ""  # their own list, in place of the site's
    welcomed: bool = False
    offered_install: bool = False

    @property
    def deal_rules(self) -> Rules:
        try:
            return parse_rules(self.rules)
        except BadInputError:
            return STANDARD


class Preferences:
    """The stored settings. Only those that the player changed are written."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.settings = Settings(**self.changed())

    def changed(self) -> Document:
        return _known(self._stored() or {})

    def adopt(self, others: Document) -> None:
        """Take another device's choices, where the player has made none on this one.

        Going online, and to which relays, is agreed on each device.
        """
        taken = {name: others[name] for name in _known(others) if name not in ("online", "relays")}
        self.change(**taken | self.changed())

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        if (stored := self._stored()) is not None:
            self._storage.set(_KEY, write_json(stored | changes))

    def _stored(self) -> Document | None:
        """Return None if a newer release owns the key."""
        if text := self._storage.get(_KEY):
            try:
                return read_document(text, version=VERSION, longest=10_000)
            except NewerVersionError:
                return None
            except BadInputError:
                self._storage.set_aside(_KEY)
        return {"version": VERSION}


def _known(stored: Document) -> Document:
    defaults = Settings()._asdict()
    return {
        name: value
        for name, value in stored.items()
        if name in defaults and type(value) is type(defaults[name])
    }
