"""Finding the true top 50 on relays that give only their newest matches."""

from datetime import timedelta

import pytest

from freecell.engine.lines import format_line
from freecell.online.contests import (
    daily_contest,
    daily_draft,
    streak_contest,
    streak_draft,
    week_contest,
    week_draft,
)
from freecell.online.deletions import deletion_tags
from freecell.online.events import DELETION, unsigned
from freecell.online.identity import new_key
from freecell.online.leaderboard import Figure
from freecell.online.ranking import Ranking, RankingState
from freecell.online.requests import MOST_SUBSCRIPTIONS
from freecell.online.score_tags import ScoreTags
from tests.fakes import NOON
from tests.online.games import ANOTHER_DEALS_DAY, TODAY, WIN, Calendar, win_in
from tests.online.world import Phone, World

DAY = timedelta(days=1)
BOARD = daily_contest(TODAY, Calendar)


def line(moves):
    return format_line(win_in(moves))


def entry(phone, moves_or_draft, key=None, age=None):
    is_count = isinstance(moves_or_draft, int)
    draft = daily_draft(TODAY, line(moves_or_draft)) if is_count else moves_or_draft
    key, age = key or new_key(phone), phone.random_below(40_000) if age is None else age
    event = unsigned(key.public, NOON - age, draft.kind, draft.tags, draft.content)
    return event._replace(sig=phone.sign(event, key.secret))


def store(relays, *events):
    for relay in relays:
        for event in events:
            relay.store(event._asdict())


def fetched(phone, contest=BOARD, **options):
    ranking = Ranking(phone.pool, contest, **options)
    assert phone.world.wait(120, lambda: ranking.state is RankingState.DONE)
    phone.world.wait(1)
    return ranking.leaderboard()


def crowd(phone, size):
    """Spread entries unevenly over the relays, and return the true order of their players."""
    world, entries = phone.world, []
    for _ in range(size):
        entries.append(entry(phone, max(len(WIN), round(world.random.gauss(135, 12)))))
        holders = [
            r
            for r, share in zip(world.relays, (0.5, 0.3, 0.1), strict=False)
            if world.random.random() < share
        ]
        store(holders or world.relays[:1], entries[-1])
    entries.sort(key=lambda event: (len(event.content), -event.created_at, event.id))
    return [event.pubkey for event in entries]


def players(table):
    return [row.entry.player for row in table.rows]


def moves_and_ranks(table):
    return [(row.rank, row.entry.moves) for row in table.rows]


@pytest.fixture
def phone():
    return Phone(World(relays=3))


def test_tags_match_exactly_the_scores_asked_for():
    score_tags = ScoreTags("x", 2)
    for scores in (range(256), range(5, 6), range(14, 49), range(16, 32), range(255, 256)):
        tags = set(score_tags.tags_for(scores))
        assert [score for score in range(256) if tags & set(score_tags.tags(score))] == list(scores)
    assert ScoreTags("x", 3).tags_for(range(0x5E, 0x80)) == [
        f"fc1:x:{t}" for t in ("05e", "05f", "06", "07")
    ]


def test_an_empty_ranking_is_empty_and_no_answer_is_a_failure(phone):
    table = fetched(phone)
    assert (table.rows, table.players, table.place) == ((), Figure(0, False), None)
    phone.go_offline()
    assert Ranking(phone.pool, BOARD).state is RankingState.FAILED


def test_equal_counts_share_a_rank_and_each_player_has_their_best(phone):
    first, second, _ = phone.world.relays
    store([first], entry(phone, 110, phone.key), entry(phone, 99), entry(phone, 104))
    store([second], entry(phone, 99, phone.key), entry(phone, 97))
    table = fetched(phone, player=phone.key.public)
    assert moves_and_ranks(table) == [(1, 97), (2, 99), (2, 99), (4, 104)]
    assert (table.place, table.players) == (Figure(2, False), Figure(4, False))
    assert table.rows[0].entry.win() == win_in(97)


def test_the_top_50_of_10_000_is_exact_and_cheap(phone):
    truth = crowd(phone, 10_000)
    store(phone.world.relays, entry(phone, 135, phone.key))
    table = fetched(phone, player=phone.key.public)
    assert players(table) == truth[:50]
    assert phone.bytes_received < 300_000
    assert phone.signatures_checked < 150
    assert table.place.is_estimate
    assert table.players.is_estimate
    assert 3500 < table.place.number < 5000 < table.players.number <= 10_000


def test_a_long_tie_ends_with_how_many_more(phone):
    store(phone.world.relays, *(entry(phone, 100 - (n < 10)) for n in range(700)))
    store(phone.world.relays, entry(phone, 100, phone.key, age=50_000))
    table = fetched(phone, player=phone.key.public)
    assert moves_and_ranks(table) == [(1, 99)] * 10 + [(11, 100)] * 40
    assert (table.more, table.place) == (651, Figure(11, False))


def junk(phone, kind, moves, age=None):
    honest = daily_draft(TODAY, line(moves))
    drafts = {
        "illegal": honest._replace(content="1h" * moves),
        "unfinished": daily_draft(TODAY, line(moves + 1)[:-2]),
        "miscounted": honest._replace(content=line(moves + 9)),
        "markup": honest._replace(content="<b>" + honest.content[3:]),
        "markup in a tag": honest._replace(topics=[*honest.topics, "<img src=x>"]),
        "another address": honest._replace(address="fc1:2027-01-14"),
        "no exact tag": honest._replace(topics=honest.topics[:-1]),
    }
    event = entry(phone, drafts.get(kind, honest), age=age)
    return event._replace(sig="0" * 128) if kind == "forged" else event


JUNK = [
    "illegal",
    "unfinished",
    "miscounted",
    "markup",
    "markup in a tag",
    "another address",
    "no exact tag",
    "forged",
]


def test_2000_false_entries_hide_no_leader(phone):
    truth = crowd(phone, 300)
    false = [junk(phone, JUNK[n % len(JUNK)], 96 + n % 3, age=-n // 100) for n in range(2000)]
    store(phone.world.relays[:2], *false)
    table = fetched(phone)
    assert players(table) == truth[:50]


@pytest.mark.parametrize("exclusive", [False, True])
def test_a_second_that_holds_more_than_a_page_is_stepped_over(phone, exclusive):
    relay = phone.world.relays[0]
    relay.cap, relay.until_is_exclusive = 100, exclusive
    leader = entry(phone, 96, age=1)
    store([relay], leader, *(junk(phone, "illegal", 96, age=0) for _ in range(150)))
    assert players(fetched(phone)) == [leader.pubkey]


def test_a_win_of_another_deal_is_not_listed(phone):
    store(phone.world.relays, entry(phone, daily_draft(ANOTHER_DEALS_DAY, line(96))))
    assert fetched(phone, daily_contest(ANOTHER_DEALS_DAY, Calendar)).rows == ()


@pytest.mark.parametrize("fault", ["#t", "limit", "until", "COUNT", "down", "mute", "slow"])
def test_a_faulty_relay_holds_up_no_other(phone, fault):
    world = phone.world
    truth = crowd(phone, 400)
    faulty = world.relays[2]
    world.relays[0].stored |= faulty.stored
    faulty.ignores, faulty.is_down, faulty.is_mute = {fault}, fault == "down", fault == "mute"
    faulty.lag = 4 * (fault == "slow")
    ranking = Ranking(phone.pool, BOARD)
    world.wait(4)
    assert players(ranking.leaderboard()) == truth[:50]
    assert world.wait(400, lambda: ranking.state is RankingState.DONE)
    assert players(ranking.leaderboard()) == truth[:50]


@pytest.mark.parametrize("ignores", [set(), {"authors"}])
def test_a_friends_board_has_nobody_else(phone, ignores):
    crowd(phone, 200)
    phone.world.relays[2].ignores = ignores
    store(phone.world.relays[:1], friend := entry(phone, 150))
    store(phone.world.relays[1:], entry(phone, 160, phone.key))
    assert players(fetched(phone, friends=[friend.pubkey], player=phone.key.public)) == [
        friend.pubkey,
        phone.key.public,
    ]
    assert fetched(phone, friends=[]).rows == ()


def test_the_week_goes_by_days_won_and_then_by_moves(phone):
    weeks = [
        {TODAY: line(96)},
        {TODAY: line(130), TODAY - DAY: line(130)},
        {TODAY: line(100), TODAY - 4 * DAY: line(101), TODAY - 5 * DAY: line(96)},
        {TODAY: line(96), TODAY - DAY: line(97)[:-2]},
        {TODAY: line(96), TODAY + 2 * DAY: line(96)},
    ]
    store(phone.world.relays, *(entry(phone, week_draft(TODAY, wins)) for wins in weeks))
    table = fetched(phone, week_contest(TODAY, Calendar, NOON))
    assert [(row.entry.days, row.entry.moves) for row in table.rows] == [
        (2, 201),
        (2, 260),
        (1, 96),
    ]


def test_a_streak_is_a_claim_and_must_be_alive(phone):
    streaks = [
        (TODAY, 1, line(96)),
        (TODAY - DAY, 30, line(99)),
        (TODAY - 2 * DAY, 99, line(96)),
        (TODAY, 50, line(97)[:-2]),
    ]
    store(phone.world.relays, *(entry(phone, streak_draft(*streak)) for streak in streaks))
    table = fetched(phone, streak_contest(Calendar, NOON))
    assert [(row.entry.days, row.entry.is_claim) for row in table.rows] == [(30, True), (1, False)]


def test_a_closed_ranking_asks_for_nothing_more(phone):
    crowd(phone, 300)
    ranking = Ranking(phone.pool, BOARD)
    phone.world.wait(0.25)
    ranking.close()
    phone.world.wait(0.11)
    received = phone.bytes_received
    phone.world.wait(60)
    assert phone.bytes_received == received > 0


def in_order(events):
    ordered = sorted(events, key=lambda event: (len(event.content), -event.created_at, event.id))
    return [event.pubkey for event in ordered]


def shorten(phone, relay, fault):
    """Make a relay's answers short. Whatever it drops is newer than every true entry."""
    others = [entry(phone, 96 + n % 40, age=-1 - n) for n in range(60)]
    if fault == "deleted rows":
        relay.deleted_rows = [event._asdict() for event in others]
    elif fault in ("not ASCII", "too long"):
        content = "é" if fault == "not ASCII" else "x" * 9000
        store([relay], *(event._replace(content=content) for event in others))
    elif fault == "at random":
        relay.cuts_answers = True
    else:
        relay.cap = fault


@pytest.mark.parametrize("size", [12, 72, 1500])
@pytest.mark.parametrize("exclusive", [False, True])
@pytest.mark.parametrize("fault", [9, 3, "at random", "deleted rows", "not ASCII", "too long"])
def test_a_short_page_is_not_the_end(fault, exclusive, size):
    phone = Phone(World(relays=1))
    (relay,), chance = phone.world.relays, phone.world.random
    entries = [entry(phone, max(97, round(chance.gauss(135, 12)))) for _ in range(size)]
    entries.append(entry(phone, 96, age=50_000))
    store([relay], *entries)
    shorten(phone, relay, fault)
    relay.until_is_exclusive = exclusive
    assert players(fetched(phone)) == in_order(entries)[:50]


def test_short_pages_of_entries_from_one_second_are_not_the_end():
    phone = Phone(World(relays=1))
    phone.world.relays[0].cap = 9
    store(phone.world.relays, *(entries := [entry(phone, 96 + n // 2, age=0) for n in range(72)]))
    assert players(fetched(phone)) == in_order(entries)[:50]


def test_more_unreadable_events_than_fit_in_any_page_hide_no_leader():
    phone = Phone(World(relays=1))
    unreadable = (entry(phone, 96, age=n)._replace(content="é") for n in range(1200))
    store(phone.world.relays, leader := entry(phone, 96, age=5000), *unreadable)
    assert players(fetched(phone)) == [leader.pubkey]


@pytest.mark.parametrize("counting", ["COUNT", "a notice", "silence"])
def test_everyone_below_the_table_is_among_the_more(phone, counting):
    counts = [*range(96, 145), *[150] * 7, *range(160, 176)]
    store(phone.world.relays, *(entry(phone, moves) for moves in counts))
    for relay in phone.world.relays:
        relay.ignores = {"COUNT"} if counting == "silence" else set()
        relay.notices = {"COUNT": "ERROR: bad msg: unknown cmd"} if counting == "a notice" else {}
    ranking = Ranking(phone.pool, BOARD)
    phone.world.wait(15 if counting == "silence" else 4)
    table = ranking.leaderboard()
    assert (len(table.rows), table.more, table.players) == (50, 22, Figure(72, True))


def shown(world, ranking):
    """Return a list that gains the time, the state and the players whenever the page is drawn."""
    drawn = []
    ranking.on_change = lambda: drawn.append(
        (world.time, ranking.state, players(ranking.leaderboard()))
    )
    return drawn


def test_a_slow_relay_is_not_waited_for_and_its_entries_fill_in(phone):
    world = phone.world
    *quick, slow = world.relays
    slow.lag = 3
    store(quick, *(entries := [entry(phone, 100 + n) for n in range(8)]))
    store([slow], *(later := [entry(phone, 96 + n) for n in range(30)]))
    drawn = shown(world, Ranking(phone.pool, BOARD))
    world.wait(2)
    assert drawn[-1][1:] == (RankingState.FILLING, in_order(entries))
    world.wait(120)
    assert drawn[-1][1:] == (RankingState.DONE, in_order(entries + later))
    assert all(state is not RankingState.LOADING for time, state, _ in drawn if time > NOON + 2)


@pytest.mark.parametrize("others", ["slow", "empty"])
def test_rows_show_within_two_seconds_of_a_slow_relays_first_answer(phone, others):
    world = phone.world
    store(world.relays[:1], *(entries := [entry(phone, 100 + n % 60) for n in range(300)]))
    for relay in world.relays if others == "slow" else world.relays[:1]:
        relay.lag = 3
    drawn = shown(world, Ranking(phone.pool, BOARD))
    world.wait(6.2 + 2)
    assert len(drawn[-1][2]) >= 10
    assert all(rows or state is RankingState.LOADING for _, state, rows in drawn)
    world.wait(300)
    assert drawn[-1][1:] == (RankingState.DONE, in_order(entries)[:50])


@pytest.mark.parametrize("stalling", [1, 3])
def test_a_relay_that_stalls_after_ten_requests_fills_in_and_is_then_left_in_peace(phone, stalling):
    world = phone.world
    truth = crowd(phone, 400)
    for relay in world.relays[:stalling]:
        relay.stalls_after = 10
    drawn = shown(world, Ranking(phone.pool, BOARD, phone.key.public))
    world.wait(2.2)
    assert len(drawn[-1][2]) >= 10
    world.wait(200)
    assert drawn[-1][1:] == (RankingState.DONE, truth[:50])
    world.relays[0].received.clear()
    world.wait(1800)
    assert world.relays[0].received == []


def publish(relays, *events):
    for relay in relays:
        for event in events:
            relay.publish(event._asdict())


def test_an_open_ranking_follows_new_better_worse_blanked_and_deleted_entries(phone):
    world, (ann, bob, cat, dan) = phone.world, (new_key(phone) for _ in range(4))
    store(world.relays, *(crowded := [entry(phone, 120 + n) for n in range(60)]))
    store(world.relays, *(entry(phone, 100, key) for key in (ann, bob, cat, dan)))
    drawn = shown(world, Ranking(phone.pool, BOARD))
    world.wait(10)
    now = [entry(phone, 99, ann, age=-5), entry(phone, 300, bob, age=-5), entry(phone, 96)]
    blank = phone.pool.signed(cat, BOARD.kind, (("d", BOARD.address),), "")
    tags = deletion_tags(dan.public, [BOARD.address], [])
    forged = entry(phone, 300, age=-5)._replace(pubkey=crowded[0].pubkey)
    forged = unsigned(*forged[1:-1])._replace(sig="0" * 128)
    publish(world.relays, *now, blank, phone.pool.signed(dan, DELETION, tags, ""))
    for link in phone.links:
        for name in link.filters:
            link.reply("EVENT", name, forged._asdict())
    world.wait(3)
    assert drawn[-1][2] == in_order(crowded + now)[:50]


def test_half_an_hour_of_news_costs_a_relay_a_count_a_minute(phone):
    world, entries = phone.world, [entry(phone, 110 + n % 50) for n in range(200)]
    store(world.relays, *entries)
    ranking = Ranking(phone.pool, BOARD, phone.key.public)
    world.wait(10)
    relay = world.relays[0]
    assert len(relay.received) < 60
    relay.received.clear()
    for n in range(180):
        entries.append(entry(phone, 100 + n % 50, age=-n))
        publish(world.relays, entries[-1])
        world.wait(10)
        assert players(ranking.leaderboard()) == in_order(entries)[:50]
    world.wait(60)
    assert ranking.leaderboard().more == 330
    asked = [verb for *_, verb in relay.received if verb != "CLOSE"]
    assert asked.count("COUNT") <= 30
    assert len(asked) <= 120
    assert relay.most_subscriptions <= MOST_SUBSCRIPTIONS


def test_what_was_published_during_an_outage_is_found_afterwards(phone):
    ranking = Ranking(phone.pool, BOARD)
    phone.world.wait(100)
    phone.go_offline()
    publish(phone.world.relays, missed := entry(phone, 100))
    phone.is_offline = False
    phone.world.wait(3)
    assert players(ranking.leaderboard()) == [missed.pubkey]


@pytest.mark.parametrize(("notice", "seconds"), [("", 2), ("rate limited", 65)])
def test_a_ranking_that_failed_recovers_by_itself(phone, notice, seconds):
    world = phone.world
    store(world.relays, leader := entry(phone, 100))
    for relay in world.relays:
        relay.notices = {"REQ": notice} if notice else {}
    phone.is_offline = not notice
    ranking = Ranking(phone.pool, BOARD)
    world.wait(2 if notice else 100)
    assert ranking.state is RankingState.FAILED
    phone.is_offline = False
    for relay in world.relays:
        relay.notices = {}
    phone.pool.reconnect()
    world.wait(seconds)
    assert (ranking.state, players(ranking.leaderboard())) == (RankingState.DONE, [leader.pubkey])
