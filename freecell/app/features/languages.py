"""Keeps the page in the language that the player has chosen, without losing the game."""

from collections.abc import Callable

from freecell import language
from freecell.app.ports import Page
from freecell.app.session.session import GameSession
from freecell.app.shell.messages import Messages
from freecell.language import _
from freecell.player.settings import Preferences, Settings


class Languages:
    def __init__(
        self, session: GameSession, page: Page, messages: Messages, preferences: Preferences
    ) -> None:
        self._session = session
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
                self._say_all_again()
            else:
                self._wanted = self._preferences.settings.language
            then()
            if not has_worked:
                self._messages.say(_("That language could not be fetched. Check the connection."))

        self._wanted = code
        self._page.change_language(code, arrive)

    def use_local_ranks(self, is_on: bool) -> None:
        language.in_use.has_local_ranks = is_on  # first, since whoever hears of it draws cards
        self._preferences.change(local_ranks=is_on)
        self._say_all_again()

    def _follow(self, settings: Settings) -> None:
        """Another tab, or a backup, may have chosen."""
        if settings.local_ranks != language.in_use.has_local_ranks:
            self.use_local_ranks(settings.local_ranks)
        was_stored, self._stored = self._stored, settings.language
        if settings.language not in (was_stored, self._wanted):
            self._wanted = settings.language
            self._page.change_language(self._wanted, lambda _has_worked: self._say_all_again())

    def _say_all_again(self) -> None:
        self._session.lay(self._session.save, is_chosen=False)
