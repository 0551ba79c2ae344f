"""The markup of the table: its sixteen slots and its 52 lasting cards."""

from freecell.engine.cards import CARD_CODES, SUITS
from freecell.engine.position import CELLS, COLUMNS, HOME
from freecell.site.art import Art
from freecell.ui.speech import slot_name

# Pips as (across, down), each from 0 to 1 over the face's body.
_CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
_SIX = (*_CORNERS, (0, 1 / 2), (1, 1 / 2))
_EIGHT = (*_CORNERS, (0, 1 / 3), (1, 1 / 3), (0, 2 / 3), (1, 2 / 3))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0.5, 0), (0.5, 1)),
    "3": ((0.5, 0), (0.5, 0.5), (0.5, 1)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0.5, 0.5)),
    "6": _SIX,
    "7": (*_SIX, (0.5, 1 / 4)),
    "8": (*_SIX, (0.5, 1 / 4), (0.5, 3 / 4)),
    "9": (*_EIGHT, (0.5, 0.5)),
    "T": (*_EIGHT, (0.5, 1 / 6), (0.5, 5 / 6)),
}


def slots_markup(art: Art) -> str:
    """Each slot is the button that a keyboard or a screen reader presses for its pile."""

    def slot(spot: str, more: str = "", inside: str = "") -> str:
        return (
            f'<button type="button" data-slot="{spot[0]}"{more} aria-label="{slot_name(spot)}" '
            f'tabindex="{0 if spot == COLUMNS[0] else -1}">{inside}</button>'
        )

    return "".join(
        [
            *(slot(cell) for cell in CELLS),
            *(slot(HOME + s, f' data-suit="{s}"', _glyph(art, "suit", s)) for s in SUITS),
            *(slot(column) for column in COLUMNS),
        ]
    )


def cards_markup(art: Art) -> str:
    return "".join(
        f'<div data-card="{code}" data-suit="{code[1]}" aria-hidden="true"><div class="face">'
        f"{_glyph(art, 'rank', code[0])}{_glyph(art, 'suit', code[1])}"
        f"{_body(art, code[0], code[1])}</div></div>"
        for code in CARD_CODES
    )


def cards_css() -> str:
    """Return the rules that give each court its figure, and one to the sample in Settings."""
    holders = {f'[data-card="{code}"]': code for code in CARD_CODES if code[0] in "JQK"}
    figures = (holders | {".sample": "KH"}).items()
    return "".join(f"{holder}{{--court:url(courts/{code}.svg)}}" for holder, code in figures)


def _glyph(art: Art, kind: str, name: str, style: str = "") -> str:
    """Written out, since a <use> of the sprite is three times as many elements to style."""
    view_box, shapes = art.glyphs[f"{kind}-{name}"]
    # A rank may be drawn taller than it is wide, which is how it grows on a narrow card.
    fit = ' preserveAspectRatio="none"' if kind == "rank" else ""
    return (
        f'<svg class="{style or kind}" viewBox="{view_box}"{fit} aria-hidden="true">{shapes}</svg>'
    )


def _body(art: Art, rank: str, suit: str) -> str:
    if rank in "JQK":
        return f'<div class="court"></div>{_glyph(art, "suit", suit, "pip")}'
    if rank == "A":
        return _glyph(art, "suit", suit, "pip ace")
    pips = "".join(
        f'<use href="#suit-{suit}" x="{across * 46:.0f}" y="{down * 69:.0f}" '
        'width="21" height="21"/>'
        for across, down in _PIPS[rank]
    )
    return f'{_glyph(art, "suit", suit, "pip")}<svg class="pips" viewBox="0 0 67 90">{pips}</svg>'
