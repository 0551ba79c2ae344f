"""Holds the selection, and turns taps, drags and keys into moves."""

from collections.abc import Mapping
from typing import NamedTuple

from freecell.app.ports import Cue
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.messages import Messages
from freecell.app.shell.narrator import Cues
from freecell.engine.cards import Card
from freecell.engine.position import HOME, Place
from freecell.engine.rules import Move
from freecell.language import _
from freecell.player.settings import Preferences
from freecell.timer import Cancel
from freecell.ui import keys, marks, speech, spots
from freecell.ui.geometry import Box, drop_place
from freecell.ui.intents import Instead, Intent, Select, put_down
from freecell.ui.reach import moves_of, why_stuck_in_place
from freecell.ui.spots import FELT, FOUNDATIONS, Spot
from freecell.ui.taps import Tap, Taps
from freecell.ui.words import as_sentence, sentences


class _Carried(NamedTuple):
    card: Card
    source: Place
    destinations: tuple[Place, ...]


class Selection:
    def __init__(
        self,
        board: BoardPresenter,
        messages: Messages,
        cues: Cues,
        preferences: Preferences,
    ) -> None:
        self.card: Card | None = None
        self._board = board
        self._messages = messages
        self._cues = cues
        self.taps = Taps()
        self._drag: _Carried | None = None
        self._withdraw_refusal: Cancel = lambda: None
        board.changes.listen(lambda _change: self._forget())
        preferences.changed.listen(lambda _settings: self.let_go())

    @property
    def _runs(self) -> bool:
        return self._board.in_play.handling.runs

    def tap(self, tap: Tap) -> None:
        position = self._board.position
        if tap.spot in position.places and position.pile(tap.spot):
            # Only a screen reader can reach a slot that lies under cards.
            self.press_pile(tap.spot)
            return
        self._act(self.taps.tap(position, self.card, tap, self._board.in_play.handling))

    def press_pile(self, place: Place) -> None:
        if place == HOME and self.card is None:
            self.read(HOME)
        else:
            self._act(keys.press_pile(self._board.position, self.card, place, runs=self._runs))

    def slide(self, down: int) -> None:
        """Take more or fewer cards of the selected run."""
        if self.card is not None and self._runs:
            card = keys.along_run(self._board.position, self.card, down)
            self._act(Select(self.card if card is None else card))

    def resume(self, card: Card | None) -> None:
        """Keep the selection that was made before Python started."""
        if card is not None and not why_stuck_in_place(self._board.position, card, runs=self._runs):
            self._act(Select(card))

    def let_go(self) -> None:
        self._drag = None
        self._select(Select(None))

    def hold(self, spot: Spot) -> None:
        """A finger rests on a spot. On a foundation, it lights the cards that are needed next."""
        position = self._board.position
        slot = spots.slot_at(position, spot)
        is_asking = slot in FOUNDATIONS and self.card is None
        needed = marks.needed_cards(position, slot) if is_asking else []
        self._board.mark("lit", marks.lit_marks(needed))

    def peek(self, spot: Spot) -> None:
        self._board.mark("peek", marks.peek_marks(self._board.position, spots.card_at(spot)))

    def release(self) -> None:
        self.hold(FELT)

    def lift(self, spot: Spot) -> tuple[Card, ...]:
        """Start dragging from a spot, and return the cards that come along, if any can."""
        position, card = self._board.position, spots.card_at(spot)
        if (
            card is None
            or not self._board.takes_moves
            or why_stuck_in_place(position, card, runs=self._runs)
        ):
            return ()
        destinations = tuple(moves_of(position, card, runs=self._runs))
        self._withdraw_refusal()
        self._drag = _Carried(card, position.place_of(card), destinations)
        self._board.mark("selection", marks.held_marks(position, card, destinations, "dragged"))
        return position.cards_from(card)

    def explain_refusal(self, spot: Spot) -> None:
        """Say why the card that the player tried to drag stayed where it was."""
        if (card := spots.card_at(spot)) is not None:
            position = self._board.position
            reason = why_stuck_in_place(position, card, runs=self._runs)
            refused = None if position.place_of(card) == HOME else card
            self._act(Select(self.card, reason, refused))

    def place_under(self, held: Box, slots: Mapping[Spot, Box]) -> Place | None:
        """Return where the dragged card would go if it were dropped now."""
        drag = self._drag
        return drop_place(held, drag.source, slots, drag.destinations) if drag else None

    def hover(self, place: Place | None) -> None:
        drag, position = self._drag, self._board.position
        over = marks.hover_marks(position, drag.card, place) if drag and place else marks.NO_MARKS
        self._board.mark("hover", over)

    def drop(self, place: Place | None) -> None:
        """End the drag at a place. With None the cards go back, and nothing else changes."""
        drag, self._drag = self._drag, None
        self.hover(None)
        if drag and place:
            self._act(put_down(self._board.position, drag.card, place, runs=self._runs))
        else:
            self._show_selection()

    def read(self, place: Place) -> None:
        """Say what a pile holds."""
        piles = spots.piles(self._board.position)
        slots = FOUNDATIONS if place == HOME else (place,)
        said = [speech.pile_words(slot, piles[slot]) for slot in slots if slot in piles]
        missing = _("This game has no cell {cell}.").format(cell=place)
        self._messages.say(sentences(*map(as_sentence, said)) or missing)

    def find(self, card: Card) -> None:
        self._board.mark("lit", marks.lit_marks([card]))
        self._messages.say(speech.whereabouts(self._board.position, card))

    def _act(self, intent: Intent) -> None:
        if not self._board.takes_moves:
            return
        self._withdraw_refusal()
        if isinstance(intent, Move):
            self._board.in_play.play(intent)
        elif isinstance(intent, Instead):
            self._board.in_play.play(intent.move, instead_of_last=True)
        else:
            self._select(intent)

    def _select(self, intent: Select) -> None:
        position, previous = self._board.position, self.card
        self.card = intent.card
        destinations = self._show_selection()
        if intent.refusal:
            self._withdraw_refusal = self._messages.say(intent.refusal)
            self._cues.give(Cue.REFUSED)
            if intent.refused is not None:
                self._board.view.nudge(position.cards_from(intent.refused))
        if intent.card is not None and intent.card != previous:
            self._messages.announce(speech.selection_words(position, intent.card, destinations))
        elif intent.card is None and previous is not None:
            self._messages.announce(_("Nothing is selected."))

    def _show_selection(self) -> tuple[Place, ...]:
        """Mark the selection and its destinations, and return the destinations."""
        position, card = self._board.position, self.card
        if card is None:
            self._board.mark("selection", marks.NO_MARKS)
            return ()
        destinations = tuple(moves_of(position, card, runs=self._runs))
        self._board.mark("selection", marks.held_marks(position, card, destinations, "selected"))
        return destinations

    def _forget(self) -> None:
        self.card = self._drag = None
