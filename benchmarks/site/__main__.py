"""Measure the built site beside a baseline, and exit 1 if a target is missed."""

import argparse
import os
import sys

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.site import battery, endurance, languages, response, sizes, starts
from benchmarks.site.figures import Figure, table
from benchmarks.site.phone import new_phone
from freecell.site.files import Files
from scripts import chromium
from scripts.host import running_host
from scripts.releases import loopback_site

PARTS = ["starts", "sizes", "languages", "response", "endurance", "battery"]


def measure(part: str, playwright: Playwright, site: Files, rounds: int) -> list[Figure]:
    print(f"Measuring {part}", file=sys.stderr)
    if part == "starts":
        return starts.measure(playwright, site, rounds)
    if part == "sizes":
        return sizes.measure(playwright, site)
    if part == "battery":
        return battery.measure(playwright, site, rounds)
    if part == "languages":
        return languages.measure(playwright, site, rounds)
    with running_host() as host, new_phone(playwright) as phone:
        address = host.publish(site)
        if part == "response":
            return response.measure(phone, address, rounds)
        return endurance.measure(phone, address, rounds)


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    parser.add_argument("--rounds", type=int, default=5, help="of each timing; default: 5")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    chromium.provide()
    site = loopback_site()
    with sync_playwright() as playwright:
        with chromium.launch(playwright) as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} cores, {options.rounds} rounds")
        figures = [
            figure
            for part in options.only
            for figure in measure(part, playwright, site, options.rounds)
        ]
    print(table(figures))
    if hasattr(os, "getloadavg"):
        print(f"Load over the last 5 minutes, this run included: {os.getloadavg()[1]:.1f}")
    return int(any(figure.is_missed for figure in figures))


sys.exit(main())
