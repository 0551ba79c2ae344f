"""How the latest duels against people ended, without their secrets or their moves."""

from contextlib import suppress
from typing import NamedTuple

from freecell.documents import checked, hexadecimal, items, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.engine.outcomes import Outcome
from freecell.online.duel_save import DuelOutcome
from freecell.online.sides import Reason, Side, Status
from freecell.player.storage import Storage

_KEY = "duels"
_KEPT = 200
_VERSION = 1
_LONGEST_ROW = 500


class Figures(NamedTuple):
    cards_home: int
    move_count: int
    status: Status
    milliseconds: int


class PastDuel(NamedTuple):
    game_id: str
    result_id: str  # another than the game's, once the result has been corrected
    opponent: str  # the public key that they used
    friend: str  # their lasting key; empty between strangers
    ending: DuelOutcome
    mine: Figures
    theirs: Figures
    own_key: str  # the public key that the player used; a row may leave it out

    @property
    def is_in_doubt(self) -> bool:
        """Whether to mark it as not final. One's own resignation is plain enough."""
        return not self.ending.is_final and self.mine.status is not Status.RESIGNED


def figures_of(side: Side) -> Figures:
    return Figures(side.cards_home, side.move_count, side.status, side.milliseconds)


class PastDuels:
    """A row that cannot be read is carried along untouched."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def of_game(self, id: str) -> PastDuel | None:
        return next((duel for duel in self._naming(id) if duel.game_id == id), None)

    def hosted_by(self, host: str) -> PastDuel | None:
        """Return the duel of an invitation with that key, or its last rematch, from either side."""
        return next((d for d in self._naming(host) if host in (d.opponent, d.own_key)), None)

    def in_doubt(self) -> set[str]:
        """Return the ids of the results to mark as not final."""
        return {duel.result_id for duel in self._naming("") if duel.is_in_doubt}

    def keep(self, duel: PastDuel) -> None:
        start, row = write_json([_VERSION, duel.game_id])[:-1], write_json([_VERSION, *duel])

        def with_row(text: str) -> str:
            rows = [row if each.startswith(start) else each for each in text.splitlines()]
            return "\n".join(list(dict.fromkeys([*rows, row]))[-_KEPT:])

        self._storage.edit(_KEY, with_row)

    def _naming(self, word: str) -> list[PastDuel]:
        duels = []
        for row in reversed((self._storage.get(_KEY) or "").splitlines()):
            with suppress(BadInputError, ValueError):
                duels += [_parsed(row)] if word in row else []
        return duels


def _parsed(row: str) -> PastDuel:
    version, *fields = read_json(row, list, _LONGEST_ROW)
    if version != _VERSION:
        raise ValueError(version)
    game_id, result_id, opponent, friend, ending, mine, theirs, own_key = [*fields, ""][:8]
    outcome, reason, is_final = items(ending, 3)
    return PastDuel(
        checked(game_id, str),
        checked(result_id, str),
        hexadecimal(opponent, 64),
        hexadecimal(friend, 0, 64),
        DuelOutcome(Outcome(outcome), Reason(reason), checked(is_final, bool)),
        _figures(mine),
        _figures(theirs),
        hexadecimal(own_key, 0, 64),
    )


def _figures(value: object) -> Figures:
    cards_home, moves, status, milliseconds = items(value, 4)
    return Figures(
        checked(cards_home, int), checked(moves, int), Status(status), checked(milliseconds, int)
    )
