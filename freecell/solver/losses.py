"""What is proved about a lost game: as values, and in words. This imports no search."""

from enum import Enum, auto
from typing import NamedTuple

from freecell.engine.autoplay import is_safe
from freecell.engine.cards import Card, label, rank, suit
from freecell.engine.game import Action
from freecell.engine.position import CELLS, COLUMNS, HOME, Position
from freecell.engine.rules import play, replay
from freecell.language import _, ngettext
from freecell.solver.habits import LOW_RANK


class Why(NamedTuple):
    never_free: tuple[Card, ...]  # every card that no line uncovers, lowest first
    most_home: int  # the most cards that any line has home

    @property
    def locked(self) -> tuple[Card, ...]:
        """The lowest card of each suit that is never free: no foundation gets past these."""
        return tuple(sorted({suit(card): card for card in reversed(self.never_free)}.values()))


class Mistake(Enum):
    LAST_CELL_FILLED = auto()
    EMPTY_COLUMN_GIVEN = auto()
    HOME_TOO_SOON = auto()
    LOW_CARD_BURIED = auto()


class Loss(NamedTuple):
    """Positions are numbered by the actions that lead to them."""

    first_lost: int
    last_winnable: int | None  # None if no position is proved winnable
    why: Why  # holds from the first lost position on
    mistake: Mistake | None = None
    card: Card | None = None  # that the mistake moved, or buried

    @property
    def losing_action(self) -> int | None:
        """The 1-based number of the action that lost the game, if both sides are proved."""
        return self.first_lost if self.last_winnable == self.first_lost - 1 else None

    def blaming(self, before: Position, action: Action) -> "Loss":
        """Name the mistake, if the losing action is one of those that have a name."""
        after = replay(before, action)
        landings = [move.to for move in action if move.to != HOME]
        if not landings:
            return self._replace(mistake=Mistake.HOME_TOO_SOON, card=_first_unsafe(before, action))
        to = landings[-1]
        beneath, pile = before.pile(to), after.pile(to)
        if len(pile) <= len(beneath):
            return self
        if to in CELLS and None not in after.cells:
            return self._replace(mistake=Mistake.LAST_CELL_FILLED, card=pile[0])
        if not beneath and len(after.empty(COLUMNS)) < len(before.empty(COLUMNS)):
            return self._replace(mistake=Mistake.EMPTY_COLUMN_GIVEN, card=pile[0])
        for card in self.why.never_free:
            if card in beneath and rank(card) <= LOW_RANK:
                return self._replace(mistake=Mistake.LOW_CARD_BURIED, card=card)
        return self


def _first_unsafe(position: Position, action: Action) -> Card | None:
    for move in action:
        if not is_safe(position, card := position.pile(move.source)[-1]):
            return card
        position = play(position, move)
    return None


def mistake_words(loss: Loss) -> str:
    """Return a sentence about the losing move, or nothing if its mistake has no name."""
    if loss.mistake is None or loss.card is None:
        return ""
    sentence = {
        Mistake.LAST_CELL_FILLED: _("It filled the last free cell."),
        Mistake.EMPTY_COLUMN_GIVEN: _("It gave away an empty column."),
        Mistake.HOME_TOO_SOON: _("It sent the {card} home too soon."),
        Mistake.LOW_CARD_BURIED: _("It buried the {card} deeper."),
    }[loss.mistake]
    return sentence.format(card=label(loss.card))


def why_words(why: Why, *, after_move: bool = True) -> tuple[str, ...]:
    """Return a sentence or two on what can never happen, after a move or from a position."""
    if not why.most_home:
        home = _("No card can ever go home.")
    else:
        home = ngettext(
            "At most {count} card can go home.", "At most {count} cards can go home.", why.most_home
        ).format(count=why.most_home)
    if not (locked := why.locked):
        return (home,)
    if [rank(card) for card in locked] == [1] * 4:
        after, plain = _("After this, no ace can ever be freed."), _("No ace can ever be freed.")
        return (after if after_move else plain,)
    after = _("After this, the {card} can never be freed.")
    plain = _("The {card} can never be freed.")
    return (after if after_move else plain).format(card=label(locked[0])), home
