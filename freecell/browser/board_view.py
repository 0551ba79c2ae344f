"""The table on the page. It says which pile and place each card has; CSS does the rest."""

from collections.abc import Mapping, Sequence
from itertools import count

import js

from freecell.app.ports import Device
from freecell.browser.arrow_layer import ArrowLayer
from freecell.browser.celebration import Celebration, wants_stillness
from freecell.browser.dom import (
    box_of,
    find,
    find_all,
    js_object,
    listen,
    root,
    set_attribute,
    spot_of,
)
from freecell.browser.tint import BrowserTint
from freecell.browser.whole_cards import WholeCards
from freecell.engine.cards import CARD_CODES, Card
from freecell.engine.position import COLUMNS, Column
from freecell.timer import Timer
from freecell.ui.geometry import Box
from freecell.ui.marks import NO_MARKS, Marks
from freecell.ui.pacing import coverings, dealing, departures
from freecell.ui.speech import pile_words
from freecell.ui.spots import FOUNDATIONS, Spot
from freecell.ui.view import GLIDES, CardPlace, TableView, rearranged, seats

# Starting 52 glides in one frame is a long task, so a finish starts them in batches.
_AT_ONCE, _FRAMES_APART = 9, 0.04
_STATS = "#stats [data-stat], #race [data-stat]"
_SHAKE = ["0", "-4px", "4px", "-2px", "0"]


class DomBoardView:
    def __init__(self, device: Device) -> None:
        self.slots = {spot_of(slot): slot for slot in find_all("[data-slot]")}
        self.tab_stop: Spot = COLUMNS[0]  # the one slot that is in the Tab order
        self._cards = find_all("[data-card]")  # in the order of the deck
        self._faces = find_all("[data-card] > .face")
        self._styles = [card.style for card in self._cards]
        self._spots = self.slots | dict(zip(CARD_CODES, self._cards, strict=True))
        self._stats = {each.dataset.stat: each for each in find_all(_STATS)}
        self._commands = {each.dataset.command: each for each in find_all("[data-command]")}
        self._celebration = Celebration(device)
        self._arrows = ArrowLayer(self._spots)
        self._tint = BrowserTint(device)
        self._settling = Timer(device)
        # What the page already shows, since writing it again would cost a restyle. Each is noted
        # after its write, so that the next drawing mends one that an error cut short.
        self._piles: dict[Spot, Column] = {}
        self._seats: dict[Card, CardPlace] = {}
        self._marks = NO_MARKS
        self._flags: dict[str, str | None] = {}
        self._texts: dict[str, str] = {}
        self._usable: Sequence[str] = ()
        self._layers: dict[Card, int] = {}
        self._next_layer = count(1)
        self._carried: Sequence[Card] = ()
        self._travel = 0.0  # seconds, until the last card of the last drawing lands
        self._whole = WholeCards(device, self._cards)
        self._dealing = Timer(device)
        self._departures: list[tuple[float, Card, CardPlace]] = []  # each with its wait
        self._next_departures = Timer(device)
        listen(js.window, "resize", lambda _: self.hold_still())
        for kind in ("pointerdown", "keydown"):
            listen(js.window, kind, lambda _: self._complete_deal(), capture=True)

    @property
    def _is_dealing(self) -> bool:
        return self._flags.get("dealing") == ""

    @property
    def _glide(self) -> float:
        return GLIDES.get(self._flags.get("speed") or "", GLIDES["normal"])

    def forget_words(self) -> None:
        """The language has changed, so what the page shows is no longer what was written."""
        self._texts.clear()
        for slot, pile in self._piles.items():
            self.slots[slot].setAttribute("aria-label", pile_words(slot, pile))

    def set_tab_stop(self, slot: Spot) -> None:
        self.slots[self.tab_stop].tabIndex = -1
        self.slots[slot].tabIndex = 0
        self.tab_stop = slot

    def hold_still(self) -> None:
        """Let cards jump, not glide, for a moment: the table has changed, and they have not."""
        self.set_flags({"gliding": None})
        self._settling.start(0.1, lambda: self.set_flags({"gliding": ""}))

    def draw(self, view: TableView, travellers: Sequence[Card], *, deals: bool = False) -> None:
        self._send_off(len(self._departures))
        # The first paint has already laid the cards that Python starts with.
        is_animated = self._flags.get("gliding") == "" and not wants_stillness()
        deals = deals and is_animated
        laid = rearranged({} if deals else self._piles, view.piles)
        order = list(dict.fromkeys([*travellers, *laid]))
        self._layers.update(zip(order, self._next_layer, strict=False))
        homeward = {card for slot in FOUNDATIONS for card in view.piles[slot]} & {*travellers}
        waits = dealing(order) if deals else departures(order, homeward)
        if order:
            self._complete_deal()
            self.set_flags({"dealing": "" if deals else None})
        # These would be seen to be blank, if they were drawn as covered before they are.
        in_view = (
            {card for card, seat in self._seats.items() if not (travellers and seat.cover)}
            if is_animated and order
            else ()
        )
        whole: dict[Card, float] = {}
        for slot, pile in view.piles.items():
            # Other rules can make other runs of the same cards.
            if pile != self._piles.get(slot) or not (travellers and waits.keys().isdisjoint(pile)):
                covered = self._draw_pile(slot, pile, view.in_runs, waits)
                whole |= {
                    card: glides * self._glide
                    for card, glides in coverings(pile, waits).items()
                    if card in covered and card in in_view
                }
        if whole:
            self._whole.keep(whole)
        self._departures.sort()
        self._send_off(_AT_ONCE if view.won else len(self._departures))
        self._piles = view.piles
        if order:
            self._travel = (max(waits.values()) + 1) * self._glide
        if deals:
            self._dealing.start(self._travel + _FRAMES_APART, self._end_deal)
        if self.tab_stop not in view.piles:
            self._leave_missing_cell()
        self._show_stats(view.stats)
        self.set_flags(view.table)
        self._show_usable(view.usable)
        self._arrows.follow_cards()
        self._celebration.show(won=view.won)

    def mark(self, marks: Marks) -> None:
        for mark in self._marks - marks:
            self._spots[mark.spot].removeAttribute(mark.attribute)
        for mark in sorted(marks - self._marks):
            self._spots[mark.spot].setAttribute(mark.attribute, mark.value)
        self._marks = marks
        self._arrows.show(marks)

    def nudge(self, cards: Sequence[Card]) -> None:
        # A card that has been dropped glides back instead, and a shake would cut that short.
        if not (self._carried or wants_stillness()):
            frames = js_object(translate=_SHAKE)
            for card in cards:
                self._faces[card].animate(frames, 240)

    def celebrate(self) -> None:
        self._celebration.start(self._travel + 5 * _FRAMES_APART)

    def show_clock(self, text: str) -> None:
        self._show_stats({"clock": text})

    def set_flags(self, flags: Mapping[str, str | None]) -> None:
        for name, value in flags.items() - self._flags.items():
            set_attribute(root, f"data-{name}", value)
            if name in ("felt", "theme", "contrast"):
                self._tint.follow_felt()
            elif name == "watching":
                self.hold_still()  # the viewer resizes the table
        self._flags.update(flags)

    def carry(self, cards: Sequence[Card], across: float, down: float) -> None:
        if cards != self._carried:
            for card in self._carried:
                self._faces[card].style.translate = ""
            # They stay on top while they glide back, too.
            for card, layer in zip(cards, self._next_layer, strict=False):
                self._layers[card] = layer
                self._styles[card].setProperty("--layer", layer)
            self._carried = cards
        for card in cards:
            self._faces[card].style.translate = f"{across}px {down}px"

    def slot_boxes(self) -> dict[Spot, Box]:
        return {slot: box_of(self.slots[slot]) for slot in self._piles}

    def card_corner(self, card: Card) -> tuple[float, float]:
        return box_of(self._cards[card])[:2]

    def _complete_deal(self) -> None:
        if self._is_dealing:
            self._end_deal()
            # Unless the browser sees the animations end, the next deal would join them half-way.
            self._faces[0].getAnimations()

    def _end_deal(self) -> None:
        self._dealing.stop()
        self._whole.cover_all()
        self.set_flags({"dealing": None})

    def _leave_missing_cell(self) -> None:
        had_focus = js.document.activeElement == self.slots[self.tab_stop]
        self.set_tab_stop(COLUMNS[0])
        if had_focus:
            self.slots[self.tab_stop].focus()

    def _draw_pile(
        self, slot: Spot, pile: Column, in_runs: frozenset[Card], waits: Mapping[Card, float]
    ) -> set[Card]:
        """Touch only the cards whose seats change, and return those of them that are covered."""
        seated, covered = seats(slot, pile, in_runs), set()
        if pile != self._piles.get(slot):
            base = self.slots[slot]
            base.setAttribute("aria-label", pile_words(slot, pile))
            last = seated[pile[-1]] if pile else None
            base.style.cssText = f"--last:{last.place};--span:{last.span}" if last else ""
        for card, seat in seated.items():
            was = self._seats.get(card)
            if seat != was or card in waits:
                if not was or was.slot != slot:
                    self._cards[card].setAttribute("data-pile", slot[0])
                if seat.cover:
                    covered.add(card)
                self._departures.append((waits.get(card, 0), card, seat))
                self._seats[card] = seat
        return covered

    def _send_off(self, cards: int) -> None:
        """Start so many cards toward their piles, and the rest a few at a time.

        `data-pile` is the truth at once, and `data-at` is what the styles follow.
        """
        leaving, self._departures = self._departures[:cards], self._departures[cards:]
        delay = "--dealt" if self._is_dealing else "--wait"
        for wait, card, (slot, place, span, cover) in leaving:
            self._cards[card].setAttribute("data-at", slot[0])
            set_attribute(self._cards[card], "data-covered", cover)
            seat = f"--place:{place};--span:{span};--layer:{self._layers[card]}"
            self._styles[card].cssText = f"{seat};{delay}:{wait * self._glide:.3f}s"
        if self._departures:
            self._next_departures.start(_FRAMES_APART, lambda: self._send_off(_AT_ONCE))
        else:
            self._next_departures.stop()

    def _show_usable(self, usable: Sequence[str]) -> None:
        if usable != self._usable:
            for name, button in self._commands.items():
                set_attribute(button, "aria-disabled", None if name in usable else "true")
            self._usable = usable

    def _show_stats(self, texts: Mapping[str, str]) -> None:
        for name, text in texts.items() - self._texts.items():
            self._stats[name].textContent = text
            if name in ("home", "opponent"):
                find("#race").style.setProperty(f"--{name}", text)
        self._texts.update(texts)
