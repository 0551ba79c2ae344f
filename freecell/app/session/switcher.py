"""Chooses which game is on the table, and settles the one that leaves it. No move is ever lost
here: the game that leaves stays stored, unless it has been won."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import chain

from freecell.app.ports import Device
from freecell.app.session.recorder import DATED_AHEAD
from freecell.app.session.session import GameSession
from freecell.engine.deals import fresh_deal
from freecell.engine.game import Game
from freecell.player.duels import Duels
from freecell.player.modes import SOLO, Leaving, Mode
from freecell.player.results import Results
from freecell.player.save import Save, new_id
from freecell.player.saves import Saves
from freecell.store.versions import follows

_DUEL_SECONDS = 540  # with its countdown, and its wait for the opponent's last moves


def new_save(device: Device, game: Game, mode: Mode = SOLO, day: date | None = None) -> Save:
    return Save(new_id(device.random_below), game, int(device.now()), mode, day)


@dataclass
class GameSwitcher:
    session: GameSession
    device: Device
    saves: Saves
    duels: Duels
    results: Results

    @property
    def replaced(self) -> Save | None:
        """The game that Take back would return to. Another tab may have let the offer go."""
        save, replaced = self.session.save, self.session.save.replaced
        if not replaced or save.holds_earlier_moves or self.saves.is_current(replaced):
            return replaced
        return self.saves.latest(replaced.id, replaced.ancestry)

    def new(self, game: Game, mode: Mode = SOLO, day: date | None = None) -> Save:
        save, last = new_save(self.device, game, mode, day), self.session.save.started
        # Its start tells a game from another of the same deal, and gives the order of the two.
        if save.started <= last < save.started + DATED_AHEAD:
            save.started = last + 1
        return save

    def open(self, wanted: Save, *, afresh: bool = False) -> None:
        """Go to the game in progress that is like `wanted`, or else begin `wanted` itself.

        With `afresh`, a game that has been won is not gone back to.
        """

        def will_do(save: Save) -> bool:
            return save.subject == wanted.subject and not (afresh and save.leads_to_win)

        save = next(filter(will_do, chain([self.session.save], self.saves.like(wanted))), wanted)
        save.by_number |= wanted.by_number
        self.switch_to(save)

    def switch_to(self, save: Save) -> None:
        """Lay another game. The present one waits under Unfinished, and is no loss."""
        if _is_same(save, self.session.save):
            self.session.catch_up()
            self.session.lay(self.session.save)
        else:
            self.replace_with(save)

    def replace_with(self, save: Save) -> None:
        if old := self._leaving():
            self._hand_on_offer(old, save)
            if _is_spent(old):
                self.saves.discard(old)
        self.session.lay(save)

    def new_deal(self, game: Game) -> None:
        """Lay a new solo game. If that loses the present one, it does so at the first move."""
        old, save = self._leaving(), self.new(game)
        if not old or _is_spent(old) or old.mode.leaving is Leaving.RUNS_ON:
            self.switch_to(save)
            return
        if old.holds_earlier_moves and (earlier := old.replaced):
            # It was restarted, and then left with no move.
            self.saves.supersede(old, earlier)
            self.saves.store(old := earlier)
        old.replaced, save.replaced = None, old
        self.session.lay(save)

    def restart(self) -> None:
        """Lay the same cards again."""
        game = self.session.game
        self._rewind(Game(game.start, game.number), milliseconds=0)

    def go_on_from(self, viewed: Game, *, is_this_game: bool) -> None:
        """Play on from a position that the coach has shown, of this game or of an old one."""
        if is_this_game:
            self._rewind(viewed.copy(), self.session.save.milliseconds)
        else:
            save = self.new(viewed.copy())
            save.without_undo = not viewed.can_undo
            self.switch_to(save)

    def take_back(self) -> None:
        present, replaced = self.session.save, self.replaced
        if replaced and present.holds_earlier_moves and self._leaving():
            self.saves.supersede(present, replaced)
            self.session.lay(replaced)
        else:
            self.switch_to(replaced or present)

    def leave_duel(self) -> None:
        """Go back to the last game that waits, or to a fresh deal."""
        fresh = Game.numbered(fresh_deal(self.device.random_below))
        self.switch_to(next(self._waiting(), None) or self.new(fresh))

    def unfinished(self) -> Iterator[Save]:
        """Yield the games that wait, the latest first. Each is replayed as it is reached."""
        duels = (save for save in self.duels.games() if self._is_running(save))
        return chain(duels, self._waiting())

    def _waiting(self) -> Iterator[Save]:
        on_table, replaced = self.session.save, self.session.save.replaced
        at_stake = replaced if replaced and replaced.mode.leaving is Leaving.LOSES else None
        for save in self.saves.all():
            is_at_stake = at_stake and (save.id, save.ancestry) == (at_stake.id, at_stake.ancestry)
            if not (_is_spent(save) or _is_same(save, on_table) or is_at_stake):
                yield save

    def _is_running(self, duel: Save) -> bool:
        is_in_time = self.device.now() < duel.started + _DUEL_SECONDS
        return duel.id != self.session.save.id and is_in_time and not self.results.has_ended(duel)

    def _rewind(self, game: Game, milliseconds: int) -> None:
        """Give the table's game other moves. It is still the same game, unless it has ended."""
        self.session.require_undo()
        fresh = self.new(game)
        save, old = self.session.save.again(fresh.id, game, fresh.started), self._leaving()
        save.without_undo = not game.length and (not old or _is_spent(old))
        if not old or _is_spent(old):
            save.assisted &= game.length > 0  # a warning was about the game that has ended
            self.switch_to(save)
            return
        if old.holds_earlier_moves or save.includes(old):
            save.replaced = old.replaced
        else:
            old.replaced, save.replaced = None, old
        if not self.results.has_ended(old):
            self.saves.supersede(old, save)
            save.milliseconds = milliseconds
        self.session.lay(save)

    def _hand_on_offer(self, old: Save, new: Save) -> None:
        """Take back lasts until the first move, in whichever game that is. One offer stands at
        a time, and the game of one that must give way waits under Unfinished."""
        if old.holds_earlier_moves or not (replaced := self.replaced):
            return
        old.replaced = None
        if not (_is_same(replaced, new) or new.replaced) and new.mode.can_undo:
            new.replaced = replaced

    def _leaving(self) -> Save | None:
        """Store the table's game, and return it unless its fate now lies with another tab."""
        self.session.store()
        return None if self.session.is_stale else self.session.save


def _is_same(one: Save, other: Save) -> bool:
    """Two games with one id are the same game if either has come from the other."""
    lines = one.ancestry, other.ancestry
    return one.id == other.id and (follows(*lines) or follows(*reversed(lines)))


def _is_spent(save: Save) -> bool:
    """Return whether nothing would be lost with a game: it has no move, or has been won."""
    return not (save.is_unfinished or save.holds_earlier_moves)
