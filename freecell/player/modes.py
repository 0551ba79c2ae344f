"""The ways to play. Other code asks a mode what to do, and never which mode it is."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from freecell.language import _


class HintKind(Enum):
    WINNING = auto()  # unless the player prefers the simple one
    SIMPLE = auto()
    NONE = auto()


class Leaving(Enum):
    """What becomes of a game that the player leaves for a new deal."""

    LOSES = auto()
    WAITS = auto()  # under Unfinished
    RUNS_ON = auto()  # so it must be finished or resigned first


class Referee(Enum):
    """Who keeps a game's moves and its clock, and says when it has ended."""

    TABLE = auto()
    CONTEST = auto()  # with an opponent


class Mode(NamedTuple):
    name: str  # in a save, and on the page
    letter: str  # in a result
    label: Callable[[], str]
    can_undo: bool = True  # and so restart, or go on from a review
    hint: HintKind = HintKind.WINNING
    forces_autoplay: bool = False
    leaving: Leaving = Leaving.WAITS
    referee: Referee = Referee.TABLE
    has_date: bool = False
    plays_early: bool = False  # the page's script can play it until Python is ready
    sets_records: bool = True  # a win says that the deal was won, and in how many moves
    shows_deal: bool = True  # or else only its label names a game
    shows_tips: bool = True
    link: str = ""  # that reloads one of its games, by `{id}`

    @property
    def takes_help(self) -> bool:
        return self.hint is not HintKind.NONE


SOLO = Mode("solo", "s", lambda: _("Solo"), leaving=Leaving.LOSES, plays_early=True)
DAILY = Mode(
    "daily", "d", lambda: _("Daily"), hint=HintKind.SIMPLE, has_date=True, plays_early=True
)
DUEL = Mode(
    "duel",
    "v",
    lambda: _("Duel"),
    can_undo=False,
    hint=HintKind.NONE,
    forces_autoplay=True,
    leaving=Leaving.RUNS_ON,
    referee=Referee.CONTEST,
    sets_records=False,
    shows_deal=False,
    shows_tips=False,
    link="game={id}",  # two windows of one browser may be playing each other
)
# Played as a duel, and counted apart.
COMPUTER_RACE = DUEL._replace(name="computer", letter="c", label=lambda: _("Computer duel"))

MODES = (SOLO, DAILY, DUEL, COMPUTER_RACE)
