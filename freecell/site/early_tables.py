"""The tables in which the page looks moves up until Python is ready.

Each is made by asking the engine, so that the page's script needs no rule of its own.
"""

from string import ascii_lowercase, digits, punctuation

from freecell.app.input.gestures import DRAG_STARTS, STILL_A_TAP
from freecell.app.links import LONGEST_LINK, PAGES
from freecell.app.routes import FreshDeal
from freecell.documents import Document
from freecell.engine.autoplay import is_safe
from freecell.engine.cards import CARD_CODES, DECK, KING, card_of, suit
from freecell.engine.deals import LAST_DEAL, UNWINNABLE, WINNABLE_DEALS
from freecell.engine.notation import format_rules
from freecell.engine.position import CELLS, COLUMNS, STANDARD, Position
from freecell.engine.rules import Move, builds_on, can_go_home, refusal, run_capacity
from freecell.engine.runs import single_moves
from freecell.language import _
from freecell.player import codes, settings
from freecell.player.modes import MODES
from freecell.solver.graded_deals import first_deals
from freecell.ui.keys import command_for
from freecell.ui.taps import DOUBLE_TAP_SECONDS, SAME_POINT

_SUITS = range(4)
_FREE_CELLS = range(len(CELLS) + 1)
_NAMED_KEYS = ("Backspace", "Delete", "Escape", *(f"F{number}" for number in range(1, 13)))
_SETTINGS = ("autoplay", "one_tap", "one_card", "single_keys", "welcomed")


def early_tables() -> Document:
    """Return the script's constants, by name."""
    defaults = settings.Settings()._asdict()
    return {
        "DECK": CARD_CODES,
        "DEALS": {
            "last": LAST_DEAL,
            "first": first_deals(),
            "winnable": WINNABLE_DEALS,
            "unwinnable": UNWINNABLE,
        },
        "RULES": {
            "standard": format_rules(STANDARD),
            "games": {
                format_rules(STANDARD._replace(bakers=bakers))[0]: _card_tables(bakers)
                for bakers in (False, True)
            },
            "homeAfter": [_home_after(card) for card in DECK],
            "runCosts": [
                [_run_costs(cells, spare) for spare in range(len(COLUMNS) - 1)]
                for cells in _FREE_CELLS
            ],
            "room": [
                [min(run_capacity(_with_room(cells, empty)), KING) for empty in range(9)]
                for cells in _FREE_CELLS
            ],
            "points": _with_home(0, 1, others=0).score,
            "modes": [mode.name for mode in MODES if mode.plays_early],
        },
        "INPUT": {
            "doubleTap": DOUBLE_TAP_SECONDS,
            "samePoint": SAME_POINT,
            "dragStarts": DRAG_STARTS,
            "stillATap": STILL_A_TAP,
            "keys": {
                "single": _keys(single_keys=True),
                "always": _keys(),
                "control": _keys(control=True),
                "controlShift": _keys(control=True, shift=True),
            },
        },
        "FORMATS": {
            "defaults": {name: defaults[name] for name in _SETTINGS},
            "code": codes.VERSION,
            "mostMoves": codes.MOST_MOVES,
            "longestLink": LONGEST_LINK,
            "pages": [name for name, route in PAGES.items() if not isinstance(route, FreshDeal)],
        },
        "WORDS": {"friend": _("Friend")},
    }


def _card_tables(bakers: bool) -> Document:
    """For each card: those that it may lie on, and those that must be home for it to be safe."""
    position = _with_room(0, 0)._replace(bakers=bakers)
    return {
        "bases": [[base for base in DECK if builds_on(position, card, base)] for card in DECK],
        "safeAfter": [_safe_after(card, bakers) for card in DECK],
    }


def _home_after(card: int) -> int:
    """Return how many cards its foundation must hold."""
    return next(home for home in range(KING) if can_go_home(_with_home(suit(card), home), card))


def _safe_after(card: int, bakers: bool) -> list[int]:
    def fewest_home(each: int) -> int:
        trials = (_with_home(each, home)._replace(bakers=bakers) for home in range(KING + 1))
        return next(home for home, trial in enumerate(trials) if is_safe(trial, card))

    return [card_of(home, each) for each in _SUITS if (home := fewest_home(each))]


def _run_costs(cells: int, spare: int) -> list[int]:
    """Return the moves that a run of 1, 2, 3… cards takes, for as long as there is room."""
    run = tuple(card_of(rank, rank % 2) for rank in range(KING, 0, -1))
    position = _with_room(cells, spare + 1)
    position = position._replace(columns=(*position.columns[:-1], run))
    moves = (Move(COLUMNS[-1], COLUMNS[0], cards) for cards in range(1, KING + 1))
    return [len(single_moves(position, move)) for move in moves if not refusal(position, move)]


def _with_room(cells: int, empty_columns: int) -> Position:
    """The first columns are the empty ones. What fills the others does not matter."""
    columns = ((),) * empty_columns + ((DECK[-1],),) * (len(COLUMNS) - empty_columns)
    return Position(columns, (None,) * cells, (0, 0, 0, 0))


def _with_home(of_suit: int, cards: int, others: int = KING) -> Position:
    foundations = tuple(cards if each == of_suit else others for each in _SUITS)
    return _with_room(0, 0)._replace(foundations=foundations)


def _keys(
    *, control: bool = False, shift: bool = False, single_keys: bool = False
) -> dict[str, str]:
    return {
        key.lower(): command
        for key in (*ascii_lowercase, *digits, *punctuation, *_NAMED_KEYS)
        if (command := command_for(key, control=control, shift=shift, single_keys=single_keys))
    }
