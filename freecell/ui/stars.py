"""How stars are drawn and said, for games and lessons alike."""

from freecell.language import _, ngettext
from freecell.player.result import Result
from freecell.player.stars import MOST_STARS, moves_from_next_star, stars_of
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import icon


def stars_words(count: int) -> str:
    return ngettext("{count} star of 3.", "{count} stars of 3.", count).format(count=count)


def stars_picture(count: int, label: str = "") -> Node:
    styles = ("span.earned" if star < count else "span" for star in range(MOST_STARS))
    drawn = (node(style, icon("star")) for style in styles)
    return node("div.stars", *drawn, role="img", aria_label=label or stars_words(count))


def stars_text(count: int) -> str:
    """For a message that is sent to someone."""
    return "★" * count + "☆" * (MOST_STARS - count)


def next_star_words(result: Result) -> str:
    if not (fewer := moves_from_next_star(result)):
        return _("A win with help earns no star.") if result.assisted else ""
    if stars_of(result) == 1:
        text = ngettext(
            "{count} fewer move for a second star", "{count} fewer moves for a second star", fewer
        )
    else:
        text = ngettext(
            "{count} fewer move for a third star", "{count} fewer moves for a third star", fewer
        )
    return text.format(count=fewer)
