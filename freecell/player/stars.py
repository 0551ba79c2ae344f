"""Stars, the one measure of a win: one for winning, two within 50% of par, three within 25%."""

from freecell.player.result import Result

MOST_STARS = 3


def star_marks(first_par: int) -> dict[int, int]:
    """Return the most moves that earn three stars, and two."""
    return {3: first_par * 5 // 4, 2: first_par * 3 // 2}


def earns_stars(result: Result) -> bool:
    return result.is_won and not result.assisted and result.mode.sets_records


def stars_of(result: Result) -> int:
    """Until its par is known, a win has only the star that is certain."""
    if not earns_stars(result):
        return 0
    return 1 + sum(result.moves <= mark for mark in star_marks(result.star_par).values())


def moves_from_next_star(result: Result) -> int:
    """Return 0 if there is no further star to be had."""
    mark = star_marks(result.star_par).get(stars_of(result) + 1)
    return result.moves - mark if mark and earns_stars(result) else 0
