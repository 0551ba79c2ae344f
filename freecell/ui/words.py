"""The table in words: what a screen reader says, and how figures are written."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from freecell.engine.cards import DECK, SUIT_NAMES, SUIT_SYMBOLS, Card, label, rank, suit
from freecell.engine.errors import BadInputError, quoted
from freecell.engine.game import Game
from freecell.engine.position import CELLS, HOME, Column, Place, Position, Rules
from freecell.engine.rules import Move, place_name
from freecell.player.daily import parse_date
from freecell.player.save import Mode, Save
from freecell.ui.dates import date_words
from freecell.ui.spots import FOUNDATIONS, Spot

DUEL_RULES = (
    "You both play the same deal, with no Undo and no hints. The first to bring 52 home wins; "
    "after 8 minutes, whoever has more home."
)

_RANK_WORDS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SPOKEN = {
    label(card): f"{_RANK_WORDS[rank(card) - 1]} of {SUIT_NAMES[suit(card)]}" for card in DECK
}
_LABEL = re.compile(f"(?:10|[2-9AJQK])[{SUIT_SYMBOLS}]")


def spoken(text: str) -> str:
    """Spell out the cards in a message, since voices misread `J♣`."""
    return _LABEL.sub(lambda match: _SPOKEN[match[0]], text)


def listed(cards: Iterable[Card]) -> str:
    return ", ".join(map(label, cards))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def clock_text(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def par_text(par: int | None) -> str:
    """None is a par still being worked out, and 0 one that was not found."""
    return "…" if par is None else str(par or "–")


def rules_words(rules: Rules) -> list[str]:
    """Name the ways in which rules are not the standard ones."""
    return ["Baker’s Game"] * rules.bakers + [counted(rules.cells, "cell")] * (rules.cells != 4)


def game_name(game: Game) -> str:
    name = f"Deal {game.number}" if game.number else "Custom board"
    return " · ".join([name, *rules_words(game.start.rules)])


def save_name(save: Save) -> str:
    if save.mode is Mode.DUEL:
        return "Duel"
    if save.date:
        return f"Daily, {date_words(parse_date(save.date))}"
    return ("Challenge · " if save.rival else "") + game_name(save.game)


def pile_words(slot: Spot, cards: Column) -> str:
    """Name a pile and its cards. A column is read from the buried card to the exposed one."""
    if slot in FOUNDATIONS:
        name = f"{SUIT_NAMES[FOUNDATIONS.index(slot)]} foundation"
        cards = cards[-1:]
    else:
        name = place_name(slot)
    return f"{name.capitalize()}: {spoken(listed(cards)) or 'empty'}"


def selection_words(position: Position, card: Card, destinations: Iterable[Place]) -> str:
    places = list(destinations)
    spare_cells = [place for place in places if place in CELLS][1:]
    names = ", ".join(place_name(place) for place in places if place not in spare_cells)
    where = f"Destinations: {names}." if names else "It has nowhere to go."
    return f"Selected {listed(position.cards_from(card))}. {where}"


def move_words(position: Position, move: Move) -> str:
    """Describe a move that is still to be made, such as `9♥ onto 10♠ in column 3`."""
    cards = position.pile(move.source)[-move.cards :]
    what = label(cards[0]) + ("’s run" if move.cards > 1 else "")
    if move.to == HOME:
        return f"{what} home"
    if base := position.pile(move.to):
        return f"{what} onto {label(base[-1])}"
    return f"{what} to {'a cell' if move.to in CELLS else 'an empty column'}"


def arrival_words(position: Position, cards: Sequence[Card]) -> str:
    """Say where cards that have just moved now lie."""
    return " ".join(
        f"{listed(group)} {'home' if place == HOME else 'to ' + place_name(place)}."
        for place, group in groupby(cards, position.place_of)
    )


def whereabouts(position: Position, card: Card) -> str:
    place = position.place_of(card)
    if place == HOME:
        return f"{label(card)} is home."
    depth = len(position.cards_from(card)) - 1
    lying = "" if place in CELLS else f", under {counted(depth, 'card')}" if depth else ", exposed"
    return f"{label(card)} is in {place_name(place)}{lying}."


def parse_card_words(text: str) -> Card:
    """Read a card as typed or dictated: `qh`, `10 d`, `Q♥` or `queen of hearts`."""
    typed = re.sub(r"\bof\b|[\s.\ufe0f]", "", text.lower())
    numbers = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    for card in DECK:
        word, index = SUIT_NAMES[suit(card)], rank(card) - 1
        ranks = (_RANK_WORDS[index], "a23456789tjqk"[index], *numbers[index : index + 1])
        suits = (word, word[:-1], word[0], SUIT_SYMBOLS[suit(card)])
        if any(typed == first + second for first in ranks for second in suits):
            return card
    raise BadInputError(f"Expected a card such as QH or “queen of hearts”, got {quoted(text)}.")
