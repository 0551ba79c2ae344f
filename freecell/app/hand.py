"""The player's hand: holds the selection, and turns taps, drags and keys into moves."""

from collections.abc import Mapping
from typing import NamedTuple

from freecell.app.ports import Cue
from freecell.app.screen import Screen
from freecell.app.table import Table
from freecell.engine.cards import Card
from freecell.engine.position import HOME, Place
from freecell.engine.rules import Move
from freecell.ui import keys, marks, spots, words
from freecell.ui.geometry import Box, drop_place
from freecell.ui.intents import Intent, Select, put_down
from freecell.ui.reach import moves_of, why_stuck_in_place
from freecell.ui.spots import FELT, FOUNDATIONS, Spot
from freecell.ui.taps import Taps


class _Drag(NamedTuple):
    card: Card
    source: Place
    destinations: tuple[Place, ...]


class Hand:
    def __init__(self, table: Table, screen: Screen) -> None:
        self.selected: Card | None = None
        self._table = table
        self._screen = screen
        self._taps = Taps()
        self._drag: _Drag | None = None
        table.on_change.append(lambda _: self._forget())
        table.on_hands_off.append(self._forget)

    @property
    def _runs(self) -> bool:
        return not self._table.settings.one_card

    def tap(self, spot: Spot, time: float) -> None:
        position, settings = self._table.position, self._table.settings
        if spot in position.places and position.pile(spot):
            # Only a screen reader can reach a slot that lies under cards.
            self.press_pile(spot)
        else:
            self._act(self._taps.tap(position, self.selected, spot, time, settings))

    def press_pile(self, place: Place) -> None:
        if place == HOME and self.selected is None:
            self.read(HOME)
        else:
            self._act(keys.press_pile(self._table.position, self.selected, place, runs=self._runs))

    def slide_selection(self, slot: Spot, down: int) -> bool:
        """Take more or fewer cards of the run selected on `slot`; return whether that worked."""
        position = self._table.position
        if self.selected is None or not self._runs or position.place_of(self.selected) != slot:
            return False
        card = keys.along_run(position, self.selected, down)
        if card is not None:
            self._act(Select(card))
        return card is not None

    def let_go(self) -> None:
        self._drag = None
        self._act(Select(None))

    def hold(self, spot: Spot) -> None:
        """A finger rests on a spot. On a foundation, it lights the cards that are needed next."""
        position = self._table.position
        slot = spots.slot_at(position, spot)
        is_asking = slot in FOUNDATIONS and self.selected is None
        needed = marks.needed_cards(position, slot) if is_asking else []
        self._table.mark("lit", marks.lit_marks(needed))

    def release(self) -> None:
        self.hold(FELT)

    def lift(self, spot: Spot) -> tuple[Card, ...]:
        """Start dragging from a spot, and return the cards that come along, if any can."""
        position, card = self._table.position, spots.card_at(spot)
        if (
            card is None
            or not self._table.takes_moves
            or why_stuck_in_place(position, card, runs=self._runs)
        ):
            return ()
        destinations = tuple(moves_of(position, card, runs=self._runs))
        self._drag = _Drag(card, position.place_of(card), destinations)
        self._table.mark("hand", marks.held_marks(position, card, destinations, "dragged"))
        return position.cards_from(card)

    def balk(self, spot: Spot) -> None:
        """Say why the card that the player tried to drag stayed where it was."""
        if (card := spots.card_at(spot)) is not None:
            position = self._table.position
            reason = why_stuck_in_place(position, card, runs=self._runs)
            refused = None if position.place_of(card) == HOME else card
            self._act(Select(self.selected, reason, refused))

    def drag(self, spot: Spot, onto: Spot) -> None:
        """Make a whole drag at once."""
        if not self.lift(spot):
            self.balk(spot)
            return
        source, place = (spots.place_at(self._table.position, each) for each in (spot, onto))
        self.drop(None if place == source else place)

    def place_under(self, held: Box, slots: Mapping[Spot, Box]) -> Place | None:
        """Return where the dragged card would go if it were dropped now."""
        drag = self._drag
        return drop_place(held, drag.source, slots, drag.destinations) if drag else None

    def hover(self, place: Place | None) -> None:
        drag, position = self._drag, self._table.position
        over = marks.hover_marks(position, drag.card, place) if drag and place else marks.NO_MARKS
        self._table.mark("hover", over)

    def drop(self, place: Place | None) -> None:
        """End the drag at a place. With None the cards go back, and nothing else changes."""
        drag, self._drag = self._drag, None
        self.hover(None)
        if drag and place:
            self._act(put_down(self._table.position, drag.card, place, runs=self._runs))
        else:
            self._show_selection()

    def read(self, place: Place) -> None:
        """Say what a pile holds."""
        piles = spots.piles(self._table.position)
        slots = FOUNDATIONS if place == HOME else (place,)
        said = [words.pile_words(slot, piles[slot]) for slot in slots if slot in piles]
        self._screen.say(". ".join(said or [f"This game has no cell {place}"]) + ".")

    def find(self, card: Card) -> None:
        self._table.mark("lit", marks.lit_marks([card]))
        self._screen.say(words.whereabouts(self._table.position, card))

    def _act(self, intent: Intent) -> None:
        if not self._table.takes_moves:
            return
        if isinstance(intent, Move):
            self._table.play(intent)
            return
        position, previous = self._table.position, self.selected
        self.selected = intent.card
        destinations = self._show_selection()
        if intent.refusal:
            self._screen.say(intent.refusal)
            self._table.cue(Cue.REFUSED)
            if intent.refused is not None:
                self._table.felt.nudge(position.cards_from(intent.refused))
        if intent.card is not None and intent.card != previous:
            self._screen.announce(words.selection_words(position, intent.card, destinations))
        elif intent.card is None and previous is not None:
            self._screen.announce("Nothing is selected.")

    def _show_selection(self) -> tuple[Place, ...]:
        """Mark the selection and its destinations, and return the destinations."""
        position, card = self._table.position, self.selected
        if card is None:
            self._table.mark("hand", marks.NO_MARKS)
            return ()
        destinations = tuple(moves_of(position, card, runs=self._runs))
        self._table.mark("hand", marks.held_marks(position, card, destinations, "selected"))
        return destinations

    def _forget(self) -> None:
        self.selected = self._drag = None
