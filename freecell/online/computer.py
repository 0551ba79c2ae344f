"""A duel against the computer, which plays a given win at a set speed, or at the player's."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate

from freecell.engine.autoplay import is_safe
from freecell.engine.deals import deal
from freecell.engine.lines import format_line, replay_line
from freecell.engine.position import HOME
from freecell.engine.rules import Move, play
from freecell.language import _
from freecell.online.duel import Duel
from freecell.online.duel_save import DuelSave, Plan
from freecell.online.ports import TimeAndChance
from freecell.online.sides import TIME_LIMIT, Side, Status, at_time
from freecell.online.timing import between

_USUAL_SECONDS = 330  # for a player who has won nothing yet
_FASTEST_SECONDS, _SLOWEST_SECONDS = 45, 720
_WINS_REMEMBERED = 9


class Level(StrEnum):
    MY_PACE = "my pace"
    GENTLE = "gentle"
    STEADY = "steady"
    QUICK = "quick"


# For a whole game. The gentle computer never finishes in time, so more cards home can beat it.
LEVEL_SECONDS = {Level.GENTLE: 720, Level.STEADY: 330, Level.QUICK: 150}


def plan_race(
    device: TimeAndChance,
    number: int,
    win: Sequence[Move],
    recent_seconds: Sequence[int],
    level: Level = Level.MY_PACE,
) -> DuelSave:
    """Time a winning line of a deal. `recent_seconds` are the player's wins, oldest first."""
    recent = sorted(recent_seconds[-_WINS_REMEMBERED:]) or [_USUAL_SECONDS]
    usual = min(max(recent[len(recent) // 2], _FASTEST_SECONDS), _SLOWEST_SECONDS)
    milliseconds = 1000 * LEVEL_SECONDS.get(level, usual) * between(device, 0.85, 1.2)
    efforts = list(accumulate(_efforts(device, number, win)))
    times = tuple(round(milliseconds * effort / efforts[-1]) for effort in efforts)
    return DuelSave(number, Plan(format_line(win), times))


def _efforts(device: TimeAndChance, number: int, win: Sequence[Move]) -> list[float]:
    """A person studies the deal, plays in bursts between thoughts, and speeds up as it opens."""
    position, efforts = deal(number), []
    for move in win:
        if move.to == HOME and is_safe(position, position.pile(move.source)[-1]):
            effort = 0.03  # autoplay does it
        elif device.random_below(5) == 0:
            effort = between(device, 2, 6)
        else:
            effort = between(device, 0.4, 1.2)
        efforts.append(effort * (1 - position.cards_home / 80))
        position = play(position, move)
    efforts[0] += 4
    return efforts


class ComputerDuel(Duel):
    def __init__(self, device: TimeAndChance, save: DuelSave) -> None:
        super().__init__(device, save)
        assert isinstance(save.opponent, Plan)
        self._plan = save.opponent
        self.opponent_name = _("Computer")
        if not save.starts_at:
            self._start_countdown()
        self.tick()

    def _follow_opponent(self, now: int) -> None:
        self.save.theirs = computer_at(self.save, now)

    def _moments(self) -> list[int]:
        if self.theirs.has_ended:
            return super()._moments()
        return [*super()._moments(), self._plan.times[self.theirs.move_count], TIME_LIMIT]


def computer_at(save: DuelSave, now: int) -> Side:
    """Return the computer's side after so many milliseconds of play."""
    side, mine, plan = save.theirs, save.mine, save.opponent
    assert isinstance(plan, Plan)
    due = bisect_right(plan.times, min(now, TIME_LIMIT - 1))
    # Move by move, so that after a reload it stops where it would have stopped.
    while side.move_count < due and not side.has_ended:
        line, time = plan.line[: len(side.line) + 2], plan.times[side.move_count]
        position = replay_line(side.position, line[-2:])
        status = Status.FINISHED if position.is_won else Status.PLAYING
        side = at_time(Side(position, line, status, time), mine, time)
    # A finish is beaten only once the clock has passed it, and the computer need not wait.
    return at_time(side, mine, max(now, 0) + (mine.status is Status.FINISHED))
