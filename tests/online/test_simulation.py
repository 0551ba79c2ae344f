"""A thousand duels in crowded lobbies, in foul weather, between phones whose clocks disagree.

One relay is slow, each phone lists only some of the relays, and some players have to be asked.
"""

from collections import Counter, defaultdict

import pytest

from freecell.engine.outcomes import Outcome
from freecell.online.duel import Phase
from freecell.online.search import SearchState, find_anyone
from freecell.online.sides import Grounds
from tests.online.duels import reloaded
from tests.online.games import DEAD_END, WIN, win_in
from tests.online.world import FOUL, Phone, World

SEEDS = range(10)
DUELS_A_SEED = 100
MIRRORED = {Outcome.WON: Outcome.LOST, Outcome.LOST: Outcome.WON, Outcome.DRAW: Outcome.DRAW}


class Player:
    """Arrives, searches, plays in two bursts, and may reload or resign on the way."""

    def __init__(self, world):
        self.world, self.chance = world, world.random
        relays = self.chance.sample(world.relays, 3)  # of four, so any two phones share two
        self.phone = Phone(world, skew=self.chance.uniform(-300, 300), relays=relays)
        self.is_watching = self.chance.random() < 0.7
        self.duel = None
        self.duels = []
        world.later(self.chance.uniform(0, 20), self.search)

    @property
    def is_done(self):
        return self.duel and self.duel.result and self.duel.result.is_final

    def search(self):
        search = find_anyone(self.phone.pool)
        answers = []

        def accept():
            answers.append(search.state)
            search.accept()

        def changed():
            if search.duel:
                assert self.is_watching or SearchState.ASKING in answers
                self.begin(search.duel)
            elif search.state is SearchState.ASKING:
                assert not self.is_watching
                self.world.later(self.chance.uniform(0, 17), accept)

        search.on_change = changed
        search.set_watching(self.is_watching)

    def begin(self, duel):
        self.duels.append(duel.pairing)
        self.take(duel)
        games = [WIN, WIN, WIN, DEAD_END, DEAD_END, WIN[:5], win_in(len(WIN) + 1)[:6]]
        moves, pace = self.chance.choice(games), self.chance.choice([10, 10.2, 25])
        self.world.later(pace, lambda: self.duel.play(moves[:4]))
        self.world.later(2 * pace, lambda: self.duel.play(moves[4:]))
        mishap = self.chance.choice([self.reload, lambda: self.duel.resign(), *[lambda: None] * 4])
        self.world.later(self.chance.uniform(0, 40), mishap)

    def take(self, duel):
        self.duel = duel
        duel.on_change = self.search_again_if_called_off

    def reload(self):
        if self.duel.phase is not Phase.CALLED_OFF:
            self.take(reloaded(self.phone, self.duel))

    def search_again_if_called_off(self):
        if self.duel.phase is Phase.CALLED_OFF:
            self.duel.close()
            self.duels.pop()
            self.search()


def lobby(seed, seekers):
    world = World(seed, relays=4, weather=FOUL)
    world.relays[0].lag = world.random.uniform(0, 3)
    players = [Player(world) for _ in range(seekers)]
    for _ in range(340):
        world.wait(5)
        if sum(not player.is_done for player in players) == seekers % 2:
            break
    return players


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.usefixtures("deal_1")
def test_everyone_gets_one_duel_and_both_screens_agree(seed):
    reasons, round = Counter(), 0
    while reasons.total() < DUELS_A_SEED:
        round += 1
        seekers = 2 + (seed + 7 * round) % 19
        players = lobby(f"{seed}.{round}", seekers)
        assert sum(not player.is_done for player in players) == seekers % 2
        assert sum(len(player.duels) for player in players) == seekers - seekers % 2

        duels = defaultdict(list)
        for player in filter(lambda player: player.is_done, players):
            duels[player.duel.pairing.id].append(player.duel)
        for ann, bob in duels.values():
            assert (ann.mine, ann.theirs) == (bob.theirs, bob.mine)
            assert ann.result == bob.result._replace(outcome=MIRRORED[bob.result.outcome])
            reasons[ann.result.reason] += 1
    assert set(reasons) >= {Grounds.FIRST_HOME, Grounds.MORE_CARDS, Grounds.RESIGNATION}
