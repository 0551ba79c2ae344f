"""Positions and games for tests to start from."""

from hypothesis import strategies as st

from freecell.engine.cards import CARD_CODES, parse_card
from freecell.engine.deals import LAST_DEAL
from freecell.engine.game import Game
from freecell.engine.layouts import parse_layout
from freecell.engine.notation import parse_moves
from freecell.engine.position import STANDARD, Position, Rules
from freecell.solver.habits import Slip
from freecell.solver.hints import winning_hint
from freecell.solver.solve import solve
from freecell.ui.reach import moves_of, why_stuck_in_place

# Found by fc-solve.
DEAL_1_WIN = parse_moves(
    "6a 6b 6h 6h bh 7c 7d 7b 7h 3h d6 86 8d 83 8h 8h 81 c8 d8 5c 5d 5h 1h 4h d2 5d 5h 18 13 58 "
    "15 1h 1h 5h 47 45 d4 54 6d 65 61 51 d1 6h 2h 2d 25 26 2h ch d6 2c 2d 2h ah bh 8h 3h 7a 7b "
    "7h 82 8h 8h 6h 1h 37 3h 3h 38 3h 6h 36 3h 4h 1h 43 4h bh 4b 4h 2h 7h 5h 6h 8h 4h 1h 3h ah "
    "1a 1h bh dh ah ch"
)

# In deal 169 the fifth of these leaves no move at all.
DEAL_169_LOSS = "27 1a 1b 1c 1d"

# Reached in deal 475. 4♣ can go home from column 6, and that loses a winnable game.
UNSAFE_HOME = parse_layout(
    "8D9SJCTC7DKH3H/7S4S6C7C2DQC/QD/JS5STSQH9H6D5C/6H8C4D7HTH/2HTD4C/KS8H4H5D6S/"
    "JD9C5H3SKDQSJH/9D/KC/8S/3D",
    STANDARD,
)

# The longest column that a deal can grow: six dealt cards, then a king's whole run.
NINETEEN = parse_layout(
    "3C4D5C6D7C8DKSQHJSTH9S8H7S6H5S4H3S2HAS/2CACAD2D/3DAH3H2S/4C4S5D5H/6C6S7D7H/8C8S9C9D9H/"
    "TCTDTSJCJDJH/QCQDQSKCKDKH////",
    STANDARD,
)


def cards(codes):
    return tuple(map(parse_card, codes.split()))


def codes(pile):
    return " ".join(CARD_CODES[card] for card in pile)


def table(*columns, cells="- - - -", home=(0, 0, 0, 0), bakers=False):
    """Lay only the cards that matter. Each column left out holds a king, which takes no part."""
    piles = [*map(cards, columns), *[cards("KS")] * (8 - len(columns))]
    held = tuple(None if code == "-" else parse_card(code) for code in cells.split())
    return Position(tuple(piles), held, home, bakers)


def played(number, moves, autoplay=False):
    game = Game.numbered(number)
    for move in parse_moves(moves):
        game.play(move, autoplay=autoplay)
    return game


def players_moves(position):
    """Return every move that a player could make, runs included."""
    movable = [
        card
        for place in position.places
        for card in position.pile(place)
        if not why_stuck_in_place(position, card, runs=True)
    ]
    return sorted({m for card in movable for m in moves_of(position, card, runs=True).values()})


@st.composite
def games(draw):
    """A game under any rules, played at random for a while."""
    rules = Rules(draw(st.integers(0, 4)), draw(st.booleans()))
    game = Game.numbered(draw(st.integers(1, LAST_DEAL)), rules)
    autoplay = draw(st.booleans())
    for pick in draw(st.lists(st.integers(0, 999), min_size=1, max_size=40)):
        if moves := players_moves(game.position):
            game.play(moves[pick % len(moves)], autoplay=autoplay)
    return game


def with_autoplay(start, line):
    """Return the moves that a player makes to follow a winning line while autoplay is on."""
    game, moves = Game(start), []
    while not game.position.is_won:
        move, _, line = winning_hint(game.position, line, autoplay=True, runs=False)
        game.play(move, autoplay=True)
        moves.append(move)
    return moves


def slip_in(game, action, wasted, habit):
    """Blame an action of a game, as a review would, with a win from the position before it."""
    before = game.copy()
    before.go_to(action - 1)
    return Slip(action, wasted, habit, next(filter(None, solve(before.position))).line)
