"""A winning line, played on the table with the reason for each move."""

from collections.abc import Callable, Sequence

from freecell.app.services.viewer import Commentary, Viewer, Viewing
from freecell.engine.game import Game
from freecell.language import _, ngettext
from freecell.solver.questions import ExplainedMove
from freecell.ui.nodes import Node
from freecell.ui.speech import advice_words
from freecell.ui.words import rules_name, sentences


def view_line(
    viewer: Viewer,
    title: str,
    so_far: Game,
    line: Sequence[ExplainedMove],
    action: Callable[[Game], Node],
) -> Viewing:
    """`action` makes the main button, for the game as it is on show."""
    game, moves = so_far.copy(), sum(len(each.action) for each in line)
    first = game.action_count
    opening = ngettext(
        "This wins in {count} move from here.", "This wins in {count} moves from here.", moves
    )
    # Nothing else tells which rules a pasted board was given.
    rules = "" if game.number else _("Rules: {rules}.").format(rules=rules_name(game.start.rules))
    captions = [sentences(opening.format(count=moves), rules)]
    for move, moved, reason in line:
        captions.append(advice_words(game.position, move, reason))
        game.record(moved)
    game.go_to(first)

    def commentary() -> Commentary:
        return Commentary(captions[game.action_count - first], actions=(action(game),))

    viewing = viewer.open(title, game)
    viewing.start(commentary, playing=True)
    return viewing
