"""A player wins, deletes and changes lists, while relays go down, refuse and ignore deletions.

The truth is read from the relays' stores, and what is wanted from a record that the test keeps.
"""

from collections import Counter
from datetime import timedelta

import pytest

from freecell.online.outbox import Outbox, Progress
from freecell.online.refusals import Refusal
from tests.online.authors import BOARDS, Author
from tests.online.games import TODAY
from tests.online.test_ranking import line
from tests.online.world import World

SEEDS = range(12)
STEPS = 60
WEEK = [TODAY + timedelta(days) for days in range(-4, 3)]
REFUSALS = {
    "pow: 28 bits needed": Refusal.WORK,
    "restricted: members only": Refusal.MEMBERS,
    "rate-limited: slow down": Refusal.RATE,
    "invalid: created_at too late": Refusal.CLOCK,
    "error: disk full": Refusal.FAULT,
}


class Simulation:
    """Two tabs of one device; or two devices with one key, whose player never deletes."""

    def __init__(self, seed, devices):
        self.world = world = World(seed, relays=5)
        self.chance = world.random
        for relay in world.relays:
            relay.lag, relay.deletes = self.chance.uniform(0, 0.4), self.chance.random() < 0.6
        self.listed = world.relays[:3]
        first = Author(world, relays=self.listed)
        self.is_one_device = devices == 1
        stored = first.stored if self.is_one_device else None
        self.tabs = [first, Author(world, first.key, stored, self.listed)]
        self.player = first.key.public
        self.best = {}  # moves, by date, since the last deletion
        self.deleted = set()  # the ids of all that was sent before it
        self.refusals = set()
        self.scores = {}  # the last seen at each relay and address
        self.seen = Counter()

    def step(self):
        tab, relay = self.chance.choice(self.tabs), self.chance.choice(self.world.relays)
        doings = [self.win] * 4 + [self.look] * 3 + [self.change_list, self.cut_off, self.reload]
        mishaps = [self.stop, self.refuse, self.mend, self.mend]
        if self.chance.random() < 0.4:
            self.chance.choice(mishaps)(relay)
        else:
            self.chance.choice(doings + [self.delete] * self.is_one_device)(tab)
        for _ in range(self.chance.choice([1, 2, 10])):
            self.world.wait(self.chance.choice([0.2, 0.5, 5]))
            self.check_what_is_owed()

    def win(self, tab):
        day, moves = self.chance.choice(WEEK[2:5]), self.chance.randrange(100, 130)
        self.best[day] = min(self.best.get(day, moves), moves)
        tab.edit(lambda outbox: outbox.set_publishing(True))
        tab.win(day, moves)

    def delete(self, tab):
        tab.edit(Outbox.delete_everything)
        self.best = {}
        written = (event for relay in self.world.relays for _, _, event in relay.written)
        self.deleted = {event["id"] for event in written}

    def change_list(self, _tab):
        self.listed = self.chance.sample(self.world.relays, self.chance.randint(1, 4))
        for tab in self.tabs:
            tab.use(self.listed)

    def cut_off(self, tab):
        tab.phone.go_offline()

    def reload(self, tab):
        tab.phone.is_offline = False
        tab.reload()

    def stop(self, relay):
        relay.stop()

    def refuse(self, relay):
        relay.refusal = self.chance.choice([*REFUSALS])
        self.refusals.add(REFUSALS[relay.refusal])

    def mend(self, relay):
        relay.is_down, relay.refusal = False, ""

    def look(self, tab):
        board = self.chance.choice(BOARDS)
        ranking = tab.ranking(board)

        def check():
            table, draft = ranking.leaderboard(), tab.outbox.draft_at(board.address)
            if table.place:
                assert any(board.address in relay.entries_of(self.player) for relay in self.listed)
            if table.own is Progress.HELD:
                assert any(self.holds(relay, draft) for relay in self.listed)
            assert (table.own is None) == (draft is None)
            assert table.own in {None, *Progress, *self.refusals}
            self.seen[type(table.own) if isinstance(table.own, Refusal) else table.own] += 1

        # A page that was fetched before a deletion arrived is as true as a page can be.
        if not any(self.keeps_deleted(relay) for relay in self.listed):
            ranking.on_change = check
        self.world.wait(4)
        ranking.close()

    def holds(self, relay, draft):
        """Whether it has this entry, or a better one from the other device."""
        event = self.events(relay).get(draft.address)
        if not event or event["id"] in self.deleted:
            return False
        is_better = not self.is_one_device and score(event["tags"]) <= score(draft.tags)
        return event["content"] == draft.content or is_better

    def events(self, relay):
        own = (each for each in relay.stored.values() if each["pubkey"] == self.player)
        return {event["tags"][0][1]: event for event in own if event["content"]}

    def keeps_deleted(self, relay):
        return any(event["id"] in self.deleted for event in self.events(relay).values())

    def check_what_is_owed(self):
        for tab in self.tabs[: 1 if self.is_one_device else 2]:
            owed, drafts = tab.owed, tab.outbox.drafts()
            for place, relay in enumerate(self.world.relays):
                entries, deletions = owed.get(place, (0, 0))
                if relay in self.listed:
                    assert sum(not self.holds(relay, draft) for draft in drafts) <= entries
                assert deletions or not self.keeps_deleted(relay)
                self.seen["owed by a removed relay"] += deletions and relay not in self.listed
        for relay in () if self.is_one_device else self.world.relays:
            for address, event in self.events(relay).items():
                now = score(event["tags"])
                assert now <= self.scores.get((relay, address), now)
                self.scores[relay, address] = now

    def calm_down(self):
        """Every relay but one comes back, and the player opens the game again."""
        for relay in self.world.relays:
            self.mend(relay)
        self.chance.choice(self.world.relays).stop()
        for tab in self.tabs:
            self.reload(tab)
            self.world.wait(200)
        self.check_what_is_owed()

    def wanted(self):
        """Return the content of each entry but the streak's."""
        lines = {day: line(moves) for day, moves in self.best.items()}
        week = {"fc1:week:2027-01-11": ",".join(lines.get(day, "") for day in WEEK)}
        return {f"fc1:{day}": each for day, each in lines.items()} | (week if lines else {})


def score(tags):
    """Lower is better. A streak that ends later is better too, since it lives longer."""
    *name, digits = tags[-1][1].split(":")
    return (-int(name[-1].replace("-", "")), digits) if "streak" in name else (0, digits)


@pytest.mark.parametrize("devices", [1, 2])
def test_relays_end_up_with_just_what_is_wanted_and_nothing_claimed_otherwise(devices):
    seen = Counter()
    for seed in SEEDS:
        simulation = Simulation(seed, devices)
        for _ in range(STEPS):
            simulation.step()
        simulation.calm_down()
        for place, relay in enumerate(simulation.world.relays):
            if relay.is_down:
                continue
            assert not simulation.keeps_deleted(relay), seed
            assert all(place not in tab.owed for tab in simulation.tabs), seed
            if relay in simulation.listed:
                held = relay.entries_of(simulation.player)
                assert bool(held.pop("fc1:streak", "")) == bool(simulation.best), seed
                assert held == simulation.wanted(), seed
        seen += simulation.seen
    assert seen.keys() >= {None, *Progress, Refusal}
    assert devices == 2 or seen["owed by a removed relay"]
