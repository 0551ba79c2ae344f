"""The player's choices, and the few things that the game says only once."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from freecell.documents import Document, read_value, write_json
from freecell.engine.errors import BadInputError
from freecell.engine.notation import format_rules, parse_rules
from freecell.engine.position import STANDARD, Rules
from freecell.signals import Signal
from freecell.solver.grades import Grade
from freecell.store.collection import Collection, Travels
from freecell.store.kinds import Stamped, latest
from freecell.store.records import Choices
from freecell.store.store import Store

# A record for each setting that has been changed, as JSON.
WAYS_OF_PLAYING = latest("settings")
DEVICE_SETTINGS = latest("settings", travels=Travels.NOWHERE)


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
    face: str = "classic"  # of the cards; or bold
    speed: str = "normal"  # of the cards; or slow, or fast
    guides: bool = True  # the table explains itself
    left_handed: bool = False
    sound: bool = False
    vibration: bool = False
    single_keys: bool = True
    computer: str = "my pace"  # its speed in a race
    online: bool = False  # the player has agreed to duels
    rankings: bool = False  # and to the rankings; their outbox says whether they have since left
    must_hear_of_rankings: bool = False
    relays: str = ""  # their own list, in place of the site's
    welcomed: bool = False
    offered_install: bool = False
    offered_sync: bool = False
    outgrew_guides: bool = False


# These follow the player. How the game looks and sounds, and every agreement, stays on the device.
_WAYS_OF_PLAYING = {
    *("autoplay", "one_tap", "one_card", "simple_hint", "warn_lost", "rules", "grade"),
    *("last_number", "computer", "guides", "outgrew_guides", "welcomed"),
}


def collection_for(name: str) -> Collection[Stamped]:
    return WAYS_OF_PLAYING if name in _WAYS_OF_PLAYING else DEVICE_SETTINGS


class Preferences:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.changed: Signal[Settings] = Signal()
        self._choices = {
            each: Choices(store, each, now) for each in (WAYS_OF_PLAYING, DEVICE_SETTINGS)
        }
        self.settings = Settings(**self.chosen())
        for choices in self._choices.values():
            choices.listen(self.reload)

    def reload(self) -> None:
        """Take up whatever has been changed elsewhere."""
        if (settings := Settings(**self.chosen())) != self.settings:
            self.settings = settings
            self.changed.emit(settings)

    def change(self, **changes: Any) -> None:
        for name, value in changes.items():
            text = write_json(format_rules(value) if name == "rules" else value)
            self._choices[collection_for(name)].set(name, text)
        self.reload()

    def fill_in(self, settings: Document) -> None:
        """Take those of this device's settings that the player has not chosen here."""
        choices = self._choices[DEVICE_SETTINGS]
        for name in settings.keys() & Settings._fields:
            if collection_for(name) is DEVICE_SETTINGS and name not in choices:
                choices.set(name, write_json(settings[name]))
        self.reload()

    def chosen(self) -> Document:
        """Return the settings that the player has changed. A wrong value is left out, alone."""
        values, usual = {}, Settings()._asdict()
        for collection, choices in self._choices.items():
            for name, text in choices.texts().items():
                if name in usual and collection_for(name) is collection:
                    with suppress(BadInputError, ValueError):
                        values[name] = _parsed(name, text, type(usual[name]))
        return values


def _parsed(name: str, text: str, kind: type) -> object:
    value = read_value(text, 10_000)
    if name == "rules":
        return parse_rules(str(value))
    if name == "grade":
        return None if value is None else Grade(str(value))
    if type(value) is not kind:
        raise ValueError(text)
    return value
