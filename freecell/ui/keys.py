"""The keyboard. Pressing a pile is also what a screen reader's activation does."""

import re

from freecell.engine.cards import Card
from freecell.engine.position import CELLS, COLUMNS, HOME, Place, Position
from freecell.engine.rules import Move, exposed_run, refusal
from freecell.ui.intents import Intent, Select, put_down

PILE_KEYS = (*COLUMNS, *CELLS, HOME)
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}

_SINGLE = {
    "u": "undo",
    "z": "undo",
    "y": "redo",
    "i": "hint",
    "m": "menu",
    "n": "new",
    "r": "read",
    "f": "find",
    "?": "keys",
}
_ALWAYS = {
    "Backspace": "undo",
    "Escape": "cancel",
    "F1": "help",
    "F2": "new",
    "F3": "number",
    "F4": "statistics",
}
_FIRST_NON_LATIN = "\u0370"  # Greek
_PLACED = re.compile("(Key|Numpad).")


def key_meant(key: str, code: str, *, control: bool, shift: bool) -> str:
    """Return the key that a press stands for, from what it types and from its place.

    A Latin layout's letters mean what they type, wherever they are. Those of any other script
    mean the Latin letter that shares their key. early/table.js works out the same.
    """
    if key == "؟":
        return "?"
    is_latin = key < _FIRST_NON_LATIN
    # The digit row of a French keyboard needs Shift to give digits.
    is_digit = code.startswith("Digit") and not (shift or control)
    return code[-1] if is_digit or (not is_latin and _PLACED.fullmatch(code)) else key


def command_for(key: str, *, control: bool, shift: bool, single_keys: bool) -> str | None:
    """Return a command's name or a pile's key. `control` is Ctrl, or Command on a Mac."""
    letter = key.lower()
    if control:
        return {"z": "redo" if shift else "undo", "y": "redo"}.get(letter)
    if key in _ALWAYS or not single_keys:
        return _ALWAYS.get(key)
    return letter if letter in PILE_KEYS else _SINGLE.get(letter)


def press_pile(position: Position, selected: Card | None, place: Place, *, runs: bool) -> Intent:
    """Pick up a pile's exposed card, or put the selection down there, as in the notation.

    Pressing the same column again takes one more card of its run, and at last lets go.
    """
    if selected is None:
        if place not in position.places or not position.pile(place):
            return Select(None, refusal(position, Move(place, HOME)))
        return Select(position.pile(place)[-1])
    if place == position.place_of(selected):
        return Select(along_run(position, selected, -1) if runs else None)
    return put_down(position, selected, place, runs=runs)


def along_run(position: Position, card: Card, down: int) -> Card | None:
    """Return the next card up (-1) or down (1) the run that a card is in, if there is one."""
    run = exposed_run(position, position.place_of(card))
    index = run.index(card) + down
    return run[index] if 0 <= index < len(run) else None
