"""The cells and foundations that stand on lines of their own."""

from collections.abc import Sequence

from freecell.engine.cards import Card, card_of
from freecell.engine.reading.board_text import BoardText
from freecell.engine.reading.layout import highest_of_each_suit
from freecell.engine.reading.lines import TextLine
from freecell.engine.reading.spacing import cell_places


def listed_cells(text: BoardText) -> list[tuple[TextLine, Card | None]]:
    """Return what each cell holds, with the line that says so."""
    homes = next((line for line in text.headings if line.label == "home"), None)
    lines = [line for line in text.headings if line.label != "home"]
    return [(line, card) for line in lines for card in _held(line, cell_places(line, homes))]


def listed_homes(text: BoardText) -> tuple[Card, ...]:
    """Return the top card of each foundation that has one."""
    named = [card for line in text.headings if line.label == "home" for card in line.cards]
    counts = [each for line in text.headings for each in line.foundations]
    return highest_of_each_suit([*named, *(card_of(rank, suit) for suit, rank in counts if rank)])


def _held(line: TextLine, places: Sequence[int]) -> list[Card | None]:
    cards = {place: token.card for place, token in zip(places, line.tokens, strict=True)}
    return [cards.get(place) for place in range(max(cards, default=-1) + 1)]
