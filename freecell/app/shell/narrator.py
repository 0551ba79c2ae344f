"""Tells the player what has happened to the game, in words and sounds."""

from collections.abc import Iterator
from contextlib import contextmanager

from freecell.app.ports import Cue, Device, Page
from freecell.app.session.events import Event, Laid, News, Played, Undone
from freecell.app.session.session import GameSession
from freecell.app.shell.messages import Messages
from freecell.app.shell.notices import Notices
from freecell.engine.position import HOME, Position
from freecell.language import _
from freecell.player.settings import Preferences
from freecell.ui.speech import arrival_words, listed
from freecell.ui.words import as_sentence, facts, save_name, sentences


class Cues:
    def __init__(self, device: Device, preferences: Preferences) -> None:
        self._device = device
        self._preferences = preferences
        self._is_muted = False

    @contextmanager
    def muted(self) -> Iterator[None]:
        self._is_muted = True
        try:
            yield
        finally:
            self._is_muted = False

    def give(self, cue: Cue) -> None:
        if self._is_muted:
            return
        if self._preferences.settings.sound:
            self._device.sound(cue)
        if self._preferences.settings.vibration:
            self._device.vibrate(cue)


class Narrator:
    def __init__(
        self, session: GameSession, page: Page, messages: Messages, notices: Notices, cues: Cues
    ) -> None:
        self._session = session
        self._page = page
        self._messages = messages
        self._notices = notices
        self._cues = cues

    def tell(self, event: Event) -> None:
        match event:
            case Laid():
                if event.is_dealt:
                    self._cues.give(Cue.DEALT)
                self._notices.forget_dismissals()
                self.introduce(save_name(self._session.save))
            case Played() | Undone():
                self.tell_move(self._session.game.position, event)
            case News.FORKED:
                self._notices.tell(
                    _(
                        "This game was also played somewhere else. Both are kept, "
                        "under Unfinished or History."
                    )
                )

    def introduce(self, game: str) -> None:
        self._page.set_title(facts(game, _("FreeCell")))
        self._describe(as_sentence(game))

    def tell_move(self, position: Position, event: Played | Undone) -> None:
        if isinstance(event, Undone):
            self._cues.give(Cue.MOVE)
            self._describe(_("Undone."), arrival_words(position, event.cards))
            return
        cards, automatic, is_redo = event
        is_home = position.place_of(cards[-1]) == HOME
        self._cues.give(Cue.WON if position.is_won else Cue.HOME if is_home else Cue.MOVE)
        self._describe(
            _("Redone.") if is_redo else "",
            arrival_words(position, [card for card in cards if card not in automatic]),
            _("Home automatically: {cards}.").format(cards=listed(automatic)) if automatic else "",
        )
        self._notices.hide_passing()

    def _describe(self, *said: str) -> None:
        self._messages.hide_passing()
        self._messages.announce(sentences(*said))
