"""Taps: a card and then its destination, a double-tap for home, or one tap for the best place."""

from math import dist
from typing import NamedTuple

from freecell.engine.cards import Card
from freecell.engine.game import action_for
from freecell.engine.position import CELLS, COLUMNS, HOME, Position
from freecell.engine.rules import Move, fitting_cards, refusal, replay
from freecell.ui.intents import Instead, Intent, Select, put_down
from freecell.ui.reach import best_move, why_stuck_in_place
from freecell.ui.spots import FELT, Spot, card_at, place_at

DOUBLE_TAP_SECONDS = 0.45
SAME_POINT = 14  # CSS pixels: further than this, a finger has gone on to another card


class Tap(NamedTuple):
    spot: Spot
    time: float
    point: tuple[float, float] = (0, 0)
    is_click: bool = False  # of a mouse


class Handling(NamedTuple):
    """How the settings and the mode have cards move."""

    runs: bool
    one_tap: bool
    autoplay: bool
    can_undo: bool
    explains: bool = False  # a card that does not fit, even if it may be a change of mind


class _Earlier(NamedTuple):
    tap: Tap
    position: Position | None  # a double-tap needs the same position for both taps
    one_tap_move: Move | None = None


class Taps:
    """Each tap is acted on at once; remembering the last one is what reveals a double-tap."""

    def __init__(self) -> None:
        self._last = _Earlier(Tap(FELT, float("-inf")), None)

    def remember(self, tap: Tap, position: Position, one_tap_move: Move | None = None) -> None:
        """Note a tap that was acted on elsewhere, since the next may make it a double-tap."""
        self._last = _Earlier(tap, position, one_tap_move)

    def tap(self, position: Position, selected: Card | None, tap: Tap, how: Handling) -> Intent:
        last, self._last = self._last, _Earlier(tap, position)
        is_quick = tap.time - last.tap.time <= DOUBLE_TAP_SECONDS
        if is_quick and last.one_tap_move and dist(tap.point, last.tap.point) <= SAME_POINT:
            self._last = _Earlier(tap, None)
            return _second_half(last, position, how)
        if tap.spot == FELT:
            return Select(None)
        card = card_at(tap.spot)
        if card is None or why_stuck_in_place(position, card, runs=how.runs):
            return _on_fixed_spot(position, selected, tap.spot, how.runs)
        if is_quick and last.tap.spot == tap.spot and last.position is position:
            return _double_tap(position, card, tap, how.runs)
        intent = _on_movable_card(position, selected, card, how)
        if how.one_tap and intent == Select(card) and (move := _one_tap(position, card, how)):
            self._last = _Earlier(tap, position, move)
            return move
        return intent


def _on_fixed_spot(position: Position, selected: Card | None, spot: Spot, runs: bool) -> Intent:
    card, place = card_at(spot), place_at(position, spot)
    if selected is not None and place != position.place_of(selected):
        intent = put_down(position, selected, place, runs=runs)
        return intent if isinstance(intent, Move) else intent._replace(card=selected)
    if card is None or place == HOME:
        return Select(None)
    return Select(None, why_stuck_in_place(position, card, runs=runs), card)


def _on_movable_card(
    position: Position, selected: Card | None, card: Card, how: Handling
) -> Intent:
    place = position.place_of(card)
    if selected is None or place == position.place_of(selected):
        return Select(None if card == selected else card)
    intent = put_down(position, selected, place, runs=how.runs)
    if isinstance(intent, Move):
        return intent
    # A change of mind needs no comment, but a run that fits and has no room does.
    fits = place in COLUMNS and fitting_cards(position, position.place_of(selected), place)
    if fits:
        return intent._replace(card=card)
    return Select(card, intent.refusal if how.explains and not how.one_tap else None)


def _double_tap(position: Position, card: Card, tap: Tap, runs: bool) -> Intent:
    home = put_down(position, card, HOME, runs=runs)
    if isinstance(home, Move):
        return home
    source, cells = position.place_of(card), position.empty(CELLS)
    if tap.is_click and cells and source in COLUMNS and position.pile(source)[-1] == card:
        return Move(source, cells[0])
    return home._replace(card=card)


def _one_tap(position: Position, card: Card, how: Handling) -> Move | None:
    move = best_move(position, card, runs=how.runs)
    # Where a build cannot be taken back, it waits in case this is half of a double-tap.
    return None if move and not how.can_undo and _home_instead(position, move) else move


def _second_half(first: _Earlier, position: Position, how: Handling) -> Intent:
    """The first tap has moved the card. If it could have gone home, that is what was meant."""
    before, move = first.position, first.one_tap_move
    if before and move and (home := _home_instead(before, move)):
        is_untouched = position == replay(before, action_for(before, move, autoplay=how.autoplay))
        if is_untouched:
            return Instead(home)
    return Select(None)


def _home_instead(position: Position, move: Move) -> Move | None:
    home = Move(move.source, HOME)
    return None if move.to == HOME or move.cards > 1 or refusal(position, home) else home
