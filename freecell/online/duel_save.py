"""Everything needed to take up a duel again, and its stored form."""

from typing import NamedTuple

from freecell.documents import Document, checked, field, hexadecimal, items
from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError
from freecell.engine.lines import move_count, replay_line
from freecell.engine.outcomes import Outcome
from freecell.online.identity import Key, checked_key
from freecell.online.sides import Grounds, Side, Status, advanced, judge


class Pairing(NamedTuple):
    """What two players agreed in their handshake."""

    id: str
    key: Key  # ours, for this opponent only
    opponent: str  # likewise theirs
    room: str  # where they met
    secret: str  # of the invitation; empty between strangers
    friend: str  # the opponent's lasting key; empty between strangers


class Plan(NamedTuple):
    """The computer's whole game, fixed before the start."""

    line: str
    times: tuple[int, ...]  # of each move, in milliseconds


class DuelOutcome(NamedTuple):
    outcome: Outcome
    reason: Grounds
    is_final: bool  # if not, it rests on the opponent's last known moves, and may yet change


class DuelSave:
    def __init__(self, number: int, opponent: Pairing | Plan) -> None:
        self.number = number  # of the deal
        self.opponent = opponent
        self.mine = self.theirs = Side(deal(number))
        self.starts_at = 0  # Unix milliseconds when the countdown ends; 0 until the players meet
        self.gave_up_waiting = False  # for the opponent's last word

    @property
    def is_live(self) -> bool:
        return isinstance(self.opponent, Pairing)

    @property
    def is_called_off(self) -> bool:
        return Status.ABSENT in (self.mine.status, self.theirs.status)

    @property
    def outcome(self) -> DuelOutcome | None:
        """The result, once there is one to show."""
        is_over = self.mine.has_ended and (self.theirs.has_ended or self.gave_up_waiting)
        if not is_over or self.is_called_off:
            return None
        return DuelOutcome(*judge(self.mine, self.theirs), is_final=self.theirs.has_ended)


def duel_document(save: DuelSave) -> Document:
    return {
        "deal": save.number,
        "pairing" if save.is_live else "plan": save.opponent,
        "mine": save.mine.claim(),
        "theirs": save.theirs.claim(),
        "starts_at": save.starts_at,
        "gave_up_waiting": save.gave_up_waiting,
    }


def duel_from(fields: Document) -> DuelSave:
    """Read a stored duel and replay both its sides, or raise `BadInputError`."""
    number = field(fields, "deal", int)
    if "plan" in fields:
        save = DuelSave(number, _plan(fields["plan"], number))
    else:
        save = DuelSave(number, _pairing(fields.get("pairing")))
    save.mine = advanced(save.mine, fields.get("mine"))
    save.theirs = advanced(save.theirs, fields.get("theirs"))
    save.starts_at = field(fields, "starts_at", int)
    save.gave_up_waiting = field(fields, "gave_up_waiting", bool)
    if isinstance(save.opponent, Plan) and not save.opponent.line.startswith(save.theirs.line):
        raise BadInputError("The computer's game is wrong.")
    return save


def _pairing(value: object) -> Pairing:
    id, key, opponent, room, secret, friend = items(value, 6)
    return Pairing(
        hexadecimal(id, 32),
        checked_key(*items(key, 2)),
        hexadecimal(opponent, 64),
        hexadecimal(room, 32),
        hexadecimal(secret, 0, 32),
        hexadecimal(friend, 0, 64),
    )


def _plan(value: object, number: int) -> Plan:
    line, times = items(value, 2)
    times = [checked(time, int) for time in items(times, move_count(checked(line, str)))]
    if times != sorted(times) or not replay_line(deal(number), line).is_won:
        raise BadInputError("The computer's game is wrong.")
    return Plan(line, tuple(times))
