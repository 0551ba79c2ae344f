"""The strict forms that the game itself writes: single-card moves, the rules, and a board."""

from collections.abc import Iterable

from freecell.engine.cards import CARD_CODES, RANKS, SUITS
from freecell.engine.errors import BadInputError, quoted
from freecell.engine.position import CELLS, COLUMNS, HOME, Position, Rules
from freecell.engine.rules import Move
from freecell.language import _

__all__ = ["format_moves"]

_MOVES = {
    source + to: Move(source, to) for source in COLUMNS + CELLS for to in (*COLUMNS, *CELLS, HOME)
}


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read single-card moves separated by spaces, such as `5a 5b 5h`."""
    try:
        return tuple(_MOVES[word] for word in text.split())
    except KeyError as error:
        message = _("Expected a move such as '5a', got {text}.")
        raise BadInputError(message.format(text=quoted(error.args[0]))) from None


def format_rules(rules: Rules) -> str:
    """Return `f` for FreeCell or `b` for Baker's Game, then the number of cells."""
    return f"{'b' if rules.bakers else 'f'}{rules.cells}"


def parse_rules(text: str) -> Rules:
    if len(text) != 2 or text[0] not in "fb" or text[1] not in "01234":
        raise BadInputError(_("Expected rules such as 'f4', got {text}.").format(text=quoted(text)))
    return Rules(int(text[1]), text[0] == "b")


def format_board(position: Position) -> str:
    """Return the board as fc-solve reads it, buried card first."""
    ranks = "0" + RANKS
    homes = (f"{SUITS[suit]}-{ranks[count]}" for suit, count in enumerate(position.foundations))
    cells = ("-" if card is None else CARD_CODES[card] for card in position.cells)
    lines = [["Foundations:", *homes], ["Freecells:", *cells]]
    lines += [[":", *(CARD_CODES[card] for card in column)] for column in position.columns]
    return "".join(" ".join(words) + "\n" for words in lines)
