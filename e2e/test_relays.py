"""The protocol through real relays on loopback, and the browser's own sockets and cryptography."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from e2e.visits import go_offline, reaches, reload, run_python, value_of
from freecell.engine.lines import format_line
from freecell.engine.outcomes import Outcome
from freecell.online import search
from freecell.online.contests import daily_draft
from freecell.online.events import DAILY, DELETION, LEADERBOARD, unsigned
from freecell.online.identity import new_key
from freecell.online.invitations import format_invitation, new_hosting
from freecell.online.outbox import Outbox, Progress
from freecell.online.own_entries import OwnEntries
from freecell.online.publisher import Publisher
from freecell.online.ranking import Ranking
from freecell.online.refusals import Refusal
from freecell.online.search import SearchState, find_anyone, join
from freecell.online.withdrawal import withdraw_invitation
from freecell.site.build import with_relays
from scripts.relays.check import NEEDED, USEFUL, abilities
from scripts.relays.gate import Gate
from scripts.relays.native import NativeCrypto, NativeDevice, connected_pool, until
from scripts.relays.processes import closed_relay, good_relay, wayward_relay
from tests.fakes import NOON, FakeStore, online_store_on
from tests.online.authors import BOARDS, ENDED
from tests.online.games import TODAY, win_in

GUEST = """
import js, json
from freecell.browser.device import BrowserDevice
from freecell.browser.online import load_online_ports
from freecell.online import search
from freecell.online.identity import new_key
from freecell.online.invitations import parse_invitation
from freecell.online.pool import Pool
from freecell.online.relay_list import parse_relays

def go(ports):
    pool = Pool(parse_relays(ports.relays), BrowserDevice(), ports.network, ports.crypto)
    pool.connect()
    key = new_key(ports.crypto)
    guest = search.join(pool, parse_invitation({invitation!r}), key)

    def changed():
        duel = guest.duel
        if duel.result:
            js.seen = json.dumps([key.public, duel.pairing.friend, *duel.result])

    guest.on_change = lambda: guest.duel and setattr(guest.duel, "on_change", changed)

load_online_ports(go)
"""

KIT = """
import js, json
from freecell.browser.online import load_online_ports

def go(ports):
    def report(text):
        js.seen = json.dumps([ports.relays, ports.qr_code("a"), ports.network.clock_error(), text])

    ports.crypto.unseal("not sealed", "0" * 32, report)

load_online_ports(go)
"""


def run(coroutine):
    """Playwright keeps an event loop of its own in the main thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.fixture(scope="module")
def relays():
    with good_relay() as good, wayward_relay() as wayward:
        yield {"good": good.url, "wayward": wayward.url}


@pytest.mark.parametrize("kind", ["good", "wayward"])
def test_strangers_meet_and_a_latecomer_finds_an_invitation_taken(relays, kind):
    async def play():
        pools = ann, bob, cat = [connected_pool([relays[kind]]) for _ in range(3)]
        anns, bobs = find_anyone(ann), find_anyone(bob)
        await until(lambda: anns.duel and bobs.duel)
        bobs.duel.resign()
        await until(lambda: anns.duel.result)
        assert anns.duel.result.outcome is Outcome.WON

        hosting, key = new_hosting(ann.device, ann.crypto), new_key(ann.crypto)
        anns, bobs = search.host(ann, hosting, key), join(cat, hosting.invitation, key)
        await until(lambda: anns.duel and bobs.duel and bobs.duel.is_delivered)
        late = join(bob, hosting.invitation, key)
        await until(lambda: late.state is SearchState.TAKEN)
        for pool in pools:
            pool.disconnect()

    run(play())


@pytest.mark.parametrize("kind", ["good", "wayward"])
def test_a_player_is_asked_and_an_invitation_is_withdrawn(relays, kind):
    async def play():
        pools = ann, bob = [connected_pool([relays[kind]]) for _ in range(2)]
        anns, bobs = find_anyone(ann), find_anyone(bob)
        anns.set_watching(False)
        await until(lambda: bobs.state is SearchState.OTHER_IS_ASKED)
        anns.accept()
        await until(lambda: anns.duel and bobs.duel)

        hosting, ended = new_hosting(ann.device, ann.crypto), []
        withdraw_invitation(ann, hosting, lambda: ended.append(True))
        await until(lambda: ended)
        late = join(bob, hosting.invitation, new_key(bob.crypto))
        await until(lambda: late.state is SearchState.WITHDRAWN)
        for pool in pools:
            pool.disconnect()

    run(play())


class Author:
    """One device of a player."""

    def __init__(self, urls, key=None):
        self.pool = connected_pool(urls)
        self.key = key or new_key(self.pool.crypto)
        self.store = online_store_on(FakeStore())
        self.publisher = Publisher(self.pool, self.key, self.store)

    async def edit(self, change):
        """Return what is still owed, once every relay that can be reached has answered."""
        self.store.edit_outbox(change)
        self.publisher.send()
        await until(lambda: not self.publisher.is_busy)
        return {each.url: (each.entries, each.deletions) for each in self.store.outbox().owed()}

    async def win(self, moves):
        def add(outbox):
            outbox.wins.add(TODAY, format_line(win_in(moves)))
            outbox.wins.add_streak(TODAY, 1, NOON)

        return await self.edit(add)

    async def look(self, board=BOARDS[0]):
        ranking = Ranking(self.pool, board, self.key.public, OwnEntries(self.store))
        await until(lambda: ranking.state in ENDED)
        ranking.close()
        return ranking.leaderboard()


async def counts(urls, *authors, board=BOARDS[0]):
    """Return the moves of these authors' entries, as someone else sees them."""
    table, keys = await Author(urls).look(board), [author.key.public for author in authors]
    return sorted(row.entry.moves for row in table.rows if row.entry.player in keys)


@pytest.mark.parametrize("kind", ["good", "wayward"])
def test_entries_are_published_replaced_only_by_better_ranked_and_deleted(relays, kind):
    async def play():
        urls = [relays[kind]]
        ann, bob = Author(urls), Author(urls)
        tablet = Author(urls, ann.key)
        for author, moves in ((ann, 120), (bob, 110), (ann, 100), (tablet, 130)):
            assert await author.win(moves) == {}
        for board in BOARDS:
            assert await counts(urls, ann, bob, board=board) == [100, 110]
        assert await bob.edit(Outbox.delete_everything) == {}
        assert await counts(urls, ann, bob) == [100]

    run(play())


@pytest.mark.parametrize("kind", ["good", "wayward"])
def test_an_open_ranking_sees_a_win_arrive_and_give_way_to_a_worse_one(relays, kind):
    async def play():
        ann, reader = Author([relays[kind]]), connected_pool([relays[kind]])
        ranking = Ranking(reader, BOARDS[0], friends=[ann.key.public])

        def shows(*moves):
            return lambda: tuple(row.entry.moves for row in ranking.leaderboard().rows) == moves

        await until(lambda: ranking.state in ENDED)
        await ann.win(100)
        await until(shows(100))
        for remaining, moves in (({TODAY: format_line(win_in(130))}, [130]), ({}, [])):
            ann.store.edit_outbox(partial(Outbox.withdraw, day=TODAY, still_counting=remaining))
            ann.publisher.send()
            await until(shows(*moves))
            assert await ann.edit(lambda outbox: None) == {}  # which cuts the pause short
            for board in BOARDS:
                assert await counts([relays[kind]], ann, board=board) == moves
        reader.disconnect()

    run(play())


def test_72_entries_are_ranked_through_short_answers_and_without_counting():
    crypto, moves = NativeCrypto(), [*range(96, 145), *[150] * 7, *range(160, 176)]

    def entry(age, count):
        key, draft = new_key(crypto), daily_draft(TODAY, format_line(win_in(count)))
        event = unsigned(key.public, int(time.time()) - age, draft.kind, draft.tags, draft.content)
        return event._replace(sig=crypto.sign(event, key.secret))

    async def play(url):
        async with Gate(url) as gate:
            for gate.cap, gate.notices in ((9, {}), (None, {"COUNT": "bad msg: unknown cmd"})):
                ranking = Ranking(pool := connected_pool([gate.url]), BOARDS[0])
                await until(lambda ranking=ranking: ranking.leaderboard().more == 22)
                await until(lambda ranking=ranking: ranking.state in ENDED)
                assert [row.entry.moves for row in ranking.leaderboard().rows] == moves[:50]
                pool.disconnect()

    with good_relay([entry(1000 - count, count) for count in moves]) as relay:
        run(play(relay.url))


def test_a_relay_that_was_away_or_has_been_removed_is_brought_into_line(relays):
    async def play():
        async with Gate(relays["good"]) as gate:
            gate.is_shut = True
            ann = Author([gate.url])
            assert await ann.win(100) == {gate.url: (3, 0)}
            table = await ann.look()
            assert (table.place, table.own) == (None, Progress.WAITING)

            ann.pool.use([gate.url, relays["wayward"]])
            await until(lambda: len(ann.store.outbox().owed()) == 1)
            assert await counts([relays["wayward"]], ann) == [100]
            gate.is_shut = False
            await until(lambda: not ann.store.outbox().owed())
            assert await counts([relays["good"]], ann) == [100]

            gate.is_shut = True
            ann.pool.use([relays["wayward"]])
            assert await ann.edit(Outbox.delete_everything) == {gate.url: (0, 3)}
            assert await counts([relays["good"]], ann) == [100]
            assert await counts(relays.values(), ann) == []
            gate.is_shut = False
            await until(lambda: not ann.store.outbox().owed())
            assert await counts([relays["good"]], ann) == []

    run(play())


def test_an_entry_is_blanked_on_a_relay_that_ignores_deletions(relays):
    async def play():
        async with Gate(relays["good"], answers={DELETION: ""}) as gate:
            ann = Author([gate.url])
            await ann.win(100)
            ann.store.edit_outbox(Outbox.delete_everything)
            ann.publisher.send()
            await until(lambda: len(ann.store.outbox().to_delete) == 1)
            assert await ann.edit(lambda outbox: None) == {}  # which cuts the pause short
            for board in BOARDS:
                assert await counts([relays["good"]], ann, board=board) == []
            can = await abilities(gate.url, gap=0.2)
            assert can == {*NEEDED, *USEFUL} - {"deletes", "shows a deletion"}

    run(play())


def test_a_refusal_is_told_with_its_cause(relays):
    async def play():
        answers = dict.fromkeys((DAILY, LEADERBOARD), "restricted: pay at our site")
        async with Gate(relays["good"], answers) as gate:
            ann = Author([gate.url, closed_relay()])
            await ann.win(100)
            table = await ann.look()
            assert (table.place, table.own, ann.pool.refusal) == (None, *[Refusal.MEMBERS] * 2)

    run(play())


def test_the_check_tells_relays_apart(relays):
    assert run(abilities(relays["good"], gap=0.3)) == {*NEEDED, *USEFUL}
    assert (
        set(NEEDED) <= run(abilities(relays["wayward"], gap=0.3, patience=5)) < {*NEEDED, *USEFUL}
    )
    assert run(abilities(closed_relay())) == set()


def test_a_browser_duels_a_player_that_uses_other_cryptography(relays, open_game, host, site):
    urls, crypto = list(relays.values()), NativeCrypto()
    hosting, key = new_hosting(NativeDevice(), crypto), new_key(crypto)
    page = open_game(address=host.publish(with_relays(site, urls), "online/"))
    run_python(page, GUEST.format(invitation=format_invitation(hosting.invitation)))

    async def play():
        pool = connected_pool(urls)
        waiting = search.host(pool, hosting, key)
        await until(lambda: waiting.duel)
        waiting.duel.resign()
        await until(lambda: waiting.duel.result.is_final and waiting.duel.is_delivered)
        pool.disconnect()
        return waiting.duel.pairing.friend

    friend = run(play())
    assert json.loads(value_of(page, "seen")) == [friend, key.public, "won", "resignation", True]


def test_the_kit_is_fetched_on_demand_and_corrects_the_clock(open_game):
    slow_clock = "{ const now = Date.now; Date.now = () => now() - 600_000; }"
    page = open_game(before=slow_clock)
    assert not page.evaluate("performance.getEntries().some(({ name }) => /online-/.test(name))")
    run_python(page, KIT)
    relays, code, clock_error, text = json.loads(value_of(page, "seen"))
    assert (relays.split(), text) == ([closed_relay()], "")
    assert (len(code), code[4][3:12]) == (29, "011111110")
    assert clock_error == pytest.approx(600, abs=30)


def test_the_kit_loads_offline(open_game, host, problems):
    problems.expect("ERR_INTERNET_DISCONNECTED")  # the look at the host's clock
    page = open_game()
    reaches(page, "offline-ready")
    go_offline(page, host)
    reload(page)
    run_python(page, KIT)
    assert json.loads(value_of(page, "seen"))[0].split() == [closed_relay()]
