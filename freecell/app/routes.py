"""Every place that a link or a button can lead to. Features meet through these values."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from freecell.engine.game import Game
from freecell.engine.position import STANDARD, Position, Rules
from freecell.player.codes import Challenge
from freecell.player.counts_to_beat import CountToBeat
from freecell.player.result import Result
from freecell.solver.grades import Grade
from freecell.solver.habits import Habit


class Screen(Enum):
    MENU = auto()
    DEAL_BY_NUMBER = auto()
    UNFINISHED = auto()
    MORE = auto()
    OTHER_RULES = auto()
    BOARD_TEXT = auto()
    DAILY = auto()
    DUEL = auto()
    LEARN = auto()
    STATISTICS = auto()  # of the kind of game on the table
    SOLO_STATISTICS = auto()
    HISTORY = auto()
    MAP = auto()
    PASTE = auto()
    BACKUP = auto()
    SYNC = auto()
    MAKE_ROOM = auto()
    SETTINGS = auto()
    APPEARANCE = auto()
    WAYS_OF_PLAYING = auto()
    HELP = auto()
    FIND_CARD = auto()
    INSTALL = auto()


class Command(Enum):
    NEW_DEAL = auto()
    NEXT_DEAL = auto()
    RESTART = auto()
    HINT = auto()
    SHOW_SOLUTION = auto()
    RACE_COMPUTER = auto()
    INVITE = auto()
    WITHDRAW_INVITATION = auto()
    RESIGN = auto()


class HelpTopic(Enum):
    RULES = auto()
    CONTROLS = auto()
    RUNS = auto()
    STRATEGY = auto()
    COACH = auto()
    DUELS = auto()
    KEYBOARD = auto()
    HISTORY = auto()


class Tip(Enum):
    """A piece of strategy in Help."""

    PLANNING = auto()
    DIGGING = auto()
    WORKING_BACKWARD = auto()
    FREE_CELLS = auto()
    LAST_CELL = auto()
    EMPTY_COLUMNS = auto()
    GIVING_A_COLUMN = auto()
    KINGS = auto()
    TWO_DESTINATIONS = auto()
    SAFE_CARDS = auto()
    HOME_TOO_SOON = auto()
    BURYING = auto()
    IDLE_MOVES = auto()


class Period(Enum):
    """What a ranking covers."""

    DAY = auto()
    WEEK = auto()
    STREAKS = auto()


class Deal(NamedTuple):
    number: int
    afresh: bool = False  # a button deals a won game again; a link shows it as it stands
    rules: Rules = STANDARD


class FreshDeal(NamedTuple):
    grade: Grade | None = None  # as the player has set it


class DailyGame(NamedTuple):
    day: date
    afresh: bool = False
    to_beat: CountToBeat | None = None


class DailyResult(NamedTuple):
    """How a date was won."""

    day: date


class DailyMonth(NamedTuple):
    """The daily page, with its calendar turned to the month that a date is in."""

    day: date


class LessonNumber(NamedTuple):
    number: int  # from 1


class Practice(NamedTuple):
    habit: Habit | None = None  # or else whichever position is next


class CustomBoard(NamedTuple):
    position: Position


class StoredGame(NamedTuple):
    """A game on this device. As a link, it lets each of two tabs find its own after a reload."""

    id: str


class JoinDuel(NamedTuple):
    code: str


class JoinSync(NamedTuple):
    code: str  # as it was typed


class Rankings(NamedTuple):
    day: date | None = None  # today
    period: Period = Period.DAY
    among_friends: bool = False  # if not, as the player last chose


class OnlineSettings(NamedTuple):
    back: "Route"


class Review(NamedTuple):
    game: Game


class Watch(NamedTuple):
    title: str
    game: Game
    is_own: bool  # if not, it may show a better line for the Daily
    back: "Route | None" = None  # where closing it leads


class ShareWin(NamedTuple):
    """As a challenge, with its moves."""

    game: Game
    assisted: bool


class ShareDaily(NamedTuple):
    """With the player's count, or as an invitation if they have none."""

    day: date
    result: Result | None


Route: TypeAlias = (
    Screen
    | Command
    | HelpTopic
    | Tip
    | Deal
    | FreshDeal
    | DailyGame
    | DailyResult
    | DailyMonth
    | LessonNumber
    | Practice
    | CustomBoard
    | Challenge
    | StoredGame
    | JoinDuel
    | JoinSync
    | Rankings
    | OnlineSettings
    | Review
    | Watch
    | ShareWin
    | ShareDaily
)
Go: TypeAlias = Callable[[Route], None]
