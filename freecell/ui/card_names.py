"""Cards as they are spoken and typed. Each name is whole, since in some languages it inflects."""

import re

from freecell.engine.cards import (
    CARD_CODES,
    DECK,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    label,
    rank,
    suit,
)
from freecell.engine.errors import BadInputError, quoted
from freecell.language import _, deferred

_NAMES = (
    *(deferred("ace of clubs"), deferred("ace of diamonds")),
    *(deferred("ace of hearts"), deferred("ace of spades")),
    *(deferred("2 of clubs"), deferred("2 of diamonds")),
    *(deferred("2 of hearts"), deferred("2 of spades")),
    *(deferred("3 of clubs"), deferred("3 of diamonds")),
    *(deferred("3 of hearts"), deferred("3 of spades")),
    *(deferred("4 of clubs"), deferred("4 of diamonds")),
    *(deferred("4 of hearts"), deferred("4 of spades")),
    *(deferred("5 of clubs"), deferred("5 of diamonds")),
    *(deferred("5 of hearts"), deferred("5 of spades")),
    *(deferred("6 of clubs"), deferred("6 of diamonds")),
    *(deferred("6 of hearts"), deferred("6 of spades")),
    *(deferred("7 of clubs"), deferred("7 of diamonds")),
    *(deferred("7 of hearts"), deferred("7 of spades")),
    *(deferred("8 of clubs"), deferred("8 of diamonds")),
    *(deferred("8 of hearts"), deferred("8 of spades")),
    *(deferred("9 of clubs"), deferred("9 of diamonds")),
    *(deferred("9 of hearts"), deferred("9 of spades")),
    *(deferred("10 of clubs"), deferred("10 of diamonds")),
    *(deferred("10 of hearts"), deferred("10 of spades")),
    *(deferred("jack of clubs"), deferred("jack of diamonds")),
    *(deferred("jack of hearts"), deferred("jack of spades")),
    *(deferred("queen of clubs"), deferred("queen of diamonds")),
    *(deferred("queen of hearts"), deferred("queen of spades")),
    *(deferred("king of clubs"), deferred("king of diamonds")),
    *(deferred("king of hearts"), deferred("king of spades")),
)
_BY_LABEL = dict(zip(map(label, DECK), _NAMES, strict=True))
_LABEL = re.compile(f"(?:10|[2-9AJQK])[{SUIT_SYMBOLS}]")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spoken(text: str) -> str:
    """Spell out the cards in a message, since voices misread `J♣`."""
    return _LABEL.sub(lambda match: _(_BY_LABEL[match[0]]), text)


def parse_card_words(text: str) -> Card:
    """Read a card as typed or dictated: `qh`, `10 d`, `Q♥` or `queen of hearts`."""
    typed = _bare(text)
    for card in DECK:
        word, index = SUIT_NAMES[suit(card)], rank(card) - 1
        ranks = (_NAMES[card].split()[0], CARD_CODES[card][0].lower(), *_NUMBERS[index : index + 1])
        suits = (word, word[:-1], word[0], SUIT_SYMBOLS[suit(card)])
        if typed in (_bare(_(_NAMES[card])), *(one + two for one in ranks for two in suits)):
            return card
    message = _("No card is called {text}. Try QH, or “queen of hearts”.")
    raise BadInputError(message.format(text=quoted(text)))


def _bare(text: str) -> str:
    return re.sub(r"\bof\b|[\s.\ufe0f]", "", text.lower())
