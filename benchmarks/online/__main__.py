"""Measures duels, rankings and sync against real relays on loopback."""

import argparse
import asyncio

from benchmarks.online import duels, flood, ranking, sync

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=["duels", "flood", "ranking", "sync"])
parser.add_argument("--entries", type=int, nargs="+", default=[10_000, 100_000])
parser.add_argument("--false-entries", type=int, default=0, help="that claim the best counts")
arguments = parser.parse_args()

if arguments.only in (None, "duels"):
    asyncio.run(duels.report())
if arguments.only in (None, "flood"):
    flood.report()
if arguments.only in (None, "ranking"):
    ranking.report(arguments.entries, arguments.false_entries)
if arguments.only in (None, "sync"):
    sync.report()
