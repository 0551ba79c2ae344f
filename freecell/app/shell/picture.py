"""Keeps the picture that the next visit paints before Python starts."""

from freecell.app.session.events import Event, News
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.player.settings import Preferences
from freecell.store.cache import Cache
from freecell.ui.view import picture


def keep_picture_current(
    session: GameSession, board: BoardPresenter, preferences: Preferences, cache: Cache
) -> None:
    def keep() -> None:
        save = session.save
        # The script lays out a game that it can play from the save, so a move seldom changes this.
        is_playable = save.mode.plays_early and not save.game.position.is_won
        view = None if is_playable else board.live_view()
        drawn = picture(preferences.settings, save.id, view, session.clock)
        if drawn != (kept := cache.get("picture")) and not cache.set("picture", drawn):
            # It would not match the stored game. Blanks keep its room for when that mends.
            cache.set("picture", " " * len(kept))

    def follow(event: Event) -> None:
        if event is News.STORED:
            keep()

    session.events.listen(follow)
    preferences.changed.listen(lambda _: session.store())
