"""The Hint button."""

from freecell.app.screen import Screen
from freecell.app.table import Table
from freecell.engine.hint import simple_hint
from freecell.engine.rules import legal_moves, place_name
from freecell.ui.marks import hint_marks
from freecell.ui.words import move_words


def give_simple_hint(table: Table, screen: Screen) -> None:
    position, settings = table.position, table.settings
    if position.is_won:
        return
    move = simple_hint(table.game, autoplay=settings.autoplay, runs=not settings.one_card)
    if move:
        table.mark("hint", hint_marks(position, move))
        screen.say(f"{move_words(position, move)}.", lasting=True)
        screen.announce(f"From {place_name(move.source)} to {place_name(move.to)}.")
    elif any(legal_moves(position)):
        screen.say("No move is left that leads anywhere new.")
    else:
        screen.say("No move is left.")
