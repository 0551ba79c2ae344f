"""Keeps each duel's record, and the result that follows from it, until it is settled."""

from collections.abc import Callable, Container
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from freecell.documents import Document, checked, field, hexadecimal, items
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.engine.lines import move_count
from freecell.online.duel_save import DuelOutcome, DuelSave, Pairing, duel_document, duel_from
from freecell.online.pool import Pool
from freecell.online.settlement import Settlement, has_run_out, is_overdue, play_out
from freecell.online.sides import Figures, Status, judge
from freecell.player.duels import SIDES, Duels, game_of, is_open
from freecell.player.modes import COMPUTER_RACE, DUEL
from freecell.player.result import CERTAIN, Result, result_of
from freecell.player.results import Results
from freecell.player.save import Save
from freecell.scope import Scope
from freecell.signals import Signal

_AT_ONCE = 3  # each is a subscription, and a relay may allow only ten


class PastDuel(NamedTuple):
    id: str
    opponent: str  # the public key that they used; empty for the computer
    friend: str  # their lasting key; empty between strangers
    ending: DuelOutcome | None  # None until there is one to show
    mine: Figures
    theirs: Figures

    @property
    def certainty(self) -> int:
        if self.theirs.status is not Status.PLAYING:
            return CERTAIN
        return CERTAIN - 1 if self.mine.status is Status.RESIGNED else 1 + self.theirs.move_count


class Unsettled(NamedTuple):
    save: Save
    duel: DuelSave


def past_duel(id: str, record: Document) -> PastDuel:
    """Raise `BadInputError` or `ValueError` for a record that makes no sense."""

    def figures(side: str) -> Figures:
        line, status, milliseconds = record[side]
        counts = line.count("h"), move_count(line)
        if not line and "counts" in record:  # its moves were not kept
            counts = tuple(items(field(record, "counts", dict).get(side), 2))
        home, moves = (checked(count, int) for count in counts)
        return Figures(home, moves, Status(status), milliseconds)

    mine, theirs = map(figures, SIDES)
    is_final = theirs.status is not Status.PLAYING
    is_over = mine.status is not Status.PLAYING and (is_final or record.get("gave_up_waiting"))
    counts = is_over and Status.ABSENT not in (mine.status, theirs.status)
    ending = DuelOutcome(*judge(mine, theirs), is_final) if counts else None
    opponent, friend = (hexadecimal(record.get(key, ""), 0, 64) for key in ("opponent", "friend"))
    return PastDuel(id, opponent, friend, ending, mine, theirs)


def record_of(save: Save, duel: DuelSave) -> Document:
    record = duel_document(duel) | {"started": save.started}
    if isinstance(pairing := duel.opponent, Pairing):
        keys = {"opponent": pairing.opponent, "friend": pairing.friend, "own": pairing.key.public}
        return record | keys
    return record


class DuelResults:
    def __init__(
        self,
        duels: Duels,
        results: Results,
        now: Callable[[], float],
        record: Callable[[Result, Game], object],
    ) -> None:
        self.counted: Signal[PastDuel] = Signal()  # a first result, or one whose outcome changed
        self._duels, self._records, self._results = duels, duels.records, results
        self._now, self._record = now, record

    def read(self, id: str) -> DuelSave | None:
        """Return a duel that can still be played or settled."""
        try:
            return duel_from(record) if (record := self._records.get(id)) else None
        except BadInputError:
            return None

    def keep(
        self, save: Save, duel: DuelSave, *, is_settled: bool = False, is_left: bool = False
    ) -> None:
        """Call after each change to a duel."""
        record = record_of(save, duel)
        if duel.outcome:
            record["ended"] = int(self._now())
        if is_settled or duel.is_called_off or (duel.outcome and not duel.is_live):
            record["settled"] = True
        if is_left:
            record["left"] = True
        self._records.put(save.id, record)
        if duel.mine.has_ended and (joined := self._records.get(save.id)):
            self._count(save, joined)

    def leave(self, save: Save, duel: DuelSave, *, is_settled: bool = False) -> None:
        """Take a duel off the games in progress, if the player's side of it has ended."""
        if duel.mine.has_ended:
            if not duel.is_live:
                play_out(duel)
            self.keep(save, duel, is_settled=is_settled, is_left=True)

    def abandon(self, id: str) -> None:
        """Close a duel whose record cannot be played from."""
        if record := self._records.get(id):
            self._records.put(id, record | {"left": True, "settled": True})

    def unsettled(self) -> list[Unsettled]:
        """Return the duels whose end has yet to be told or heard, the newest first."""
        waiting = (id for id, record in self._duels.open().items() if "settled" not in record)
        found = filter(None, map(self._taken_up, waiting))
        return [each for each in found if each.duel.is_live and each.duel.mine.has_ended]

    def find_by_key(self, key: str, then: Callable[[PastDuel | None], None]) -> None:
        """Find the duel of an invitation with that key, or its last rematch, from either side."""

        def hear(records: dict[str, Document]) -> None:
            for id in sorted(records, key=lambda id: -records[id]["started"]):
                with suppress(BadInputError, ValueError):
                    past, record = past_duel(id, records[id]), records[id]
                    is_played = past.ending or ("left" in record and is_open(record))
                    if is_played and key in (past.opponent, record.get("own")):
                        break
            else:
                then(None)
                return
            then(past)

        self._records.fetch_all(key, hear)

    def settle(self, pool: Pool, scope: Scope, skip: Container[str] = ()) -> None:
        """Listen for the ends of those not in `skip`, for a bounded time. Then close `scope`."""
        waiting = [each for each in self.unsettled() if each.save.id not in skip]
        listening: set[str] = set()

        def go_on() -> None:
            while waiting and len(listening) < _AT_ONCE:
                save, duel = waiting.pop(0)
                listening.add(save.id)
                on_news = partial(self.keep, save, duel)
                scope.own(Settlement(pool, duel, on_news, partial(end, save, duel)).close)
            if not listening:
                scope.close()

        def end(save: Save, duel: DuelSave, is_settled: bool) -> None:
            listening.remove(save.id)
            self.keep(save, duel, is_settled=is_settled)
            if is_overdue(duel, self._now()):
                self._let_stand(save, duel)
            go_on()

        go_on()

    def tidy(self, skip: Container[str], *, is_online: bool) -> None:
        """Take over the duels that ran out while the player was away.

        `skip` holds the ids of games on a table. Offline, an overdue duel stands as it is.
        """
        now = self._now()
        for id, record in self._duels.open().items():
            found = None if id in skip or "left" in record else self._taken_up(id)
            if found and has_run_out(found.duel, now):
                play_out(found.duel)
                self.leave(*found)
        for save, duel in () if is_online else self.unsettled():
            if is_overdue(duel, now):
                self._let_stand(save, duel)

    def _taken_up(self, id: str) -> Unsettled | None:
        record, duel = self._records.get(id), self.read(id)
        save = game_of(id, record) if record else None
        return Unsettled(save, duel) if save and duel else None

    def _let_stand(self, save: Save, duel: DuelSave) -> None:
        duel.gave_up_waiting = True
        self.keep(save, duel, is_settled=True)

    def _count(self, save: Save, record: Document) -> None:
        """A result that rests on more of the opponent's side replaces one that rests on less."""
        past = past_duel(save.id, record)
        if not past.ending:
            return
        ended = record.get("ended", int(self._now()))
        result = result_of(save, past.ending.outcome, past.mine.move_count, ended)._replace(
            mode=DUEL if past.opponent else COMPUTER_RACE, certainty=past.certainty
        )
        known = self._results.of_game(result)
        if known and known.certainty >= result.certainty:
            return
        if known:
            self._results.add([result._replace(seconds=known.seconds)])
        else:
            self._record(result, save.game)
        if not (known and known.outcome == result.outcome):
            self.counted.emit(past)
