"""A duel as one player sees it: the clock, their own moves, and the result.

`LiveDuel` and `ComputerDuel` add the opponent.
"""

from collections.abc import Callable, Sequence
from enum import Enum

from freecell.engine.lines import format_line
from freecell.engine.rules import Move, replay
from freecell.engine.stuck import stuck
from freecell.online.duel_save import DuelOutcome, DuelSave
from freecell.online.ports import TimeAndChance
from freecell.online.sides import (
    MOST_MOVES,
    TIME_LIMIT,
    Side,
    Status,
    at_time,
)
from freecell.timer import Timer

COUNTDOWN = 3000  # milliseconds
GRACE = 20_000  # for the opponent's last word to arrive


class Phase(Enum):
    MEETING = "meeting"  # a `Search` hands over no duel in this phase
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    WAITING = "waiting"  # our side has ended, and theirs has not
    OVER = "over"
    CALLED_OFF = "called off"  # the opponent never arrived; it counts for nothing


class Duel:
    """`on_change` is called whenever there is something new to draw or to store."""

    opponent_name: str
    opponent_wants_rematch = False

    def __init__(self, device: TimeAndChance, save: DuelSave) -> None:
        self.save = save
        self.on_change: Callable[[], None] = lambda: None
        self._device = device
        self._timer = Timer(device)
        self._is_closed = False
        self._shown: object = None
        self._reading = -COUNTDOWN if save.mine.milliseconds == 0 else save.mine.milliseconds
        self._zero = device.monotonic() - self._reading / 1000
        self._ended_at: int | None = None

    @property
    def mine(self) -> Side:
        return self.save.mine

    @property
    def theirs(self) -> Side:
        return self.save.theirs

    @property
    def phase(self) -> Phase:
        if self.save.is_called_off:
            return Phase.CALLED_OFF
        if not self.save.starts_at:
            return Phase.MEETING
        if not self.mine.has_ended:
            return Phase.COUNTDOWN if self._reading < 0 else Phase.PLAYING
        return Phase.OVER if self.theirs.has_ended or self.save.gave_up_waiting else Phase.WAITING

    @property
    def result(self) -> DuelOutcome | None:
        return self.save.outcome if self.phase is Phase.OVER else None

    @property
    def opponent_is_silent(self) -> bool:
        return False

    def countdown(self) -> float:
        """Return the seconds until play starts."""
        return max(0, -self._clock()) / 1000

    def seconds_left(self) -> float:
        time = self.mine.milliseconds if self.phase is Phase.OVER else self._clock()
        return min(max(TIME_LIMIT - time, 0), TIME_LIMIT) / 1000

    def play(self, action: Sequence[Move]) -> bool:
        """Count the single-card moves of one action. Return False if it is not time to play."""
        self.tick()
        if self.phase is not Phase.PLAYING:
            return False
        if self.mine.move_count + len(action) > MOST_MOVES:
            self._end(Status.STOPPED)
            return False
        position = replay(self.mine.position, action)
        status = Status.STUCK if stuck(position) else Status.PLAYING
        line = self.mine.line + format_line(action)
        self.save.mine = Side(
            position, line, Status.FINISHED if position.is_won else status, self._reading
        )
        self.tick()
        return True

    def resign(self) -> None:
        self.tick()
        self._end(Status.RESIGNED)

    def tick(self) -> None:
        """Catch up with the clock. The duel does so itself, but timers run late after sleep."""
        if self._is_closed:
            return
        if self.save.starts_at:
            now = self._clock()
            self._follow_opponent(now)
            self.save.mine = at_time(self.mine, self.theirs, max(now, 0))
            if self.phase is Phase.WAITING:
                self._ended_at = now if self._ended_at is None else self._ended_at
                self.save.gave_up_waiting = now >= self._end_of_patience()
            self._follow_opponent(now)
            if coming := [moment for moment in self._moments() if moment > now]:
                self._timer.start((min(coming) - now) / 1000, self.tick)
        shown = (self.phase, self.mine, self.theirs, self.opponent_wants_rematch)
        if shown != self._shown:
            self._shown = shown
            self._tell_opponent()
            self.on_change()

    def close(self) -> None:
        """Stop all work. The clock runs on, and the save can be taken up again."""
        self._is_closed = True
        self._timer.stop()

    def _follow_opponent(self, now: int) -> None:
        """Bring their side up to this time."""

    def _tell_opponent(self) -> None:
        """Pass on a change."""

    def _moments(self) -> list[int]:
        """Return the times at which something happens by itself."""
        if self.phase is Phase.WAITING:
            return [self._end_of_patience()]
        return [] if self.mine.has_ended else [0, self.theirs.milliseconds + 1, TIME_LIMIT]

    def _start_countdown(self) -> None:
        self.save.starts_at = round(self._device.now() * 1000) + COUNTDOWN
        self._zero = self._device.monotonic() + COUNTDOWN / 1000

    def _clock(self) -> int:
        """Return milliseconds of play. One clock stops in sleep, and the other can be set back."""
        if self.save.starts_at:
            by_wall = self._device.now() * 1000 - self.save.starts_at
            by_monotonic = (self._device.monotonic() - self._zero) * 1000
            self._reading = max(self._reading, round(by_wall), round(by_monotonic))
        return self._reading

    def _end(self, status: Status) -> None:
        if not self.mine.has_ended:
            self.save.mine = self.mine._replace(status=status, milliseconds=max(self._reading, 0))
            self.tick()

    def _end_of_patience(self) -> int:
        """Return when to show a result although the opponent's side has not ended."""
        is_behind = self.theirs.cards_home > self.mine.cards_home
        if self.mine.status is Status.RESIGNED or (self.mine.status is Status.STUCK and is_behind):
            return -COUNTDOWN
        ended_at = self._ended_at or 0
        can_be_passed = self.mine.status is not Status.FINISHED
        return GRACE + (max(ended_at, TIME_LIMIT) if can_be_passed else ended_at)
