"""Tune one set of the solver's costs, then compare it with the shipped set on other deals."""

import argparse
import json
import math
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean, stdev

from freecell.engine.deals import LAST_FRESH_DEAL
from freecell.solver.costs import Costs
from scripts.tuning.descent import Weights, costs_of, descend, weights_of
from scripts.tuning.goals import GOALS, TuningGoal

# The benchmark uses deals below both of these.
_TUNING_DEALS = range(10_001, LAST_FRESH_DEAL + 1)
_COMPARING_DEALS = range(5001, 8001)


def tune(goal: TuningGoal, progress: Path, rounds: int, deals: int) -> Costs:
    """Go on from the progress file for some more rounds, and save it after each."""
    done, weights = 0, weights_of(goal.shipped)
    if progress.exists():
        done, weights = json.loads(progress.read_text("utf-8"))
    draft = progress.with_name(f"{progress.name}.draft")
    for number in range(done + 1, done + rounds + 1):
        weights = _round(goal, weights, deals, Random(number))
        draft.write_text(json.dumps([number, weights]), "utf-8")
        draft.replace(progress)
        print(f"Round {number} of {done + rounds}", end="\r", file=sys.stderr)
    return costs_of(weights)


def _round(goal: TuningGoal, weights: Weights, deals: int, chance: Random) -> Weights:
    positions = [goal.position(number) for number in chance.sample(_TUNING_DEALS, deals)]
    return descend(weights, lambda costs: sum(goal.loss(costs, p) for p in positions), chance)


def comparison(goal: TuningGoal, tuned: Costs, deals: int) -> str:
    positions = [goal.position(number) for number in _COMPARING_DEALS[:deals]]
    old, new = ([goal.loss(costs, p) for p in positions] for costs in (goal.shipped, tuned))
    changes = [after - before for before, after in zip(old, new, strict=True)]
    error = stdev(changes) / math.sqrt(len(changes))
    return (
        f"Mean {goal.unit}, on {len(changes)} other deals: shipped {mean(old):.2f}, "
        f"tuned {mean(new):.2f}; a change of {mean(changes):+.2f} ± {error:.2f}."
    )


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m scripts.tuning", description=__doc__)
    parser.add_argument("goal", choices=GOALS, help="the set of costs")
    parser.add_argument("progress", type=Path, help="a file to save to, and to go on from")
    parser.add_argument("--rounds", type=int, default=200, metavar="N", help="default: 200")
    parser.add_argument("--deals", type=int, default=20, metavar="N", help="a round; default: 20")
    parser.add_argument("--compare", type=int, default=500, metavar="N", help="deals; default: 500")
    options = parser.parse_args(argv)
    if options.rounds < 0 or options.deals < 1 or options.compare < 2:
        parser.error("--rounds must be at least 0, --deals at least 1, and --compare at least 2")
    goal = GOALS[options.goal]
    tuned = tune(goal, options.progress, options.rounds, options.deals)
    print(f"{options.goal.upper()} = {tuned}")
    print(comparison(goal, tuned, options.compare))
    return 0
