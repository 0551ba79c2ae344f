"""Cards as they are spoken and typed. Each name is whole, since in some languages it inflects."""

import re
from itertools import chain, product
from unicodedata import combining, normalize

from freecell.engine.cards import (
    CARD_CODES,
    DECK,
    KING,
    SUIT_SYMBOLS,
    Card,
    card_of,
    rank,
    rank_label,
    suit,
)
from freecell.engine.errors import BadInputError, quoted
from freecell.language import FORM_MARKS, _, deferred, pgettext

NAMES = (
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
# With what keeps it in order, and any mark that asks for a form of its name.
_LABEL = re.compile(rf"\u2066?(10|\w)([{SUIT_SYMBOLS}])\u2069?([{FORM_MARKS}]?)")


def card_name(card: Card, form: int = 0) -> str:
    """A translation lists the plain name, and then any inflected forms, with `|` between."""
    return _(NAMES[card]).split("|")[form]


def spoken(text: str) -> str:
    """Spell out the cards in a message, since voices misread `J♣`."""

    def name(found: re.Match[str]) -> str:
        shown = [rank_label(each) for each in range(1, KING + 1)]
        if found[1] not in shown:
            return found[0]
        card = card_of(shown.index(found[1]) + 1, SUIT_SYMBOLS.index(found[2]))
        return card_name(card, FORM_MARKS.index(found[3]) + 1 if found[3] else 0)

    return _LABEL.sub(name, text)


def parse_card_words(text: str) -> Card:
    """Read a card as typed or dictated: `10 d`, `Q♥`, `queen of hearts`, or its local name."""
    typed, ranks, suits = _bare(text), _rank_words(), _suit_words()
    named = (card for card in DECK if typed == _bare(card_name(card)))
    # Rank and suit come in either order, perhaps with a word such as "of" between them.
    joins = "", *_alternatives(pgettext("words between a rank and a suit, or after them", "of"))
    spelled = (
        card
        for card in DECK
        for one, two, join in product(ranks[rank(card) - 1], suits[suit(card)], joins)
        if typed in (one + join + two, two + join + one, one + two + join)
    )
    notation = (card for card in DECK if typed == CARD_CODES[card].lower())
    if (card := next(chain(named, spelled, notation), None)) is None:
        message = _("No card is called {text}. Try QH, or “queen of hearts”.")
        raise BadInputError(message.format(text=quoted(text)))
    return card


def _rank_words() -> list[list[str]]:
    words = pgettext(
        "ranks as they are typed, from the ace up; a slash parts two words for one",
        "ace/one, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king",
    )
    return [
        [_bare(rank_label(number)), *_alternatives(each)]
        for number, each in enumerate(words.split(","), 1)
    ]


def _suit_words() -> list[list[str]]:
    words = pgettext(
        "suits as they are typed; a slash parts two words for one",
        "clubs/club/c, diamonds/diamond/d, hearts/heart/h, spades/spade/s",
    )
    return [
        [symbol, *_alternatives(each)]
        for symbol, each in zip(SUIT_SYMBOLS, words.split(","), strict=True)
    ]


def _alternatives(words: str) -> list[str]:
    return list(map(_bare, words.split("/")))


def _bare(text: str) -> str:
    """Leave out what people type in different ways: case, accents, width, spaces and hyphens."""
    kept = (each for each in normalize("NFKD", text[:100]).casefold() if not combining(each))
    return "".join(each for each in kept if each.isalnum() or each in SUIT_SYMBOLS)
