"""Moves made and taken back in any game, each told as an event."""

from freecell.app.session.events import Played, Undone
from freecell.engine.game import Game
from freecell.engine.rules import Move
from freecell.ui.view import travellers


def play_in(game: Game, move: Move, *, autoplay: bool) -> Played:
    before = game.position
    chosen = before.pile(move.source)[-move.cards :]
    cards = tuple(travellers(before, game.play(move, autoplay=autoplay)))
    return Played(cards, tuple(card for card in cards if card not in chosen))


def undo_in(game: Game) -> Undone | None:
    action = game.undo()
    return Undone(tuple(travellers(game.position, action, backward=True))) if action else None


def redo_in(game: Game) -> Played | None:
    before, action = game.position, game.redo()
    return Played(tuple(travellers(before, action)), is_redo=True) if action else None
