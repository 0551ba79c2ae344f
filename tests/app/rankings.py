"""Steps that the tests of rankings share."""

TODAY = "daily=2027-01-15"


def win(tab, detours=0):
    """Win today's Daily, first moving a card between two cells so many times."""
    tab.follow(TODAY)
    if tab.game.position.is_won:
        tab.press("Play again")
    tab.set(autoplay=False)
    line = tab.winning_line()
    first = next(index for index, move in enumerate(line) if move.to == "a")
    tab.play(line[: first + 1])
    tab.play("ad da " * detours)
    tab.play(line[first + 1 :])
    tab.world.wait(5)
    return tab.game.move_count


def looked(tab):
    tab.follow("ranking")
    tab.world.wait(5)
    return tab.ranks
