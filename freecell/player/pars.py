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
_LINE = re.compile(r"^(.+) ([0-9]{1,4})\.$", re.MULTILINE)


class Pars:
    def __init__(self, cache: Cache) -> None:
        self.changed: Signal[None] = Signal()
        self._cache = cache

    def get(self, start: Position) -> int | None:
        par = dict(_LINE.findall(self._text())).get(_name(start))
        return int(par) if par else None

    def keep(self, start: Position, par: int) -> None:
        """Of two pars for one start, the shorter stands."""
        name, par = _name(start), min(par, self.get(start) or par)
        others = [line for line in self._text().splitlines() if not line.startswith(f"{name} ")]
        self._cache.set(_KEY, "\n".join([*others, f"{name} {par}."][-_KEPT:]))
        self.changed.emit(None)

    def _text(self) -> str:
        return self._cache.get(_KEY)


def _name(start: Position) -> str:
    return f"{EDITION} {format_rules(start.rules)} {format_layout(start)}"
