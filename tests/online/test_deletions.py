"""Deleting entries: from every relay that may have them, and from everyone's rankings."""

import pytest

from freecell.online.deletions import deletion_tags
from freecell.online.events import DELETION
from freecell.online.identity import new_key
from freecell.online.outbox import Outbox, Owed, Progress
from freecell.online.refusals import Refusal
from tests.online.authors import BOARDS, Author, listed
from tests.online.games import TODAY
from tests.online.test_publisher import DAY, held
from tests.online.test_ranking import entry, fetched, players, store
from tests.online.world import Phone

NOTHING = [[], [], []]


@pytest.fixture
def ann(world):
    ann = Author(world)
    ann.win(TODAY, 100)
    world.wait(5)
    return ann


def delete(author, seconds=5):
    author.edit(Outbox.delete_everything)
    author.world.wait(seconds)


def publish_again(author, moves):
    author.edit(lambda outbox: outbox.set_publishing(True))
    author.win(TODAY, moves)
    author.world.wait(60)


def deletion(phone, key, of=None, after=0):
    tags = deletion_tags((of or key).public, [BOARDS[0].address], [])
    return phone.pool.signed(key, DELETION, tags, "", after=after)


def test_deleting_empties_the_boards_even_if_asked_offline(world, ann):
    ann.phone.go_offline()
    delete(ann)
    assert ann.owed == dict.fromkeys(range(4), (0, 3))
    ann.phone.is_offline = False
    ann.reload()
    world.wait(5)
    assert (listed(world), held(world, ann), ann.outbox.has_work) == (NOTHING, [0] * 4, False)


def test_it_reaches_a_removed_relay_that_was_away_and_then_hangs_up(world, ann):
    removed = world.relays[0]
    removed.stop()
    ann.use(world.relays[1:])
    delete(ann)
    assert ann.outbox.owed() == [Owed(removed.url, 0, 3, None, is_listed=False)]
    ann.reload()
    removed.is_down = False
    world.wait(35)
    assert (held(world, ann), ann.owed, removed.links) == ([0] * 4, {}, {})


def test_a_relay_that_has_gone_for_good_can_be_given_up(world, ann):
    world.relays[0].stop()
    delete(ann)
    ann.edit(lambda outbox: outbox.give_up_deleting(world.relays[0].url))
    assert ann.outbox.is_empty


def test_a_relay_that_ignores_deletions_has_the_entries_blanked(world, ann):
    for relay in world.relays:
        relay.deletes = False
    delete(ann, 60)
    assert (listed(world), held(world, ann), ann.owed) == (NOTHING, [0] * 4, {})


def test_a_refused_deletion_stays_owed_unless_the_relay_has_nothing_to_delete(world, ann):
    keeps, empty = world.relays[:2]
    empty.stored.clear()
    keeps.refusal = empty.refusal = "auth-required: who are you?"
    delete(ann)
    assert ann.outbox.owed() == [Owed(keeps.url, 0, 3, Refusal.MEMBERS, is_listed=True)]
    assert listed(world) == NOTHING


def test_a_long_history_is_deleted_across_short_visits(world, ann):
    for back in range(1, 45):
        ann.win(TODAY - back * DAY, 100)
    world.wait(600)
    assert held(world, ann) == [53] * 4
    delete(ann, 0.3)
    for _ in range(3):
        ann.reload()
        world.wait(0.7)
    assert (held(world, ann), ann.owed) == ([0] * 4, {})


@pytest.mark.parametrize("deletes", [True, False])
def test_a_late_deletion_spares_what_was_published_after_it(world, ann, deletes):
    late = world.relays[0]
    late.stop()
    late.deletes = deletes
    delete(ann)
    publish_again(ann, 120)
    late.is_down = False
    world.wait(120)
    assert (listed(world), held(world, ann), ann.owed) == ([[(1, 120)]] * 3, [3] * 4, {})


@pytest.mark.parametrize("skew", [-86_400, 86_400])
def test_a_deletion_asked_for_by_a_wrong_clock_still_works(world, ann, skew):
    ann.phone.go_offline()
    ann.phone.skew = skew
    delete(ann)
    ann.phone.skew, ann.phone.is_offline = 0, False
    ann.reload()
    world.wait(60)
    assert held(world, ann) == [0] * 4
    publish_again(ann, 120)
    assert listed(world) == [[(1, 120)]] * 3


def test_another_device_follows_a_deletion_and_does_not_undo_it(world, ann):
    tablet = Author(world, ann.key)
    tablet.win(TODAY, 120)
    tablet.win(TODAY - DAY, 120)
    world.wait(60)
    delete(ann)
    tablet.look()
    world.wait(60)
    assert (held(world, ann), tablet.outbox.is_publishing) == ([0] * 4, False)


def test_a_new_device_publishes_after_an_old_deletion(world, ann):
    delete(ann)
    tablet = Author(world, ann.key)
    tablet.win(TODAY, 120)
    world.wait(5)
    assert (listed(world), tablet.look().own) == ([[(1, 120)]] * 3, Progress.HELD)


def test_a_ranking_honours_a_deletion_on_any_relay_and_fills_the_places(world):
    phone = Phone(world)
    keys = [new_key(phone) for _ in range(200)]
    store(world.relays[:1], *(entry(phone, 100 + n, key) for n, key in enumerate(keys)))
    store(world.relays[3:], *(deletion(phone, key) for key in keys[:70]))
    assert players(fetched(phone)) == [key.public for key in keys[70:120]]


def test_only_the_authors_own_deletion_counts_and_only_for_what_came_before(world):
    phone = Phone(world)
    ann, bob, cat, dan = (new_key(phone) for _ in range(4))
    store(world.relays[:1], *(entry(phone, 100, key, age=5) for key in (ann, bob, cat, dan)))
    store(world.relays[1:2], entry(phone, 130, cat, age=-1))
    store(
        world.relays[2:],
        deletion(phone, cat),
        deletion(phone, cat, of=ann),
        deletion(phone, bob)._replace(sig="0" * 128),
        deletion(phone, dan, after=phone.pool.now() + 86_400),
    )
    moves = {row.entry.player: row.entry.moves for row in fetched(phone).rows}
    assert moves == {ann.public: 100, bob.public: 100, cat.public: 130, dan.public: 100}
