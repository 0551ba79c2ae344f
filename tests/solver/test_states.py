"""The search keeps its own form of a position, which must agree with the engine's."""

import random
from itertools import combinations

import pytest

from freecell.engine.cards import DECK, parse_card
from freecell.engine.deals import deal
from freecell.engine.position import HOME, Position, Rules
from freecell.engine.rules import Move, legal_moves, play
from freecell.solver.costs import SHORT, is_blocker
from freecell.solver.deadlocks import Deadlocks
from freecell.solver.states import State

RULES = [Rules(), Rules(2), Rules(4, bakers=True)]


def position_of(state, rules):
    piles = [pile.cards[::-1] for pile in state.piles]
    in_play = [card % 4 for pile in piles for card in pile]
    homes = tuple(13 - in_play.count(suit) for suit in range(4))
    cells = tuple(pile[0] if pile else None for pile in piles[8:])
    return Position(tuple(piles[:8]), cells, homes, rules.bakers)


def wander(number, rules):
    """Yield states along good but random lines, which reach empty columns and endgames."""
    chance, state, seen = random.Random(number), State.of(deal(number, rules), SHORT), set()
    for _ in range(6):
        here = state
        while children := sorted(each for each in here.children() if each[1] not in seen):
            yield here
            cost, key, _, source, to = chance.choice(children[:2])
            seen.add(key)
            here = here.after(source, to, cost)


def whole_cost(state):
    homes, cost = state.homes, 0
    for pile in state.piles:
        for depth, card in enumerate(pile.cards):
            cost += depth * SHORT.over_next * (homes.next >> card & 1)
            cost += depth * SHORT.over_second * (homes.second >> card & 1)
            cost += pile.cost
            pile = pile.beneath
    room = sum(not pile.cards for pile in state.piles)
    cost += sum(SHORT.cramped[room : room + 1]) + SHORT.uneven_homes * homes.uneven
    return cost + SHORT.deadlock * (state.fewest_detours() - state.blockers)


@pytest.mark.parametrize("rules", RULES)
def test_children_are_the_engines_moves(rules):
    for state in (state for number in range(1, 5) for state in wander(number, rules)):
        position = position_of(state, rules)
        places = (*position.places, HOME)
        ours = [Move(places[source], places[to]) for *_, source, to in state.children()]
        reached = {play(position, move).key() for move in legal_moves(position)}
        assert {play(position, move).key() for move in ours} == reached - {position.key()}


@pytest.mark.parametrize("rules", RULES)
def test_keys_match_exactly_when_positions_do(rules):
    keys = set()
    for state in wander(2, rules):
        for cost, _, _, source, to in state.children():
            child = state.after(source, to, cost)
            keys.add((child.key, position_of(child, rules).key()))
    ours, engines = zip(*keys, strict=True)
    assert len(set(ours)) == len(set(engines)) == len(keys) > 50


@pytest.mark.parametrize("number", range(1, 9))
def test_running_totals_match_a_fresh_count(number):
    states = list(wander(number, Rules()))
    assert len({whole_cost(state) - state.cost for state in states}) == 1
    for state in states:
        columns = position_of(state, Rules()).columns
        blockers = [is_blocker(pile[at], pile[:at]) for pile in columns for at in range(len(pile))]
        assert state.blockers == sum(blockers)


def deadlocks_of(*columns):
    deadlocks = Deadlocks([tuple(map(parse_card, column.split())) for column in columns])
    return deadlocks[deadlocks.cards]


def test_one_card_steps_aside_for_each_separate_deadlock():
    assert deadlocks_of("3H 9S", "2S 8H") == 1
    assert deadlocks_of("3H 9S", "TS 8H") == 0
    assert deadlocks_of("3H 9S", "2S 8H", "4S 7H") == 1  # the 9♠ ends both
    assert deadlocks_of("3H 9S", "2S 8H", "3C 9D", "2D 8C") == 2


def test_a_blocker_is_not_counted_again_as_a_deadlock():
    assert deadlocks_of("AS 3H 9S", "2S 8H") == 0


def test_deadlocks_are_a_least_cover():
    columns = [column[:4] for column in deal(3).columns]
    deadlocks = Deadlocks(columns)
    cards = [1 << card for card in DECK if deadlocks.cards >> card & 1]
    pairs = [one | other for one, other in combinations(cards, 2) if deadlocks[one | other]]
    covers = (
        size
        for size in range(len(cards))
        for chosen in combinations(cards, size)
        if all(pair & sum(chosen) for pair in pairs)
    )
    assert deadlocks[deadlocks.cards] == next(covers) > 1
