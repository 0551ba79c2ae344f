"""How soon two players are paired, and how far the opponent's bar lags, over four relays."""

import asyncio
import random
import time
from contextlib import ExitStack
from itertools import pairwise
from statistics import median

from freecell.engine.deals import deal
from freecell.engine.rules import Move
from freecell.online.duel import Phase
from freecell.online.live import LiveDuel
from freecell.online.pool import Pool, Watcher
from freecell.online.search import find_anyone
from freecell.solver.solve import solve
from freecell.solver.verdicts import Winnable
from scripts.relays.native import connected_pool, until
from scripts.relays.processes import good_relay

_PAIRINGS = 9


def win_of(number: int) -> tuple[Move, ...]:
    verdict = next(filter(None, solve(deal(number))))
    assert isinstance(verdict, Winnable)
    return tuple(verdict.line)


async def report() -> None:
    with ExitStack() as stack:
        urls = [stack.enter_context(good_relay()).url for _ in range(4)]
        waits = []
        for round in range(1, _PAIRINGS + 1):
            began = time.monotonic()
            pools = connected_pool(urls), connected_pool(urls)
            ann, bob = await _paired(*pools)
            waits.append(time.monotonic() - began)
            if round == _PAIRINGS:
                await _report_bar(pools[0], ann, bob)
            for duel, pool in zip((ann, bob), pools, strict=True):
                duel.close()
                pool.disconnect()
        print(f"Pairing, from no connection: median {median(waits):.1f} s, most {max(waits):.1f} s")


async def _paired(first: Pool, second: Pool) -> tuple[LiveDuel, LiveDuel]:
    ann, bob = find_anyone(first), find_anyone(second)
    await until(lambda: ann.duel and bob.duel)
    assert ann.duel
    assert bob.duel
    return ann.duel, bob.duel


async def _report_bar(anns_pool: Pool, ann: LiveDuel, bob: LiveDuel) -> None:
    win = win_of(ann.save.number)
    await until(lambda: ann.phase is Phase.PLAYING)
    played: dict[int, float] = {}
    shown: dict[int, float] = {}
    answers: dict[str, list[float]] = {}

    def note(times: dict[int, float], cards_home: int) -> None:
        for count in range(1, cards_home + 1):
            times.setdefault(count, time.monotonic())

    bob.on_change = lambda: note(shown, bob.theirs.cards_home)
    anns_pool.watch(
        Watcher(
            on_answer=lambda relay, _: answers.setdefault(relay.url, []).append(time.monotonic())
        )
    )
    for move in win[:-1]:  # the last is sent at once, to every relay
        await asyncio.sleep(random.uniform(0.1, 1.1))
        ann.play([move])
        note(played, ann.mine.cards_home)
    await until(lambda: shown.keys() == played.keys())
    lags = [shown[count] - played[count] for count in played]
    gap = min(later - sooner for times in answers.values() for sooner, later in pairwise(times))
    print(f"Opponent's bar: median {median(lags):.1f} s behind, most {max(lags):.1f} s")
    print(f"Shortest gap between routine writes to one relay: {gap:.1f} s")
