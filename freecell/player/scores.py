"""The results of one kind of game, read by columns so as to be quick over ten years."""

import re
from itertools import repeat
from operator import add
from typing import NamedTuple, TypeVar

from freecell.engine.outcomes import Outcome
from freecell.engine.position import Rules
from freecell.player.modes import Mode
from freecell.player.result import ASSISTED, EXTRAS, NUMBER, OUTCOME_LETTERS, kind_field
from freecell.player.results import Results
from freecell.player.save import LAST_TIME

_FIELDS = (NUMBER, "[0-9]*", NUMBER, NUMBER, f"[wld]{ASSISTED}?", NUMBER, NUMBER, NUMBER)
_OUTCOMES = OUTCOME_LETTERS | {key + ASSISTED: each for key, each in OUTCOME_LETTERS.items()}

_Item = TypeVar("_Item")


class Scores(NamedTuple):
    """Each list has an item for each game, in the order of ending."""

    deals: list[int]  # 0 for a custom board
    ended: list[int]
    outcomes: list[Outcome]
    assisted: list[bool]
    moves: list[int]
    seconds: list[int]
    pars: list[int]
    replays: list[bool]  # of a deal that had been won before


def scores(results: Results, mode: Mode, rules: Rules, *, after: int = 0) -> Scores:
    """Return the games that ended after a time."""
    row = rf"\n.{{8}} {kind_field(mode, rules)},({','.join(_FIELDS)}){EXTRAS}\."
    rows = re.findall(row, results.text())
    fields = ",".join(rows).split(",") if rows else []

    def numbers(column: int) -> list[int]:
        return list(map(int, fields[column :: len(_FIELDS)], repeat(36)))

    started = numbers(2)
    ended = list(map(min, map(add, started, numbers(3)), repeat(LAST_TIME)))
    order = sorted(sorted(range(len(rows)), key=started.__getitem__), key=ended.__getitem__)
    deals, endings = numbers(0), fields[4 :: len(_FIELDS)]
    replays, won = [False] * len(rows), set[int]()
    for index in order:
        if deals[index] in won:
            replays[index] = True
        elif deals[index] and endings[index][0] == "w":
            won.add(deals[index])
    if after:
        order = [index for index in order if ended[index] > after]

    def ordered(column: list[_Item]) -> list[_Item]:
        return list(map(column.__getitem__, order))

    endings = ordered(endings)
    return Scores(
        deals=ordered(deals),
        ended=ordered(ended),
        outcomes=list(map(_OUTCOMES.__getitem__, endings)),
        assisted=list(map(str.endswith, endings, repeat(ASSISTED))),
        moves=ordered(numbers(5)),
        seconds=ordered(numbers(6)),
        pars=ordered(numbers(7)),
        replays=ordered(replays),
    )
