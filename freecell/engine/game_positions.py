"""Every position of a game, in little memory however long the game is."""

from collections.abc import Sequence
from itertools import accumulate

from freecell.engine.game import Action
from freecell.engine.position import Position
from freecell.engine.rules import replay

STRIDE = 64  # actions from one position that is kept to the next


class GamePositions:
    """Positions, numbered by the actions that lead to them.

    It keeps one in each stride, and plays a stride again when another is asked for.
    """

    def __init__(self, start: Position, actions: Sequence[Action]) -> None:
        self._actions = actions
        self._kept = [start]
        self._recent: dict[int, list[Position]] = {}

    def __len__(self) -> int:
        return len(self._actions) + 1

    def __getitem__(self, number: int) -> Position:
        number = range(len(self))[number]
        self.play_to(number)
        return self._stride(number // STRIDE)[number % STRIDE]

    def play_to(self, number: int) -> None:
        """Do now the long part of finding that position."""
        while len(self._kept) <= number // STRIDE:
            self._kept.append(self._stride(len(self._kept) - 1)[-1])

    def _stride(self, index: int) -> list[Position]:
        if index not in self._recent:
            if len(self._recent) > 3:
                del self._recent[next(iter(self._recent))]
            actions = self._actions[index * STRIDE : (index + 1) * STRIDE]
            self._recent[index] = list(accumulate(actions, replay, initial=self._kept[index]))
        return self._recent[index]
