"""A saved game: the record, and the facts about playing it."""

import re
from collections.abc import Callable
from datetime import date

from freecell.documents import Document, field, read_json, write_json, wrong
from freecell.engine.autoplay import can_finish
from freecell.engine.errors import BadInputError, IllegalMoveError
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.notation import format_moves, format_rules, parse_moves, parse_rules
from freecell.engine.rules import Move, replay
from freecell.language import _
from freecell.player.daily import parse_date
from freecell.player.modes import MODES, SOLO, Mode
from freecell.store.kinds import DIGITS
from freecell.store.versions import Ancestry

LONGEST_SAVE = 1_000_000
LAST_TIME = 2**35  # Unix seconds, in the year 3058: every platform can make a date of it

ID_PATTERN = "[0-9a-z]{8}"

_ID = re.compile(ID_PATTERN)
_MODES = {mode.name: mode for mode in MODES}
_FIELDS = {
    *("id", "mode", "date", "rules", "deal", "layout", "started", "touched", "milliseconds"),
    *("begun", "assisted", "actions", "redo", "rival", "key", "rival_assisted", "by_number"),
    *("earlier", "no_undo"),
}


class Save:
    def __init__(
        self, id: str, game: Game, started: int, mode: Mode = SOLO, day: date | None = None
    ) -> None:
        self.id = id
        self.game = game
        self.mode = mode
        self.day = day  # of a Daily
        self.started = started  # Unix seconds
        self.touched = started  # when it was last on the table
        self.milliseconds = 0  # time played
        self.begun = False  # a move was made, even if it was taken back
        self.assisted = False  # the solver helped
        self.rival: tuple[Move, ...] = ()  # the winning line that a challenge brought
        self.rival_key = ""  # its sender's public key, if they gave it
        self.rival_assisted = False
        self.without_undo = True  # no move has been taken back
        self.by_number = False  # the player chose this deal, and may want the next
        self.replaced: Save | None = None  # the game that Take back returns to
        self.unknown: Document = {}  # fields that a later release wrote
        self.ancestry: Ancestry = {}  # of its stored version; empty until it has one
        self.run = ""  # names the versions that this object has stored
        self.stored_stage: object = None

    @property
    def is_decided(self) -> bool:
        """Whether nothing can stop the win: only foundation moves are left, if any."""
        return can_finish(self.game.position)

    @property
    def leads_to_win(self) -> bool:
        """Whether it is decided, or would be if every action were redone."""
        here = self.game.action_count
        self.game.go_to(self.game.length)
        is_decided = self.is_decided
        self.game.go_to(here)
        return is_decided

    @property
    def is_unfinished(self) -> bool:
        return self.begun and not self.leads_to_win

    @property
    def holds_earlier_moves(self) -> bool:
        """Whether it was restarted, or gone back in, and that can still be taken back."""
        return self.replaced is not None and self.replaced.id == self.id

    @property
    def stage(self) -> object:
        """How far it has got. The clock is no part of that."""
        return self.game.written(), self.holds_earlier_moves

    @property
    def has_news(self) -> bool:
        return self.begun and self.stage != self.stored_stage

    def line(self) -> list[str]:
        """Return every action, with those that Redo would play."""
        actions, redo = self.game.written()
        return actions + redo

    def includes(self, other: "Save") -> bool:
        """Whether nothing of another version would be lost with this one in its place."""
        return self.line()[: other.game.length] == other.line() and not other.holds_earlier_moves

    def again(self, id: str, game: Game, started: int) -> "Save":
        """Return another attempt at the same deal, date or challenge."""
        save = Save(id, game, started, self.mode, self.day)
        save.assisted, save.by_number = self.assisted, self.by_number
        save.rival, save.rival_key = self.rival, self.rival_key
        save.rival_assisted = self.rival_assisted
        return save

    @property
    def subject(self) -> object:
        """What is being played. Two attempts at one deal, date or challenge share it."""
        return self.mode, self.day, self.game.start, self.rival


def new_id(random_below: Callable[[int], int]) -> str:
    return "".join(DIGITS[random_below(36)] for _digit in range(8))


def format_save(save: Save) -> str:
    return write_json(save_document(save))


def save_document(save: Save) -> Document:
    game = save.game
    actions, redo = game.written()
    document: Document = {
        "id": save.id,
        "mode": save.mode.name,
        "date": str(save.day or ""),
        "rules": format_rules(game.start.rules),
        **({"deal": game.number} if game.number else {"layout": format_layout(game.start)}),
        "started": save.started,
        "touched": save.touched,
        "milliseconds": save.milliseconds,
        "begun": save.begun,
        "assisted": save.assisted,
        "actions": actions,
        "redo": redo,
    }
    if save.rival:
        document |= {"rival": format_moves(save.rival), "key": save.rival_key}
    if save.rival_assisted:
        document["rival_assisted"] = True
    if save.without_undo:
        document["no_undo"] = True
    if save.by_number:
        document["by_number"] = True
    if save.replaced and save.holds_earlier_moves:
        document["earlier"] = save_document(save.replaced)
    return document | save.unknown


def parse_save(text: str) -> Save:
    """Read a save and replay all its moves, or raise `BadInputError`."""
    return save_from(read_json(text, dict, LONGEST_SAVE))


def save_from(document: Document) -> Save:
    id, mode = field(document, "id", str), _MODES.get(field(document, "mode", str))
    written_date, started = field(document, "date", str), field(document, "started", int)
    if not _ID.fullmatch(id):
        raise wrong("id")
    if not mode:
        raise wrong("mode")
    if started > LAST_TIME:
        raise wrong("started")
    day = parse_date(written_date) if written_date or mode.has_date else None
    try:
        save = Save(id, _replayed(document), started, mode, day if mode.has_date else None)
        if "rival" in document:
            _read_rival(document, save)
    except IllegalMoveError as error:
        raise BadInputError(_("It holds an illegal move. {reason}").format(reason=error)) from None
    save.touched = field(document, "touched", int)
    save.milliseconds = field(document, "milliseconds", int)
    save.begun = field(document, "begun", bool)
    save.assisted = field(document, "assisted", bool)
    save.without_undo = document.get("no_undo") is True
    save.by_number = document.get("by_number") is True
    if "earlier" in document:
        save.replaced = save_from(field(document, "earlier", dict))
    save.unknown = {name: value for name, value in document.items() if name not in _FIELDS}
    return save


def _read_rival(document: Document, save: Save) -> None:
    save.rival = parse_moves(field(document, "rival", str))
    save.rival_key = field(document, "key", str)
    save.rival_assisted = document.get("rival_assisted") is True
    replay(save.game.start, save.rival)
    if not re.fullmatch("([0-9a-f]{64})?", save.rival_key):
        raise wrong("key")


def _replayed(document: Document) -> Game:
    rules = parse_rules(field(document, "rules", str))
    if "layout" in document:
        game = Game(parse_layout(field(document, "layout", str), rules))
    else:
        game = Game.numbered(field(document, "deal", int), rules)
    actions, redo = field(document, "actions", list), field(document, "redo", list)
    for action in actions + redo:
        if not isinstance(action, str) or not (moves := parse_moves(action)):
            raise wrong("actions" if action in actions else "redo")
        game.record(moves)
    game.go_to(len(actions))
    return game
