"""A saved game: the record, and the facts about playing it."""

import re
from collections.abc import Callable
from enum import StrEnum

from freecell.documents import Document, field, read_document, write_json
from freecell.engine.autoplay import can_finish
from freecell.engine.errors import BadInputError, IllegalMoveError
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.notation import format_moves, format_rules, parse_moves, parse_rules
from freecell.engine.rules import Move, replay
from freecell.player.daily import parse_date

VERSION = 1
LONGEST_SAVE = 1_000_000
LAST_TIME = 2**35  # Unix seconds, in the year 3058: every platform can make a date of it

ID_PATTERN = "[0-9a-z]{8}"
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Mode(StrEnum):
    SOLO = "solo"
    DAILY = "daily"
    DUEL = "duel"
    COMPUTER = "computer"  # only of a result: a duel against the computer


class Save:
    def __init__(self, id: str, game: Game, started: int, mode: Mode, date: str = "") -> None:
        self.id = id
        self.game = game
        self.mode = mode
        self.date = date  # of a Daily, as 2027-03-14
        self.started = started  # Unix seconds
        self.touched = started  # when it was last on the table
        self.milliseconds = 0  # time played
        self.begun = False  # a move was made, even if it was taken back
        self.assisted = False  # the solver helped
        self.rival: tuple[Move, ...] = ()  # the winning line that a challenge brought
        self.rival_key = ""  # its sender's public key, if they gave it

    @property
    def is_decided(self) -> bool:
        """Whether nothing can stop the win: only foundation moves are left, if any."""
        return can_finish(self.game.position)


def new_id(random_below: Callable[[int], int]) -> str:
    return "".join(DIGITS[random_below(36)] for _ in range(8))


def format_save(save: Save) -> str:
    game = save.game
    actions, redo = game.written()
    return write_json(
        {
            "version": VERSION,
            "id": save.id,
            "mode": save.mode,
            "date": save.date,
            "rules": format_rules(game.start.rules),
            **({"deal": game.number} if game.number else {"layout": format_layout(game.start)}),
            "started": save.started,
            "touched": save.touched,
            "milliseconds": save.milliseconds,
            "begun": save.begun,
            "assisted": save.assisted,
            "actions": actions,
            "redo": redo,
            **({"rival": format_moves(save.rival), "key": save.rival_key} if save.rival else {}),
        }
    )


def moves_in(text: str) -> str:
    """Return the part of a save that changes with each move, and not with the clock."""
    return text.partition('"actions"')[2]


def parse_save(text: str) -> Save:
    """Read a save and replay all its moves, or raise `BadInputError`."""
    document = read_document(text, version=VERSION, longest=LONGEST_SAVE)
    id, mode = field(document, "id", str), field(document, "mode", str)
    date, started = field(document, "date", str), field(document, "started", int)
    if (
        not re.fullmatch(ID_PATTERN, id)
        or mode not in (Mode.SOLO, Mode.DAILY, Mode.DUEL)
        or started > LAST_TIME
    ):
        raise BadInputError("Its id, mode or start time is wrong.")
    if date or mode == Mode.DAILY:
        parse_date(date)
    try:
        save = Save(id, _replayed(document), started, Mode(mode), date)
        if "rival" in document:
            save.rival = parse_moves(field(document, "rival", str))
            save.rival_key = field(document, "key", str)
            replay(save.game.start, save.rival)
    except IllegalMoveError as error:
        raise BadInputError(f"It holds an illegal move. {error}") from None
    if not re.fullmatch("([0-9a-f]{64})?", save.rival_key):
        raise BadInputError("Its key is wrong.")
    save.touched = field(document, "touched", int)
    save.milliseconds = field(document, "milliseconds", int)
    save.begun = field(document, "begun", bool)
    save.assisted = field(document, "assisted", bool)
    return save


def _replayed(document: Document) -> Game:
    rules = parse_rules(field(document, "rules", str))
    if "layout" in document:
        game = Game(parse_layout(field(document, "layout", str), rules))
    else:
        game = Game.numbered(field(document, "deal", int), rules)
    redo = field(document, "redo", list)
    for action in field(document, "actions", list) + redo:
        if not isinstance(action, str) or not (moves := parse_moves(action)):
            raise BadInputError("One of its actions holds no move.")
        game.record(moves)
    for _ in redo:
        game.undo()
    return game
