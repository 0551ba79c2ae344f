"""Parts of the screen that are worked out from the state of things, and never set."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from freecell.scope import Scope

_Shown = TypeVar("_Shown")


class Derived(Generic[_Shown]):
    """A source returns what is true now, if anything. It is asked again after every change of
    the board; whoever changes anything else that it reads calls `refresh`."""

    def __init__(self) -> None:
        self._sources: list[Callable[[], _Shown | None]] = []
        self._sole: Callable[[], _Shown | None] | None = None

    def watch(self, source: Callable[[], _Shown | None], scope: Scope | None = None) -> None:
        """Show what a source gives, for as long as `scope` lasts, or else for ever."""

        def forget() -> None:
            self._sources.remove(source)
            self.refresh()

        self._sources.append(source)
        if scope:
            scope.own(forget)
            self.refresh()

    def hold(self, shown: _Shown, scope: Scope) -> None:
        self.watch(lambda: shown, scope)

    def take_over(self, source: Callable[[], _Shown | None], scope: Scope) -> None:
        """Show what this source gives in place of the others, for as long as `scope` lasts."""

        def give_back() -> None:
            if self._sole is source:
                self._sole = None
                self.refresh()

        self._sole = source
        scope.own(give_back)

    def refresh(self) -> None:
        raise NotImplementedError

    def _true_now(self) -> Iterator[_Shown]:
        """The latest source comes first."""
        usual = filter(None, (source() for source in reversed(self._sources)))
        if not self._sole:
            return usual
        return filter(None, (self._sole(), *filter(self._is_never_hidden, usual)))

    def _is_never_hidden(self, shown: _Shown) -> bool:
        return False
