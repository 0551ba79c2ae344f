"""What the session tells. When an event is heard, the game has already changed and been stored."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from freecell.engine.cards import Card


class Laid(NamedTuple):
    """A game was put on the table."""

    is_chosen: bool  # by the player, who now wants to see it
    is_dealt: bool = False  # and no card has been moved yet


class Played(NamedTuple):
    cards: tuple[Card, ...]  # in the order that they arrive
    automatic: tuple[Card, ...] = ()  # those of them that went home by themselves
    is_redo: bool = False


class Undone(NamedTuple):
    cards: tuple[Card, ...]


class News(Enum):
    """These move no card."""

    TICKED = auto()
    STORED = auto()
    RACE_MOVED_ON = auto()
    RACE_CLOSED = auto()  # to the player's moves
    FORKED = auto()  # from the game that another tab has played on with
    STORAGE_CLEARED = auto()


Event: TypeAlias = Laid | Played | Undone | News
