"""Says what would fit, to a player whose move does not."""

from freecell.engine.cards import KING, Card, card_of, is_red, label, rank, suit
from freecell.engine.position import Position
from freecell.engine.rules import Move, run_capacity
from freecell.language import _, ngettext


def where_it_goes(position: Position, card: Card) -> str:
    name, higher = label(card), rank(card) + 1
    if rank(card) == KING:
        return _("A king can move to an empty column.")
    if position.bakers:
        base = label(card_of(higher, suit(card)))
        return _("{card} goes on {base}.").format(card=name, base=base)
    if is_red(card):
        numbered = _("{card} goes on a black {number}.")
        courts = (
            _("{card} goes on a black jack."),
            _("{card} goes on a black queen."),
            _("{card} goes on a black king."),
        )
    else:
        numbered = _("{card} goes on a red {number}.")
        courts = (
            _("{card} goes on a red jack."),
            _("{card} goes on a red queen."),
            _("{card} goes on a red king."),
        )
    return (numbered if higher <= 10 else courts[higher - 11]).format(card=name, number=higher)


def how_many_fit(position: Position, move: Move) -> str:
    room = run_capacity(position, move.to)
    return ngettext(
        "Only {count} card can move there at once. Empty a cell or another column first.",
        "Only {count} cards can move there at once. Empty a cell or another column first.",
        room,
    ).format(count=room)
