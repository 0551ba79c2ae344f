"""Counts each duel as soon as it has a result, and corrects that if the opponent's end differs.

A duel that is not settled is kept apart from the games in progress, so the table is free to go on.
"""

from binascii import crc32
from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from freecell.documents import NewerVersionError, field, read_document, write_json
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.online.duel_save import DuelOutcome, DuelSave, Pairing, format_duel, parse_duel
from freecell.online.pool import Pool
from freecell.online.settlement import Settlement, has_run_out, is_overdue, play_out
from freecell.player.modes import COMPUTER_RACE, DUEL
from freecell.player.online_store import OnlineStore
from freecell.player.past_duels import PastDuel, PastDuels, figures_of
from freecell.player.profile import Profile
from freecell.player.result import Result, result_of
from freecell.player.save import Save, format_save, parse_save
from freecell.player.saves import DUEL_KEY
from freecell.scope import Scope
from freecell.signals import Signal

SETTLING = "settling."  # then the id of the game

_VERSION = 1
_LONGEST_TEXT = 200_000
_AT_ONCE = 3  # each is a subscription, and a relay may allow only ten


class Unsettled(NamedTuple):
    save: Save
    duel: DuelSave


class DuelResults:
    def __init__(
        self, profile: Profile, now: Callable[[], float], record: Callable[[Result, Game], object]
    ) -> None:
        """`record` keeps a game's first result."""
        self.past = PastDuels(profile.storage)
        self.counted: Signal[PastDuel] = Signal()  # a first result, or one whose outcome changed
        self._profile, self._storage = profile, profile.storage
        self._now, self._record = now, record

    def count(self, save: Save, duel: DuelSave, *, is_settled: bool = False) -> None:
        """Call after each change to a duel. Nothing happens until the player's side has ended."""
        if not duel.mine.has_ended:
            return
        if not isinstance(duel.opponent, Pairing):
            self._count_race(save, duel)
            return
        past = self.past.of_game(save.id)
        is_closed = bool(past and past.ending.is_final) and not self._storage.get(
            SETTLING + save.id
        )
        # Another tab may have heard more.
        is_stale = (
            past
            and not duel.theirs.has_ended
            and (past.ending.is_final or duel.theirs.move_count < past.theirs.move_count)
        )
        if is_stale or is_closed:
            return
        if ending := duel.outcome:
            self._count_duel(save, duel, duel.opponent, ending, past)
        if is_settled or duel.is_called_off:
            self._close(save)
        else:
            texts = {"version": _VERSION, "game": format_save(save), "duel": format_duel(duel)}
            self._storage.set(SETTLING + save.id, write_json(texts))

    def leave(self, save: Save, duel: DuelSave, *, is_settled: bool = False) -> None:
        """Take a duel off the games in progress, if the player's side of it has ended."""
        if duel.mine.has_ended:
            if not duel.is_live:
                play_out(duel)
            self.count(save, duel, is_settled=is_settled)
            if not self._storage.is_failing:  # or the stored game is all that is left of it
                self._profile.saves.discard(save)

    def unsettled(self) -> list[Unsettled]:
        """Return them newest first."""
        found = filter(None, map(self._read, self._storage.starting_with(SETTLING)))
        return sorted(found, key=lambda each: -each.duel.starts_at)

    def settle(self, pool: Pool, scope: Scope, skip: Container[str] = ()) -> None:
        """Listen for the ends of those not in `skip`, for a bounded time. Then close `scope`."""
        waiting = [each for each in self.unsettled() if each.save.id not in skip]
        listening: set[str] = set()

        def go_on() -> None:
            while waiting and len(listening) < _AT_ONCE:
                save, duel = waiting.pop(0)
                listening.add(save.id)
                on_news = partial(self.count, save, duel)
                scope.own(Settlement(pool, duel, on_news, partial(end, save, duel)).close)
            if not listening:
                scope.close()

        def end(save: Save, duel: DuelSave, is_settled: bool) -> None:
            listening.remove(save.id)
            self.count(save, duel, is_settled=is_settled)
            if is_overdue(duel, self._now()):
                self._let_stand(save, duel)
            go_on()

        go_on()

    def tidy(self, skip: Container[str], *, is_online: bool) -> None:
        """Take over the duels that ran out while the player was away, and drop keys of no use.

        `skip` holds the ids of games on a table. Offline, an overdue duel stands as it is.
        """
        store, saves, now = OnlineStore(self._storage), self._profile.saves, self._now()
        for id in (key.removeprefix(DUEL_KEY) for key in self._storage.starting_with(DUEL_KEY)):
            if id not in skip and (duel := store.duel(id)) and has_run_out(duel, now):
                if save := saves.read(id):
                    play_out(duel)
                    self.leave(save, duel)
                elif not saves.text_of(id):
                    store.drop_duel(id)
        for save, duel in () if is_online else self.unsettled():
            if is_overdue(duel, now):
                self._let_stand(save, duel)
        if (hosting := store.hosting()) and hosting.has_lapsed(now):
            store.end_hosting()

    def _let_stand(self, save: Save, duel: DuelSave) -> None:
        duel.gave_up_waiting = True
        self.count(save, duel)
        self._close(save)

    def _close(self, save: Save) -> None:
        """While its result may be only in memory, the duel is kept to be settled again."""
        if not self._storage.is_failing:
            self._storage.remove(SETTLING + save.id)

    def _count_race(self, save: Save, duel: DuelSave) -> None:
        if duel.outcome and not self._profile.results.has_ended(save):
            result = self._result(save, duel, duel.outcome)
            self._record(result._replace(mode=COMPUTER_RACE), save.game)

    def _count_duel(
        self,
        save: Save,
        duel: DuelSave,
        pairing: Pairing,
        ending: DuelOutcome,
        past: PastDuel | None,
    ) -> None:
        results, result = self._profile.results, self._result(save, duel, ending)
        result = result._replace(id=past.result_id if past else save.id)
        known = results.of_game(result)
        is_news = known.outcome != ending.outcome if known else result.id not in results.deleted
        if is_news and known:
            # Two results with one id merge into the better, in a backup too. So the wrong one is
            # deleted for good, and the right one gets an id that every tab works out alike.
            result = known._replace(id=f"{crc32(known.id.encode()):08x}", outcome=ending.outcome)
            self._profile.record(result, save.game)
            self._profile.delete([known.id])
        elif is_news:
            self._record(result, save.game)
        sides = figures_of(duel.mine), figures_of(duel.theirs)
        counted = PastDuel(
            save.id, result.id, pairing.opponent, pairing.friend, ending, *sides, pairing.key.public
        )
        if counted != past:
            self.past.keep(counted)
        if is_news:
            self.counted.emit(counted)

    def _result(self, save: Save, duel: DuelSave, ending: DuelOutcome) -> Result:
        result = result_of(save, ending.outcome, duel.mine.move_count, int(self._now()))
        return result._replace(mode=DUEL)

    def _read(self, key: str) -> Unsettled | None:
        try:
            text = self._storage.get(key) or ""
            fields = read_document(text, version=_VERSION, longest=_LONGEST_TEXT)
            save, duel = (
                parse_save(field(fields, "game", str)),
                parse_duel(field(fields, "duel", str)),
            )
        except NewerVersionError:
            return None
        except BadInputError:
            self._storage.set_aside(key)
            return None
        if key == SETTLING + save.id and duel.is_live:
            return Unsettled(save, duel)
        self._storage.set_aside(key)
        return None
