"""Keeps the page in the language that the player has chosen, without losing the game."""

from collections.abc import Callable

from freecell import language
from freecell.app.ports import Page
from freecell.app.shell.messages import Messages
from freecell.language import _
from freecell.player.settings import Preferences, Settings
from freecell.signals import Signal


class Languages:
    def __init__(self, page: Page, messages: Messages, preferences: Preferences) -> None:
        self.changed: Signal[None] = Signal()  # the words on show are out of date
        self._page = page
        self._messages = messages
        self._preferences = preferences
        # The first paint has seen to the stored one.
        self._wanted = self._stored = preferences.settings.language
        language.in_use.has_local_ranks = preferences.settings.local_ranks
        preferences.changed.listen(self._follow)

    def choose(self, code: str, then: Callable[[], None]) -> None:
        """An empty code follows the browser. It is stored only once its words have arrived."""

        def arrive(has_worked: bool) -> None:
            if self._wanted != code:
                return
            if has_worked:
                self._preferences.change(language=code)
            else:
                self._wanted = self._preferences.settings.language
            then()
            self._report(has_worked)

        self._wanted = code
        self._page.change_language(code, arrive)

    def use_local_ranks(self, is_on: bool) -> None:
        language.in_use.has_local_ranks = is_on  # first, since whoever hears of it draws cards
        self._preferences.change(local_ranks=is_on)
        self.changed.emit(None)

    def _follow(self, settings: Settings) -> None:
        """Another tab, or a backup, may have chosen."""
        if settings.local_ranks != language.in_use.has_local_ranks:
            self.use_local_ranks(settings.local_ranks)
        was_stored, self._stored = self._stored, settings.language
        if settings.language not in (was_stored, self._wanted):
            self._wanted = settings.language
            self._page.change_language(self._wanted, self._report)

    def _report(self, has_worked: bool) -> None:
        if has_worked:
            self.changed.emit(None)
        else:
            self._messages.say(_("That language could not be loaded. Check your connection."))
