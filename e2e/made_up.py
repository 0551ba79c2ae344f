"""Scripts that give a page a made-up device and history."""

from datetime import UTC, datetime

from e2e.player import stored
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.player.daily import DAY, start_of
from freecell.player.modes import DAILY, SOLO
from freecell.player.result import result_of
from freecell.player.save import Save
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
