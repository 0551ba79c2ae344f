"""Stores the game on the table, and tells when another tab has gone on with it."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from freecell.engine.errors import BadInputError
from freecell.player.modes import Referee
from freecell.player.on_table import OnTable
from freecell.player.results import Results
from freecell.player.save import Save
from freecell.player.saves import Saves, game_in
from freecell.store.versions import Version, after, follows


class Stored(Enum):
    AS_USUAL = auto()
    AS_A_FORK = auto()  # under a new id, beside another tab's version
    AFTER_A_CLEARING = auto()
    NOT_AT_ALL = auto()  # nothing was played here, and another tab has gone on or ended the game


class Autosave:
    def __init__(
        self, saves: Saves, table: OnTable, results: Results, now: Callable[[], float]
    ) -> None:
        self._saves, self._table, self._results = saves, table, results
        self._now = now
        self._seen: tuple[Save, int] | None = None  # the game that was last stored, and its clock
        self._was_won = False  # even if the win has since been undone

    def store(self, save: Save) -> Stored:
        is_cleared = self._seen is not None and self._table.is_cleared()
        if not (self._seen and self._seen[0] is save):
            self._was_won = save.leads_to_win
        how = Stored.AS_USUAL
        if save.mode.referee is Referee.TABLE:
            if save.has_news or self._seen not in (None, (save, save.milliseconds)):
                save.touched = int(self._now())
            how = self._store_news(save) if save.has_news else self._store_clock(save, is_cleared)
        self._seen = save, save.milliseconds
        if how is Stored.NOT_AT_ALL:
            return how
        self._was_won = save.leads_to_win
        self._table.put(save)
        return Stored.AFTER_A_CLEARING if is_cleared else how

    def renew_if_deleted(self, save: Save) -> bool:
        """A game whose result the player has deleted is a new game, if they win it again."""
        if is_deleted := save.is_decided and save.id in self._results.deleted:
            self._saves.part(save)
        return is_deleted

    def newer(self, save: Save) -> Save | None:
        """Return the game as it has been played on with elsewhere, if it is still to be decided."""
        other = self._saves.latest(save.id, save.ancestry)
        is_newer = other and other.stage != save.stage and not other.is_decided
        return other if is_newer else None

    def _store_clock(self, save: Save, is_cleared: bool) -> Stored:
        versions = self._saves.versions(save.id)
        if any(
            each.ancestry != save.ancestry and follows(each.ancestry, save.ancestry)
            for each in versions
        ):
            return Stored.NOT_AT_ALL
        if save.begun:
            if not (is_cleared or any(follows(save.ancestry, each.ancestry) for each in versions)):
                return Stored.NOT_AT_ALL
            self._saves.store(save)
        return Stored.AS_USUAL

    def _store_news(self, save: Save) -> Stored:
        versions = self._saves.versions(save.id)
        others = [each for each in versions if not self._covers(save, each)]
        has_gone_on = any(follows(each.ancestry, save.ancestry) for each in others)
        if has_gone_on and self._was_won and save.leads_to_win:
            # Stepping through a win plays nothing new, and a fork would count it a second time.
            save.stored_stage = save.stage
            return Stored.NOT_AT_ALL
        save.ancestry = after(save.ancestry, *(v.ancestry for v in versions if v not in others))
        has_ended = not (versions or self._was_won) and self._results.has_ended(save)
        if others or has_ended:
            self._saves.part(save)
        else:
            self._saves.store(save)
        return Stored.AS_A_FORK if has_gone_on or has_ended else Stored.AS_USUAL

    def _covers(self, save: Save, version: Version) -> bool:
        if follows(save.ancestry, version.ancestry):
            return True
        with suppress(BadInputError):
            return save.includes(game_in(version))
        return False
