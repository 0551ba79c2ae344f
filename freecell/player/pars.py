"""Pars that the solver has already worked out. They take seconds to find, and can be lost."""

import re

from freecell.engine.layouts import format_layout
from freecell.engine.notation import format_rules
from freecell.engine.position import Position
from freecell.signals import Signal
from freecell.store.cache import Cache

# Raise this when a change to the solver changes any par, so that every device still agrees.
EDITION = 2
_KEY = "pars"
_KEPT = 40
_LINE = re.compile(r"^(.+) ([0-9]{1,4})/([0-9]{1,4})\.$", re.MULTILINE)


class Pars:
    def __init__(self, cache: Cache) -> None:
        self.changed: Signal[None] = Signal()
        self._cache = cache

    def get(self, start: Position) -> int | None:
        return min(self.both(start), default=None)

    def both(self, start: Position) -> tuple[int, ...]:
        """Return par as it stands, and as it was first found; or nothing."""
        name = _name(start)
        found = (pars for each, *pars in _LINE.findall(self._text()) if each == name)
        return tuple(map(int, next(found, ())))

    def keep(self, start: Position, *found: int) -> None:
        name, pars = _name(start), (*found, *self.both(start))
        others = [line for line in self._text().splitlines() if not line.startswith(f"{name} ")]
        self._cache.set(_KEY, "\n".join([*others, f"{name} {min(pars)}/{max(pars)}."][-_KEPT:]))
        self.changed.emit(None)

    def _text(self) -> str:
        return self._cache.get(_KEY)


def _name(start: Position) -> str:
    return f"{EDITION} {format_rules(start.rules)} {format_layout(start)}"
