"""The address bar and the Back button.

An open dialog has a history entry of its own, so that Back closes it and stays in the game.
"""

from collections.abc import Callable

from js import history, location, performance, window

from freecell.browser.dom import Event, listen

# An entry with neither stamp has just been made by a link.
_TABLE, _DIALOG = "table", "dialog"
_OVERTAKEN_MS = 2000


class Address:
    def __init__(self) -> None:
        self.fragment: str = location.hash
        self._has_dialog = False
        self._is_going_back = False
        self._may_arrive_until = 0.0

    def watch(self, on_link: Callable[[str], None], on_back: Callable[[], None]) -> None:
        def arrive(_: Event) -> None:
            stamp, now = history.state, performance.now()
            was_going_back = self._is_going_back or now < self._may_arrive_until
            # A link can overtake our own step back, which then comes late or never.
            self._may_arrive_until = now + _OVERTAKEN_MS if was_going_back and not stamp else 0
            self._is_going_back = False
            is_back = stamp == _TABLE and not was_going_back
            if is_back and self._has_dialog:
                on_back()
            elif not stamp or (is_back and location.hash != self.fragment):
                self.fragment = location.hash
                on_link(self.fragment)
            self._reconcile()

        listen(window, "popstate", arrive)
        self._reconcile()

    def set_link(self, fragment: str) -> None:
        if (wanted := fragment and f"#{fragment}") != self.fragment:
            self.fragment = wanted
            self._reconcile()

    def set_dialog(self, *, is_open: bool) -> None:
        self._has_dialog = is_open
        self._reconcile()

    def _reconcile(self) -> None:
        """Make the history match. Going back takes a moment, and arriving calls this again."""
        stamp = history.state or _TABLE
        if stamp != history.state or location.hash != self.fragment:
            history.replaceState(stamp, "", location.pathname + location.search + self.fragment)
            self.fragment = location.hash  # as the browser spells it
        if self._is_going_back:
            return
        if self._has_dialog and stamp != _DIALOG:
            history.pushState(_DIALOG, "")
        elif stamp == _DIALOG and not self._has_dialog:
            self._is_going_back = True
            history.back()
