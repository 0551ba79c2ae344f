"""When each card sets off. Times are in glides: the time that one card takes to travel."""

from collections.abc import Container, Mapping, Sequence
from itertools import pairwise

from freecell.engine.cards import Card

_PAUSE = 0.275  # between one card that goes home and the next,
_FINISH = 6.5  # unless they would take longer than this in all
_DEAL = 2  # from the first card to the last


def departures(order: Sequence[Card], homeward: Container[Card]) -> dict[Card, float]:
    """Cards go home one after another. All others leave together, so a run moves as one.

    early/view.js works out the same.
    """
    followers = [card for card in order[1:] if card in homeward]
    pause = min(_PAUSE, _FINISH / max(1, len(order)))
    return dict.fromkeys(order, 0.0) | {
        card: turn * pause for turn, card in enumerate(followers, 1)
    }


def dealing(order: Sequence[Card]) -> dict[Card, float]:
    return {card: _DEAL * turn / len(order) for turn, card in enumerate(order)}


def coverings(pile: Sequence[Card], waits: Mapping[Card, float]) -> dict[Card, float]:
    """Return when each card of a pile is covered: once it and the next have both landed."""
    return {
        card: 1 + max(waits.get(card, 0), waits.get(cover, 0)) for card, cover in pairwise(pile)
    }
