"""Text that leaves the game: by the share sheet, the clipboard, or shown to be copied by hand."""

from freecell.app.ports import Delivery, Device
from freecell.app.screen import Screen
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.player.codes import Challenge, board_code, challenge_code
from freecell.player.dailies import best_wins, streaks_of
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile
from freecell.player.results import Result
from freecell.ui.nodes import Sheet, node
from freecell.ui.words import counted, game_name


class Sharing:
    def __init__(self, screen: Screen, device: Device, profile: Profile) -> None:
        self._screen = screen
        self._device = device
        self._profile = profile

    def link(self, fragment: str) -> str:
        return f"{self._device.address()}#{fragment}"

    def daily(self, result: Result) -> None:
        """Share a Daily's result, with nothing that would spoil its deal."""
        streak = streaks_of(best_wins(self._profile.results), self._device.now()).current
        facts = (
            counted(result.moves, "move"),
            f"par {result.par}" if result.par else "",
            "assisted" if result.assisted else "",
        )
        lines = (
            f"FreeCell Daily {result.date}",
            " · ".join(filter(None, facts)),
            f"Streak: {counted(streak, 'day')}",
            self.link(f"daily={result.date}"),
        )
        self.share("\n".join(lines))

    def challenge(self, game: Game) -> None:
        line, key = tuple(game.moves()), OnlineStore(self._profile.storage).key()
        try:
            code = challenge_code(
                Challenge(game.start, game.number, line, key.public if key else "")
            )
        except BadInputError as error:
            self._screen.say(str(error))
            return
        self.share(
            f"FreeCell, {game_name(game)}: I won in {counted(game.move_count, 'move')}. "
            f"Can you do it in fewer?\n{self.link('challenge=' + code)}"
        )

    def board(self, position: Position) -> None:
        self.share(f"A FreeCell board to try:\n{self.link('board=' + board_code(position))}")

    def share(self, text: str) -> None:
        self._device.share(text, lambda delivery: self._report(delivery, text))

    def copy(self, text: str) -> None:
        self._device.copy(text, lambda delivery: self._report(delivery, text))

    def _report(self, delivery: Delivery, text: str) -> None:
        if delivery is Delivery.COPIED:
            self._screen.say("Copied to the clipboard.")
        elif delivery is Delivery.FAILED:
            note = node("p.quiet", "This browser would not copy it, so select it and copy it here.")
            field = node("textarea", text, readonly=True, rows="6", aria_label="Text to copy")
            self._screen.open(Sheet("Copy", (note, field)))
