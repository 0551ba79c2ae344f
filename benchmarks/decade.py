"""Ten years at ten games a day, beside a new player: room, start-up, a move, and each screen.

The histories are made up for the measurement. One player wins every Daily and works through the
numbered deals; the other abandons every Daily after a move.
"""

import argparse
import random
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.site.figures import Figure, table
from benchmarks.site.phone import expect_stat, new_phone, settle, visit, winning_steps
from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD
from freecell.engine.rules import Move
from freecell.player.archive import archive_row
from freecell.player.daily import DAY, deal_for, start_of
from freecell.player.modes import DAILY, SOLO
from freecell.player.profile import Profile
from freecell.player.result import Result
from freecell.player.save import Save, new_id
from freecell.player.storage import Storage
from scripts.host import running_host
from scripts.releases import loopback_site

_Times = dict[str, dict[str, list[float]]]  # milliseconds, by player and by measure

_DAYS, _GAMES_A_DAY = 3650, 10
_STARTS_IN_A_ROUND = 3  # they vary by a tenth, which is all that ten years may add
# The way to each from the menu, something that it shows, and the milliseconds that it may take.
_SCREENS: dict[str, tuple[Sequence[str], str, int]] = {
    "The menu": ([], "Unfinished", 500),
    "Statistics": (["Statistics"], "Daily streak", 500),
    "History": (["Statistics", "History"], "History", 500),
    "The daily page": (["Daily"], "Best streak", 500),
    "Unfinished": (["Unfinished"], "Deal 2", 500),
    "The duel page": (["Duel"], "Play online", 500),
    "Deal by number": (["Deal by number"], "Deal number", 500),
    "The map": (["Deal by number", "Map of deals"], "still to win", 300),
    "A graded deal": (["New deal"], "Hard", 300),
}
_PRESS = """async (name) => {
    const place = name === "Menu" ? "#toolbar" : "dialog";
    const buttons = [...document.querySelectorAll(`${place} button`)];
    const start = performance.now();
    buttons.find((button) => button.textContent.startsWith(name)).click();
    return (await probe.frame()) - start;
}"""


class _Store(dict[str, str]):
    def set(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        del self[key]

    def names(self, start: str) -> list[str]:
        return [key for key in self if key.startswith(start)]

    def texts(self, start: str, pattern: str) -> dict[str, str]:
        return {key: self[key] for key in self.names(start) if re.search(pattern, self[key])}


def decade(*, abandons: bool) -> dict[str, str]:
    """Return the stored keys. A Daily that is won keeps its moves."""
    chance, store, game = random.Random(1), _Store(), Game.numbered(617)
    for step in winning_steps(617):
        game.play(Move(step.keys[0], step.keys[1]), autoplay=True)
    results, profile = [], Profile(Storage(store))
    for index in range(_DAYS * _GAMES_A_DAY):
        day, turn = date.today() - (_DAYS - index // _GAMES_A_DAY) * DAY, index % _GAMES_A_DAY
        started, seconds = start_of(day) + 3600 * turn, chance.randrange(90, 900)
        if abandons and not turn:
            save = Save(new_id(chance.randrange), Game.numbered(deal_for(day)), started, DAILY, day)
            save.game.play(Move("1", "a"))
            save.begun = True
            profile.saves.store(save)
            continue
        result = Result(
            id=new_id(chance.randrange),
            mode=SOLO if turn else DAILY,
            rules=STANDARD,
            deal=chance.randrange(1, 10**6) if abandons or not turn else index % 32_000 + 1,
            day=None if turn else day,
            started=started,
            ended=started + seconds,
            outcome=Outcome.LOST if turn and chance.random() < 0.15 else Outcome.WON,
            assisted=False,
            moves=game.move_count,
            seconds=seconds,
            par=chance.randrange(70, 95),
        )
        results.append(result)
    profile.results.add(results)
    profile.archive.keep((result, archive_row(result.id, game)) for result in results)
    return store


def _prepare(phone: BrowserContext, address: str, stored: dict[str, str]) -> None:
    """Make the phone this player's, with deal 2 begun and hard deals chosen."""
    store = _Store(stored)
    # With its par known, the timed deal sets off no search to share the processor with.
    Profile(Storage(store)).pars.keep(Game.numbered(1).start, 88)
    with phone.new_page() as page:
        page.goto(f"{address}notices.txt")
        page.evaluate("s => { localStorage.clear(); Object.assign(localStorage, s); }", store)
    with visit(phone, f"{address}#deal=2") as page:
        page.evaluate("probe.type('1a')")
        page.evaluate(_PRESS, "Menu")
        page.get_by_label("How hard a new deal is").select_option("hard")


def _time_starts(phone: BrowserContext, address: str) -> Iterator[tuple[str, float]]:
    # Each link is to a deal that is not on the table, so the stored games are searched for it.
    for deal in range(3, 3 + _STARTS_IN_A_ROUND):
        for name, link in (("Start-up from a link", f"#deal={deal}"), ("Start-up", "")):
            with visit(phone, address + link, until="ready") as page:
                yield name, page.evaluate("probe.reaches('ready')")["ready"]
                expect_stat(page, "moves", 0)


def _time_screens(phone: BrowserContext, address: str) -> Iterator[tuple[str, float]]:
    steps = winning_steps(1)[:30]
    with visit(phone, f"{address}#deal=1") as page:
        page.locator("#game-line", has_text="Par").wait_for()
        settle(page)
        yield "A move", median(page.evaluate("m => probe.timeMoves(m)", [s.keys for s in steps]))
        expect_stat(page, "moves", steps[-1].moves_after)
        for name, (path, shows, _) in _SCREENS.items():
            yield name, _open(page, path, shows)


def _open(page: Page, path: Sequence[str], shows: str) -> float:
    """Return how long the last press of a way through the menu takes to show."""
    milliseconds = [float(page.evaluate(_PRESS, name)) for name in ("Menu", *path)][-1]
    if shows not in page.inner_text("body"):
        raise AssertionError(f"{path} does not show {shows}.")
    page.keyboard.press("Escape")
    page.wait_for_function("() => history.state === 'table'")
    return milliseconds


def _figures(player: str, stored: dict[str, str], times: _Times) -> Iterator[Figure]:
    size = sum(len(key) + len(text) for key, text in stored.items())
    yield Figure(f"Stored, {player}", size / 1e6, "million characters", 5.2)
    for name in times[player]:
        old, new = median(times[player][name]), median(times["new"][name])
        if name in _SCREENS:
            detail = f"{new:.0f} ms for a new player"
            yield Figure(f"{name}, {player}", old, "ms", _SCREENS[name][2], detail)
        else:
            detail = f"{old:.1f} and {new:.1f} ms"
            yield Figure(f"{name}, {player}", old / new, "× a new player", 1.1, detail)


def main() -> int:
    parts = {"start": _time_starts, "screens": _time_screens}
    parser = argparse.ArgumentParser(prog="run.py bench-decade", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="default: all")
    parser.add_argument("--rounds", type=int, default=5, help="for each player; default: 5")
    options = parser.parse_args()
    veterans = {"winner": decade(abandons=False), "abandoner": decade(abandons=True)}
    times: _Times = defaultdict(lambda: defaultdict(list))
    with sync_playwright() as playwright, running_host() as host, new_phone(playwright) as phone:
        address = host.publish(loopback_site())
        for _ in range(options.rounds):
            for player, stored in {"new": dict[str, str](), **veterans}.items():
                _prepare(phone, address, stored)
                for part in options.only:
                    for name, time in parts[part](phone, address):
                        times[player][name].append(time)
    figures = [figure for each in veterans.items() for figure in _figures(*each, times)]
    print(table(figures))
    return int(any(figure.is_missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
