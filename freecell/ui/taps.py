"""Taps: a card and then its destination, a double-tap for home, or one tap for the best place."""

from typing import NamedTuple

from freecell.engine.cards import Card
from freecell.engine.position import COLUMNS, HOME, Place, Position
from freecell.engine.rules import Move, fitting_cards
from freecell.player.settings import Settings
from freecell.ui.intents import Intent, Select, put_down
from freecell.ui.reach import best_move, why_stuck_in_place
from freecell.ui.spots import FELT, Spot, card_at, place_at

DOUBLE_TAP_SECONDS = 0.45


class _Tap(NamedTuple):
    spot: Spot
    time: float
    position: Position | None  # a double-tap needs the same position for both taps
    moved_from: Place = ""  # where a one-tap move took its card from


class Taps:
    """Each tap is acted on at once; remembering the last one is what reveals a double-tap."""

    def __init__(self) -> None:
        self._last = _Tap(FELT, float("-inf"), None)

    def tap(
        self, position: Position, selected: Card | None, spot: Spot, time: float, settings: Settings
    ) -> Intent:
        last, self._last = self._last, _Tap(spot, time, position)
        card, place, runs = card_at(spot), place_at(position, spot), not settings.one_card
        is_quick = time - last.time <= DOUBLE_TAP_SECONDS
        if spot == FELT:
            return Select(None)
        if is_quick and place == last.moved_from:
            # The second half of a habitual double-tap: its card has already gone.
            self._last = _Tap(FELT, time, None)
            return Select(None)
        movable = card is not None and not why_stuck_in_place(position, card, runs=runs)
        if card is not None and movable:
            if is_quick and last.spot == spot and last.position is position:
                home = put_down(position, card, HOME, runs=runs)
                return home if isinstance(home, Move) else home._replace(card=card)
            if selected is None and settings.one_tap:
                if move := best_move(position, card, runs=runs):
                    self._last = self._last._replace(moved_from=place)
                    return move
                return Select(card)
        if selected is None or place == position.place_of(selected):
            return _pick_up(position, None if card == selected else card, runs)
        intent = put_down(position, selected, place, runs=runs)
        if isinstance(intent, Move):
            return intent
        if not movable:
            return intent._replace(card=selected)
        # A change of mind needs no comment, but a run that fits and has no room does.
        fits = place in COLUMNS and fitting_cards(position, position.place_of(selected), place)
        return intent._replace(card=card) if fits else Select(card)


def _pick_up(position: Position, card: Card | None, runs: bool) -> Select:
    if card is None or position.place_of(card) == HOME:
        return Select(None)
    reason = why_stuck_in_place(position, card, runs=runs)
    return Select(None, reason, card) if reason else Select(card)
