"""The summary of a won game."""

from freecell.player.save import Save
from freecell.ui.nodes import Child, Node, node
from freecell.ui.widgets import buttons, figures
from freecell.ui.words import clock_text, game_name


def win_summary(save: Save, *actions: Child, timed: bool) -> Node:
    game = save.game
    shown = {"Moves": str(game.move_count), "Score": str(game.position.score)}
    if timed:
        shown["Time"] = clock_text(save.milliseconds // 1000)
    return node(
        "section.summary",
        node("h2", "You won", id="summary-title"),
        node("p", game_name(game)),
        figures(shown),
        buttons(*actions),
        data_outcome="won",
        aria_labelledby="summary-title",
    )
