"""Scripts that give a page a made-up device and history."""

from datetime import UTC, date, datetime

from e2e.player import stored
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.player.daily import DAY, start_of
from freecell.player.modes import DAILY, SOLO
from freecell.player.result import result_of
from freecell.player.save import Save
from freecell.solver.grades import Grade
from freecell.solver.habits import Habit, Slip
from tests.fakes import FakeStore, profile_on
from tests.tables import DEAL_1_WIN, played

IPHONE = "navigator.standalone = false;"
NO_CLIPBOARD = "delete Navigator.prototype.clipboard;"


def a_fortnight_of_games():
    """Return a script that stores made-up results, and a game that was left unfinished."""
    store, won = FakeStore(), Game.of_line(deal(1), 1, DEAL_1_WIN)
    profile = profile_on(store)
    for ago in range(1, 15):
        day = datetime.now(UTC).date() - ago * DAY
        now = start_of(day) + 3600
        daily = Save(f"daily{ago:03}", won, now - 600, DAILY, day)
        solo = Save(f"solo{ago:04}", won, now, SOLO)
        daily.milliseconds, daily.assisted, solo.milliseconds = 300_000, ago == 6, 21_000 * ago
        profile.results.add([result_of(daily, Outcome.WON, 80 + ago * 7 % 30, now)])
        result = result_of(
            solo, Outcome.WON if ago % 5 else Outcome.LOST, won.move_count, now + 300
        )
        profile.results.add([result._replace(par=95 - 2 * ago + ago % 3 * 4)])
        profile.archive.keep(result.id, won)
    for number in (617, 2):
        waiting = Save(f"wait{number:04}", played(number, "1a 2b"), now + number, SOLO)
        waiting.begun, waiting.milliseconds = True, 42_000
        profile.saves.store(waiting)
    return stored(store)


def a_player_with_habits():
    """Return the stored keys of forty made-up games of long ago, and of some reviews."""
    profile, start = profile_on(store := FakeStore()), start_of(date(2026, 1, 1))
    for number in range(40):
        save = Save(f"past{number:04}", Game.numbered(100 + number), start + number)
        outcome = Outcome.WON if number % 7 else Outcome.LOST
        result = result_of(save, outcome, 160 - number, start + number)
        profile.results.add([result._replace(par=84)])
    for number in (5, 6, 7):
        slips = [Slip(1, number, Habit.HOME_TOO_SOON), Slip(1, 9, None)]
        profile.studies.keep(played(number, "1a 2b"), [*slips, Slip(2, None, Habit.LAST_CELL)])
    profile.grades.keep(dict.fromkeys(range(100, 140), Grade.EASY))
    return dict(store)
