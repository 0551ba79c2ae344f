"""The short forms in which the course is written. Cards are in the notation, such as `TD`."""

from freecell.engine.cards import Card, parse_card
from freecell.engine.layouts import parse_layout
from freecell.engine.position import STANDARD, Position
from freecell.lessons.lesson import Play, Sentence, Step, To

_PLACES = {to.value: to for to in To}


def cards(codes: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, codes.split()))


def table(columns: str, cells: str = "") -> Position:
    """Read eight columns joined by `/`, each with its buried card first. All else is home."""
    held = [*cells.split(), "", "", "", ""][:4]
    return parse_layout("/".join([columns.replace(" ", ""), *held]), STANDARD)


def say(message: str, **codes: str) -> Sentence:
    return Sentence(message, tuple((field, parse_card(code)) for field, code in codes.items()))


def play(text: str) -> Play:
    """Read a card and where it goes: `9H TS`, `9H home`, `9H cell` or `9H column`."""
    card, to = text.split()
    return Play(parse_card(card), _PLACES.get(to) or parse_card(to))


def plays(*texts: str) -> tuple[Play, ...]:
    return tuple(map(play, texts))


def step(text: str, message: str, **codes: str) -> Step:
    """In the message, `{card}` is the card that moves, and `{base}` any that it goes on."""
    card, to = text.split()
    base = {} if to in _PLACES else {"base": to}
    return Step(play(text), say(message, card=card, **base, **codes))
