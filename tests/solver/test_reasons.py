"""Each hint's reason, against what happens as the rest of its line is played."""

from collections import Counter
from itertools import accumulate

import pytest

from freecell.engine.cards import suit
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.notation import parse_moves
from freecell.engine.position import CELLS, COLUMNS, HOME, Rules
from freecell.engine.rules import legal_moves, play, replay
from freecell.solver.hints import winning_hint
from freecell.solver.reasons import SOON, Gain
from freecell.solver.thinking import think
from freecell.solver.tidying import tidied
from tests.solver.referee import verdict_on
from tests.solver.test_hints import layout


def effect(position, move):
    """Return the card that a move takes, and what it is put on."""
    under = position.pile(move.to)[-1:] if move.to in COLUMNS else move.to == HOME
    return position.pile(move.source)[-1], under


def needing(position, move, rest):
    """Yield each of the next moves that a player who skipped `move` could not copy."""
    skipped, position = position, play(position, move)
    for then in rest[:SOON]:
        copies = (m for m in legal_moves(skipped) if effect(skipped, m) == effect(position, then))
        copy = next(copies, None)
        skipped = play(skipped, copy) if copy else skipped
        yield not copy
        position = play(position, then)


def check(position, move, reason, rest):
    after = play(position, move)
    positions = list(accumulate(rest[:SOON], play, initial=after))
    needs = list(needing(position, move, rest))
    gains = []  # that need the move, the nearest first
    for before, then, is_needed in zip(positions, rest, needs, strict=False):
        card, now = before.pile(then.source)[-1], play(before, then)
        if is_needed and then.to == HOME:
            gains.append((card, ""))
        elif is_needed and len(now.empty(COLUMNS)) > len(before.empty(COLUMNS)):
            gains += [(card, then.source)] * (after.pile(then.source)[:1] == (card,))
    gain = reason.gain
    assert (gain is Gain.WINS) == after.is_won
    if gain is Gain.EMPTIES_COLUMN:
        assert set(after.empty(COLUMNS)) - set(position.empty(COLUMNS)) == {reason.column}
        assert len(after.empty(COLUMNS)) > len(position.empty(COLUMNS))
    elif gain is not Gain.WINS:
        assert gains[:1] == ([] if reason.card is None else [(reason.card, reason.column)])
    is_lit = gain in (Gain.FREES_CARD, Gain.LEADS_HOME, Gain.LEADS_TO_COLUMN)
    assert is_lit == (reason.card is not None)
    if gain is Gain.FREES_CARD:
        assert after.pile(move.source)[-1] == reason.card
    if gain is Gain.FREES_CELL:
        assert len(after.empty(CELLS)) > len(position.empty(CELLS))
    if gain is Gain.BUILDS_SUIT:
        assert (move.to, reason.suit) == (HOME, suit(position.pile(move.source)[-1]))
    if gain in (Gain.PREPARES_NEXT, Gain.PREPARES_LATER):
        assert needs[0] == (gain is Gain.PREPARES_NEXT)


def test_every_reason_is_the_nearest_gain_on_its_line():
    gains = Counter()
    for start in deal(617), deal(2), deal(5), deal(2, Rules(2)), deal(2, Rules(bakers=True)):
        game, line = Game(start), next(filter(None, think(start))).moves(start)
        while line:
            hint = winning_hint(game.position, line, autoplay=False)
            move, reason, line = hint.move, hint.reason, hint.rest
            check(game.position, move, reason, line)
            gains[reason.gain] += 1
            game.play(move)
    assert set(gains) == set(Gain)
    assert gains[Gain.PREPARES_NEXT] + gains[Gain.PREPARES_LATER] < gains.total() / 8


@pytest.mark.parametrize(
    ("position", "moves", "purpose"),
    [
        (layout("QC KC"), "1a", "frees the Q♣"),
        (layout("KC", "KD"), "1h", "empties column 1"),
        (layout("KC"), "1h", "wins the game"),
        (layout("JC QC KC"), "1a 1b", "makes way for the J♣ to go home"),
        (layout("JC KC", "QD KD", cells="QC///"), "a2 1a", "frees a cell"),
        # The K♣ is uncovered for the Q♦, but the point is the card under that.
        (layout("JC KC KD", "JD QD", cells="QC///"), "1b 21", "makes way for the J♦ to go home"),
    ],
)
def test_a_hint_says_what_the_move_is_for(position, moves, purpose):
    first = parse_moves(moves)
    hint = winning_hint(position, first + verdict_on(replay(position, first)).line, autoplay=False)
    assert (hint.move, hint.purpose) == (first[0], purpose)


def test_a_tidy_line_takes_one_aim_at_a_time():
    start = layout("JC QC KC", "QD KD")
    line = tidied(start, parse_moves("1a 2b 1c 1h 2h ch ah bh"))
    assert line[:3] == parse_moves("2a 2h 1b")


@pytest.mark.parametrize("rules", [Rules(), Rules(2), Rules(bakers=True)], ids=str)
def test_a_tidy_line_still_wins_and_is_no_longer(rules):
    for start in deal(2, rules), deal(5, rules):
        line = verdict_on(start).line
        assert replay(start, tidied(start, line)).is_won
        assert len(tidied(start, line)) <= len(line)
