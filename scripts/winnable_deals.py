"""Finds deals that can be won under each of the other rules, and rewrites the game's list of them.

    python -m scripts.winnable_deals

It needs Freecell Solver (Debian's `freecell-solver-bin`) to sift the deals. Our own solver then
wins each one that is listed. Both are limited by states, not time, so every run agrees.
"""

import re
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from freecell.engine.deals import LAST_FRESH_DEAL, deal
from freecell.engine.position import Rules
from freecell.solver import deal_packing
from freecell.solver.solve import solve
from freecell.solver.states import STATES_BETWEEN_PAUSES
from freecell.solver.verdicts import Winnable

TABLE = Path(deal_packing.__file__).with_name("winnable_table.py")

# A deal costs more bits and more searching where wins are rare, so those rules get fewer.
WANTED = {
    Rules(0): 500,
    Rules(1): 1000,
    Rules(2): 2000,
    Rules(3): 2000,
    Rules(0, bakers=True): 1000,
    Rules(1, bakers=True): 1000,
    Rules(2, bakers=True): 1000,
    Rules(3, bakers=True): 1000,
    Rules(4, bakers=True): 2000,
}
MOST_STATES = 10_000  # so a winning hint for any listed deal comes quickly on a phone

_SIEVE = "freecell-solver-range-parallel-solve"
_SIEVE_STATES = 3000
_BATCH = 1000

_HEADER = '''\
"""Written by `python -m scripts.winnable_deals`. Read it through `winnable_deals`."""

# By the number of cells, and whether it is Baker's Game.
PACKED_DEALS = {
'''


def is_won_quickly(number: int, rules: Rules) -> bool:
    answers = islice(solve(deal(number, rules)), MOST_STATES // STATES_BETWEEN_PAUSES)
    return isinstance(next(filter(None, answers), None), Winnable)


def candidates(rules: Rules) -> Iterator[int]:
    """Yield in order the deals that a short search by Freecell Solver wins."""
    options = [
        *("--freecells-num", str(rules.cells)),
        *("--sequences-are-built-by", "suit" if rules.bakers else "alternate_color"),
        *("--max-iters", str(_SIEVE_STATES)),
    ]
    for first in range(1, LAST_FRESH_DEAL, _BATCH):
        batch = range(first, first + _BATCH)
        command = [_SIEVE, str(batch[0]), str(batch[-1]), str(_BATCH), *options]
        report = subprocess.check_output(command, text=True)
        not_won = set(map(int, re.findall(r"(?:Unsolved|Intractable) Board No\. (\d+)", report)))
        yield from (number for number in batch if number not in not_won)


def find_deals(rules: Rules, wanted: int) -> list[int]:
    won = (number for number in candidates(rules) if is_won_quickly(number, rules))
    return list(islice(won, wanted))


def table_source(deals: Mapping[Rules, Sequence[int]]) -> str:
    entries = []
    for rules, numbers in deals.items():
        escaped = "".join(f"\\x{byte:02x}" for byte in deal_packing.pack(numbers))
        text = "".join(f'        b"{line}"\n' for line in textwrap.wrap(escaped, 88))
        entries.append(f"    {tuple(rules)}: (  # {len(numbers):,} deals\n{text}    ),\n")
    return f"{_HEADER}{''.join(entries)}}}\n"


def main() -> None:
    if not shutil.which(_SIEVE):
        sys.exit(f"{_SIEVE} is not installed. Debian has it in freecell-solver-bin.")
    deals = {}
    for rules, wanted in WANTED.items():
        found = deals[rules] = find_deals(rules, wanted)
        print(f"{rules}: {len(found):,} deals, up to {found[-1]:,}", flush=True)
    TABLE.write_text(table_source(deals), "utf-8")


if __name__ == "__main__":
    main()
