"""A ranking stays open while players publish and delete, each on only some of the faulty relays."""

import pytest

from freecell.online.deletions import deletion_tags
from freecell.online.events import DELETION
from freecell.online.identity import new_key
from freecell.online.ranking import Ranking, RankingState
from freecell.online.requests import MOST_SUBSCRIPTIONS
from tests.online.test_ranking import BOARD, entry, in_order, players, publish, shorten
from tests.online.world import Phone, World

FAULTS = [500, 9, 25, "at random", "deleted rows", "not ASCII", "too long"]


@pytest.mark.parametrize("seed", range(20))
def test_the_table_is_the_best_of_what_the_readers_relays_hold(seed):
    world = World(seed, relays=5)
    chance, reader = world.random, Phone(world, relays=world.relays[:3])
    for relay in world.relays:
        shorten(reader, relay, chance.choice(FAULTS))
        relay.lag, relay.until_is_exclusive = chance.choice([0, 0.3, 2]), chance.random() < 0.3
        relay.ignores = chance.choice([set(), {"COUNT"}])
    lists, entries = {}, {}

    def arrive(age=None):
        key = new_key(reader)
        lists[key] = chance.sample(world.relays, chance.randint(1, 3))
        entries[key] = entry(reader, max(97, round(chance.gauss(135, 12))), key, age)
        publish(lists[key], entries[key])

    def improve(age):
        key = chance.choice([*entries])
        if (moves := len(entries[key].content) // 2) > 110:
            entries[key] = entry(reader, moves - 14, key, age)
            publish(lists[key], entries[key])

    def delete(_age):
        key = min(chance.sample([*entries], 5), key=lambda each: len(entries[each].content))
        tags = deletion_tags(key.public, [BOARD.address], [entries.pop(key)])
        publish(lists[key], reader.pool.signed(key, DELETION, tags, ""))

    def check():
        assert world.wait(400, lambda: ranking.state is RankingState.DONE)
        within_reach = [each for key, each in entries.items() if set(lists[key]) & {*reader.relays}]
        assert players(ranking.leaderboard()) == in_order(within_reach)[:50]

    for _ in range(chance.choice([25, 120, 500])):
        arrive()
    began, ranking = int(world.time), Ranking(reader.pool, BOARD, reader.key.public)
    check()
    for _ in range(30):
        world.wait(chance.uniform(1, 10))
        chance.choice([arrive, arrive, improve, delete])(began - int(world.time))
        if chance.random() < 0.1:
            reader.go_offline()
            reader.is_offline = False
    world.wait(120)
    check()
    assert all(relay.most_subscriptions <= MOST_SUBSCRIPTIONS for relay in world.relays)
