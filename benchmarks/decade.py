"""A new player and two with ten years of play, beside release 1.1: start-up, a tap, each screen.

The histories are made up for the measurement, at ten games a day. One player wins every Daily and
works through the numbered deals; the other abandons every Daily after a move. Both releases start
from the keys of 1.1, and this one then imports the moves of every game.
"""

import argparse
import json
import random
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.site.figures import Figure, table
from benchmarks.site.finger import Finger
from benchmarks.site.phone import expect_stat, new_phone, settle, visit, winning_steps
from freecell.documents import write_json
from freecell.engine.game import Game
from freecell.engine.layouts import format_layout
from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD
from freecell.engine.rules import Move
from freecell.player.archive import MOVES, archive_row
from freecell.player.backup import write_backup
from freecell.player.daily import DAY, deal_for, start_of
from freecell.player.modes import DAILY, SOLO
from freecell.player.pars import EDITION
from freecell.player.result import Result, format_result, month_of
from freecell.player.save import Save, new_id, save_document
from freecell.store.records import shelved
from scripts.host import running_host
from scripts.releases import RELEASE_1_1, loopback_site, released_site

_OLD, _NEW = "1.1", "now"
_Times = dict[tuple[str, str], dict[str, list[float]]]  # milliseconds, by player, release, measure

_DAYS, _GAMES_A_DAY = 3650, 10
_STARTS_IN_A_ROUND = 3
_TAPS = 15
_SLOWER_AT_MOST = 1.05
# The way to each from the menu, something that it shows, and the milliseconds that it may take.
_SCREENS: dict[str, tuple[Sequence[str], str, int]] = {
    "The menu": ([], "Unfinished", 500),
    "Statistics": (["Statistics"], "Daily streak", 500),
    "History": (["Statistics", "History"], "History", 500),
    "A past game": (["Statistics", "History", "Deal "], "Watch", 500),
    "Backup": (["Statistics", "Backup"], "Export a file", 500),
    "The daily page": (["Daily"], "Best streak", 500),
    "Unfinished": (["Unfinished"], "Deal 2", 500),
    "The duel page": (["Duel"], "Play online", 500),
    "Deal by number": (["Deal by number"], "Deal number", 500),
    "The map": (["Deal by number", "Map of deals"], "still to win", 300),
    "A graded deal": (["New deal"], "Hard", 300),
}
_PRESS = """async ([name, shows]) => {
    const place = name === "Menu" ? "#toolbar" : "dialog";
    const buttons = [...document.querySelectorAll(`${place} button`)];
    const start = performance.now();
    buttons.find((button) => button.textContent.startsWith(name)).click();
    let end = await probe.frame();
    while (!document.body.innerText.includes(shows)) {
        if ((end = await probe.frame()) > start + 20000) throw new Error(`No ${shows}.`);
    }
    return end - start;
}"""


class Player(NamedTuple):
    keys: dict[str, str]  # as release 1.1 stored them
    backup: str = ""  # with the moves of every game


def decade(*, abandons: bool) -> Player:
    chance, game = random.Random(1), Game.numbered(617)
    for step in winning_steps(617):
        game.play(Move(step.keys[0], step.keys[1]), autoplay=True)
    keys: dict[str, list[str]] = defaultdict(list)
    ids = []
    for index in range(_DAYS * _GAMES_A_DAY):
        day, turn = date.today() - (_DAYS - index // _GAMES_A_DAY) * DAY, index % _GAMES_A_DAY
        started, seconds = start_of(day) + 3600 * turn, chance.randrange(90, 900)
        id = new_id(chance.randrange)
        if abandons and not turn:
            save = Save(id, Game.numbered(deal_for(day)), started, DAILY, day)
            save.game.play(Move("1", "a"))
            save.begun = True
            keys[f"game.{id}"] = [write_json({"version": 1} | save_document(save))]
            continue
        deal = chance.randrange(1, 10**6) if abandons or not turn else index % 32_000 + 1
        result = Result(
            id=id,
            mode=SOLO if turn else DAILY,
            rules=STANDARD,
            deal=617 if index == _DAYS * _GAMES_A_DAY - 1 else deal,  # so that its moves replay
            day=None if turn else day,
            started=started,
            ended=started + seconds,
            outcome=Outcome.LOST if turn and chance.random() < 0.15 else Outcome.WON,
            assisted=False,
            moves=game.move_count,
            seconds=seconds,
            par=chance.randrange(70, 95),
        )
        ids.append(id)
        keys[f"results.{month_of(started)}"].append(f"1,{id},{format_result(result)}")
        if not turn:
            keys[f"moves.{month_of(started)}"].append(
                f"{day.day:02}00100 1,{id},{archive_row(game)}"
            )
    keys["moves.recent"] = [f"{0:011} 1,{id},{archive_row(game)}" for id in ids[-500:]]
    moves = shelved(MOVES, ((id, frozenset([archive_row(game)])) for id in ids))
    stored = {f"freecell.{key}": "\n".join(rows) for key, rows in keys.items()}
    return Player(stored, write_backup(moves))


def _prepare(phone: BrowserContext, address: str, player: Player) -> Iterator[tuple[str, float]]:
    """Make the phone this player's, with deal 2 begun and hard deals chosen."""
    # With its par known, the timed deal sets off no search to share the processor with.
    name = f"{EDITION} f4 {format_layout(Game.numbered(1).start)}"
    par = f"{name} 88.\n{name} 88/88."  # as each release writes it
    with phone.new_page() as page:
        page.goto(f"{address}notices.txt")
        page.evaluate(
            "s => void Object.assign(localStorage, s)", player.keys | {"freecell.pars": par}
        )
    with visit(phone, f"{address}#deal=2") as page:
        yield "The first visit", page.evaluate("probe.reaches('ready')")["ready"]
        page.evaluate("probe.type('1a')")
        page.evaluate(_PRESS, ["Menu", ""])
        page.get_by_label("Difficulty").select_option("hard")
        if player.backup:
            yield from _import(page, player.backup)


def _import(page: Page, backup: str) -> Iterator[tuple[str, float]]:
    page.evaluate("location.hash = 'backup'")
    with TemporaryDirectory() as folder, page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
        (file := Path(folder, "backup.json")).write_text(backup)
        began = time.monotonic()
        chooser.value.set_files(file)
        page.locator("dialog[open]").wait_for(state="hidden", timeout=300_000)
    yield "Importing the moves of every game", 1000 * (time.monotonic() - began)
    page.evaluate("location.hash = 'backup'")
    settle(page)
    began = time.monotonic()
    with page.expect_download(timeout=300_000) as download:
        page.get_by_role("button", name="Export a file").click()
    yield "Exporting it all", 1000 * (time.monotonic() - began)
    shelves = json.loads(download.value.path().read_bytes())["content"]
    if not json.loads(backup)["content"].keys() <= shelves.keys():
        raise AssertionError("The export lacks some moves.")


def _time_starts(phone: BrowserContext, address: str) -> Iterator[tuple[str, float]]:
    # Each link is to a deal that is not on the table, so the stored games are searched for it.
    for deal in range(3, 3 + _STARTS_IN_A_ROUND):
        for name, link in (("Start-up from a link", f"#deal={deal}"), ("Start-up", "")):
            with visit(phone, address + link, until="ready") as page:
                yield name, page.evaluate("probe.reaches('ready')")["ready"]
                expect_stat(page, "moves", 0)


def _time_taps(phone: BrowserContext, address: str) -> Iterator[tuple[str, float]]:
    with visit(phone, f"{address}#deal=1") as page:
        page.locator("#game-line", has_text="Par").wait_for()
        settle(page)
        finger = Finger(page)
        for step in winning_steps(1)[:_TAPS]:
            finger.tap(step.card)
            yield "A tap", finger.tap(step.onto)
            expect_stat(page, "moves", step.moves_after)
            page.wait_for_timeout(300)
        page.evaluate("keys => probe.type(keys)", "u" * _TAPS)


def _time_screens(phone: BrowserContext, address: str) -> Iterator[tuple[str, float]]:
    with visit(phone, f"{address}#deal=1") as page:
        settle(page)
        for name, (path, shows, _) in _SCREENS.items():
            *way, last = "Menu", *path
            for button in way:
                page.evaluate(_PRESS, [button, ""])
            if last != "Deal " or "No game" not in page.inner_text("dialog"):
                yield name, page.evaluate(_PRESS, [last, shows])
            page.keyboard.press("Escape")
            page.wait_for_function("() => history.state === 'table'")


def _figures(player: str, times: _Times) -> Iterator[Figure]:
    for name, samples in times[player, _NEW].items():
        new, old = median(samples), median(times[player, _OLD][name] or [0])
        if name.startswith(("Start-up", "A tap")):
            detail = f"{new:.1f} and {old:.1f} ms"
            yield Figure(f"{name}, {player}", new / old, "× 1.1", _SLOWER_AT_MOST, detail)
        elif player != "new":
            target = _SCREENS[name][2] if name in _SCREENS else None
            yield Figure(f"{name}, {player}", new, "ms", target, f"1.1: {old:.0f} ms" * bool(old))


def main() -> int:
    parts = {"start": _time_starts, "taps": _time_taps, "screens": _time_screens}
    parser = argparse.ArgumentParser(prog="run.py bench-decade", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="default: all")
    parser.add_argument("--players", nargs="+", default=["new", "winner", "abandoner"])
    parser.add_argument("--rounds", type=int, default=4, help="for each player; default: 4")
    options = parser.parse_args()
    sites = {_OLD: released_site(RELEASE_1_1), _NEW: loopback_site()}
    times: _Times = defaultdict(lambda: defaultdict(list))
    for name in options.players:
        print(f"Measuring the player {name!r}, which takes a few minutes", file=sys.stderr)
        player = Player({}) if name == "new" else decade(abandons=name == "abandoner")
        with ExitStack() as stack:
            playwright, phones = stack.enter_context(sync_playwright()), {}
            for release, site in sites.items():
                phone = stack.enter_context(new_phone(playwright))
                phones[release] = phone, stack.enter_context(running_host()).publish(site)
                own = player if release == _NEW else player._replace(backup="")
                for measure, milliseconds in _prepare(*phones[release], own):
                    times[name, release][measure].append(milliseconds)
            for part in list(options.only) * options.rounds:
                for release in sites:
                    for measure, milliseconds in parts[part](*phones[release]):
                        times[name, release][measure].append(milliseconds)
    figures = [figure for name in options.players for figure in _figures(name, times)]
    print(table(figures))
    return int(any(figure.is_missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
