"""Solvitaire's JSON, which names its piles and so has only one layout."""

import json

from freecell.engine.cards import Card
from freecell.engine.errors import BadInputError, quoted
from freecell.engine.nesting import check_nesting
from freecell.engine.reading.layout import Form, Layout, highest_of_each_suit
from freecell.engine.reading.spellings import RANK_FIRST
from freecell.language import _, ngettext

_COLUMNS = "tableau piles"


def solvitaire_layout(text: str) -> Layout | None:
    """Return None for any other text, in which lines of cards may still be found."""
    if f'"{_COLUMNS}"' not in text:
        return None
    try:
        check_nesting(text[text.index("{") :])
        document = json.loads(text[text.index("{") : text.rindex("}") + 1])
        piles = document[_COLUMNS]
    except (ValueError, KeyError, RecursionError):
        return None
    columns = tuple(tuple(map(_card, _listed(pile))) for pile in _listed(piles))
    if (count := len(columns)) != 8:
        raise BadInputError(
            ngettext(
                "The text holds {count} column; a board has 8.",
                "The text holds {count} columns; a board has 8.",
                count,
            ).format(count=count)
        )
    cells = [cell for pile in _listed(document.get("cells")) for cell in _listed(pile) or [None]]
    homes = [card for pile in _listed(document.get("foundations")) for card in _listed(pile)]
    held = tuple(_card(cell) if cell else None for cell in cells)
    return Layout(Form.COLUMNS, columns, held, highest_of_each_suit(map(_card, homes)))


def _listed(value: object) -> list[object]:
    """A pile of one card may be written as that card, and an empty one as `""` or `null`."""
    if isinstance(value, list):
        return value
    return [] if value in ("", None) else [value]


def _card(value: object) -> Card:
    name = value if isinstance(value, str) else json.dumps(value)
    if name.upper() not in RANK_FIRST:
        raise BadInputError(
            _("Expected a card such as 'TD', got {word}.").format(word=quoted(name))
        )
    return RANK_FIRST[name.upper()]
