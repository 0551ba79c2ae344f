"""Stores the moves that were made before Python was ready, in this visit or an earlier one.

They are a version of their game, like another tab's, so making them twice changes nothing.
"""

from binascii import crc32
from dataclasses import dataclass

from freecell.app.links import parse_link
from freecell.app.routes import Go
from freecell.app.session.moving import play_in
from freecell.app.session.recorder import ResultRecorder
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.documents import Document, checked, field, write_json
from freecell.engine.cards import parse_card
from freecell.engine.errors import FreeCellError, IllegalMoveError
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout
from freecell.engine.position import Position
from freecell.engine.rules import Move
from freecell.player.save import Save, save_from
from freecell.player.saves import Saves
from freecell.store.kinds import base36
from freecell.store.versions import parse_ancestry
from freecell.ui.reach import move_for, why_stuck_in_place


@dataclass
class EarlyMoves:
    session: GameSession
    games: GameSwitcher
    saves: Saves
    recorder: ResultRecorder
    go: Go
    last_move: tuple[Position, Move] | None = None

    def replay(self, play: Document) -> None:
        """Lay the game with its moves made. Raise `FreeCellError` if some could not be."""
        began = _seconds(play, "began")
        save, steps = self._as_it_stood(play, began), field(play, "steps", list)
        try:
            for step in steps:
                self._repeat(save, checked(step, dict))
        finally:
            if save.has_news:
                self._keep(save, play)

    def _as_it_stood(self, play: Document, began: int) -> Save:
        document = dict(field(play, "save", dict))
        if "id" in document:
            line = str(document.pop("line", ""))
            document.pop("replaced", None)
            save = save_from(document)
            save.ancestry, save.stored_stage = parse_ancestry(line), save.stage
            return save
        if (route := parse_link(field(play, "link", str))) is not None:
            self.go(route)
        linked = self.session.save
        if format_layout(linked.game.start) != play.get("start"):
            raise FreeCellError(play["link"])
        game = Game(linked.game.start, linked.game.number)
        return linked.again(_name(play["began"], play["link"]), game, began)

    def _repeat(self, save: Save, step: Document) -> None:
        """A step names its card, so it keeps its meaning even if autoplay has been switched."""
        game, position = save.game, save.game.position
        if not save.is_decided:
            save.milliseconds = max(save.milliseconds, field(step, "milliseconds", int))
        self.last_move = None
        if step.get("command") == "undo":
            game.undo()
            save.without_undo = False
        elif step.get("command") == "redo":
            game.redo()
        else:
            card = parse_card(field(step, "card", str))
            if reason := why_stuck_in_place(position, card, runs=True):
                raise IllegalMoveError(reason)
            move = move_for(position, card, field(step, "to", str))
            play_in(game, move, autoplay=self.session.autoplay_in(save.mode))
            save.begun, self.last_move = True, (position, move)

    def _keep(self, save: Save, play: Document) -> None:
        save.run, save.touched = _name(play["began"], play["steps"]), _seconds(play, "at")
        self.saves.store(save)
        if save.is_decided:
            self.recorder.win(save, at=save.touched)
        # An offer to take a game back was never seen, so that game waits under Unfinished.
        if not self.session.save.holds_earlier_moves:
            self.session.save.replaced = None
        self.games.replace_with(self.saves.latest(save.id, save.ancestry) or save)


def _name(*parts: object) -> str:
    """Return the same id in every tab that is handed these parts."""
    text = write_json(parts).encode()
    return (base36(crc32(text)) + base36(crc32(text[::-1]))).rjust(8, "0")[-8:]


def _seconds(play: Document, name: str) -> int:
    return field(play, name, int) // 1000
