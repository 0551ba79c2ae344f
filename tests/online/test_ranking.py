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
from freecell.online.events import unsigned
from freecell.online.identity import new_key
from freecell.online.leaderboard import Figure
from freecell.online.ranking import Ranking, RankingState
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
