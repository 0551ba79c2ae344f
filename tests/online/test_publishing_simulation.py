"""A player wins, withdraws wins, leaves, deletes and changes lists, while relays go down, refuse,
lag, give short answers and ignore deletions.

The truth is read from the relays' stores, and what is wanted from a record that the test keeps.
"""

from collections import Counter
from datetime import date, timedelta

import pytest

from freecell.online.events import DELETION
from freecell.online.outbox import Outbox, Progress
from freecell.online.refusals import Refusal
from tests.online.authors import BOARDS, Author
from tests.online.games import TODAY
from tests.online.test_ranking import line
from tests.online.world import World

SEEDS = range(14)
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
            relay.cuts_answers = self.chance.random() < 0.5
        self.chance.choice(world.relays).lag = 2
        listed = world.relays[:3]
        first = Author(world, relays=listed)
        self.is_one_device = devices == 1
        stored = first.stored if self.is_one_device else None
        self.tabs = [first, Author(world, first.key, stored, listed)]
        self.has_left = False
        self.writes_checked = [0] * len(world.relays)
        self.player = first.key.public
        self.best = {}  # moves, by date, since the last deletion
        self.deleted = set()  # the ids of all that was sent before it
        self.refusals = set()
        self.scores = {}  # the last seen at each relay and address
        self.seen = Counter()

    def step(self):
        tab, relay = self.chance.choice(self.tabs), self.chance.choice(self.world.relays)
        doings = [self.win] * 4 + [self.look] * 3 + [self.change_list, self.cut_off, self.reload]
        mishaps = [self.stop, self.refuse, self.mend, self.mend] * 4 + [self.refuse_a_win]
        if self.chance.random() < 0.4:
            self.chance.choice(mishaps)(relay)
        else:
            self.chance.choice(
                doings + [self.delete, self.withdraw, self.leave] * self.is_one_device
            )(tab)
        for _ in range(self.chance.choice([1, 2, 10])):
            self.world.wait(self.chance.choice([0.2, 0.5, 5]))
            self.check_what_is_owed()
            self.check_what_was_sent()

    def win(self, tab):
        day, moves = self.chance.choice(WEEK[2:5]), self.chance.randrange(100, 130)
        self.best[day] = min(self.best.get(day, moves), moves)
        self.has_left = False
        tab.edit(lambda outbox: outbox.set_publishing(True))
        tab.win(day, moves)

    def delete(self, tab):
        tab.edit(Outbox.delete_everything)
        self.best, self.has_left = {}, True
        self.deleted = {event["id"] for event in self.written()}

    def withdraw(self, tab):
        if self.best:
            day = self.chance.choice(sorted(self.best))
            gone = line(moves := self.best.pop(day))
            if self.chance.random() < 0.5:
                self.best[day] = moves + 5
            tab.withdraw(day, self.best)
            self.deleted |= {
                each["id"] for each in self.written() if wins_in(each).get(day) == gone
            }
            self.seen["withdrawn"] += 1

    def leave(self, tab):
        tab.edit(lambda outbox: outbox.set_publishing(False))
        self.has_left = True

    def written(self):
        return [event for relay in self.world.relays for _, _, event in relay.written]

    def check_what_was_sent(self):
        """No win leaves the device unless it counts, and the player is in the rankings."""
        for place, relay in enumerate(self.world.relays):
            for *_, event in relay.written[self.writes_checked[place] :]:
                for day in wins_in(event):
                    assert not self.has_left
                    assert day in self.best
            self.writes_checked[place] = len(relay.written)

    def change_list(self, tab):
        """Two tabs have one list. Two devices each have their own."""
        relays = self.chance.sample(self.world.relays, self.chance.randint(1, 4))
        for each in self.tabs if self.is_one_device else [tab]:
            each.use(relays)

    def listed_by(self, tab):
        return [relay for relay in self.world.relays if relay.url in tab.urls]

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

    def refuse_a_win(self, _relay):
        for relay in self.world.relays:
            self.refuse(relay)
        self.win(self.tabs[0])
        self.look(self.tabs[0])
        for relay in self.world.relays:
            relay.refusal = ""

    def mend(self, relay):
        relay.is_down, relay.refusal = False, ""

    def look(self, tab):
        board = self.chance.choice(BOARDS)
        ranking, listed = tab.ranking(board), self.listed_by(tab)

        def check():
            table, draft = ranking.leaderboard(), tab.outbox.draft_at(board.address)
            if table.place:
                assert any(board.address in relay.entries_of(self.player) for relay in listed)
            if table.own is Progress.HELD:
                assert any(self.holds(relay, draft) for relay in listed)
            assert (table.own is None) == (draft is None)
            assert table.own in {None, *Progress, *self.refusals}
            self.seen[type(table.own) if isinstance(table.own, Refusal) else table.own] += 1

        # A page that was fetched before a deletion arrived is as true as a page can be.
        if not any(self.keeps_deleted(relay) for relay in listed):
            ranking.on_change = check
        self.world.wait(4)
        ranking.close()

    def holds(self, relay, draft):
        """Whether it has this entry, or the other device's: a better one, or one from a race."""
        event = self.events(relay).get(draft.address)
        if not event or event["id"] in self.deleted:
            return False
        is_excused = score(event["tags"]) <= score(draft.tags) or is_race(relay, event)
        return event["content"] == draft.content or (is_excused and not self.is_one_device)

    def events(self, relay):
        own = (each for each in relay.stored.values() if each["pubkey"] == self.player)
        return {event["tags"][0][1]: event for event in own if wins_in(event)}

    def keeps_deleted(self, relay):
        return any(event["id"] in self.deleted for event in self.events(relay).values())

    def check_what_is_owed(self):
        for tab in self.tabs[: 1 if self.is_one_device else 2]:
            owed, drafts, listed = tab.owed, tab.outbox.drafts(), self.listed_by(tab)
            for place, relay in enumerate(self.world.relays):
                entries, deletions = owed.get(place, (0, 0))
                if relay in listed:
                    assert sum(not self.holds(relay, draft) for draft in drafts) <= entries
                assert deletions or not self.keeps_deleted(relay)
                self.seen["owed by a removed relay"] += deletions and relay not in listed
        for relay in () if self.is_one_device else self.world.relays:
            for address, event in self.events(relay).items():
                now = score(event["tags"])
                assert now <= self.scores.get((relay, address), now) or is_race(relay, event)
                self.scores[relay, address] = now

    def calm_down(self):
        """Every relay but one comes back, and the player opens the game again."""
        self.has_left = False
        self.tabs[0].edit(lambda outbox: outbox.set_publishing(True))
        for relay in self.world.relays:
            self.mend(relay)
        self.chance.choice(self.world.relays).stop()
        for tab in self.tabs:
            self.reload(tab)
            self.world.wait(300)
        self.check_what_is_owed()

    def wanted(self):
        """Return the content of each entry but the streak's."""
        lines = {day: line(moves) for day, moves in self.best.items()}
        week = {"fc1:week:2027-01-11": ",".join(lines.get(day, "") for day in WEEK)}
        return {f"fc1:{day}": each for day, each in lines.items()} | (week if lines else {})


def wins_in(event):
    """Return the lines in an event, by date."""
    if event["kind"] == DELETION or not event["content"]:
        return {}
    name, parts = event["tags"][0][1].removeprefix("fc1:"), event["content"].split(",")
    if name.startswith("week"):
        return {day: each for day, each in zip(WEEK, parts, strict=True) if each}
    return {date.fromisoformat(parts[0] if name == "streak" else name): parts[-1]}


def is_race(relay, event):
    """Whether the other device wrote to the same address while this one was looking there."""
    at, writer = next((at, phone) for at, phone, each in relay.written if each == event)
    look = 4 * 2 * (relay.lag + 0.05)  # short answers make it several round trips
    return any(
        phone is not writer and each["tags"][0] == event["tags"][0] and abs(time - at) < look
        for time, phone, each in relay.written
    )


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
            if all(relay.url in tab.urls for tab in simulation.tabs):
                held = relay.entries_of(simulation.player)
                # Withdrawing a streak's only day ends it, until the game collects its wins again.
                has_streak = bool(held.pop("fc1:streak", ""))
                assert has_streak == any(tab.outbox.wins.streak for tab in simulation.tabs), seed
                assert held == simulation.wanted(), seed
        seen += simulation.seen
    assert seen.keys() >= {None, *Progress, Refusal}
    assert devices == 2 or (seen["owed by a removed relay"] and seen["withdrawn"])
