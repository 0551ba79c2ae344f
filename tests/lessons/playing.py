"""Playing a lesson as the page does."""

from freecell.engine.game import Game


def make(lesson, game, move):
    game.play(move, autoplay=lesson.has_autoplay(game.position))


def after(lesson, plays, game=None):
    game = game or Game(lesson.position)
    for play in plays:
        make(lesson, game, play.move(game.position))
    return game


def solved(lesson):
    return after(lesson, [step.play for step in lesson.steps])


def sprung(lesson, trap):
    return after(lesson, [*(step.play for step in lesson.steps[: trap.after]), trap.play])
