"""Photographs the game's screens in one language, and names any words that are cut off."""

import argparse
from itertools import count, product
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from e2e.player import SIDEWAYS, SMALL_PHONE, TABLET
from e2e.screens import faults_at
from e2e.tour import NEWCOMER, Tour
from e2e.visits import HOLD_IDLE_WORK, reaches
from scripts import chromium
from scripts.host import running_host
from scripts.releases import loopback_site
from tests.catalogues import BY_CODE, catalogue_of


def photograph(code, folder):
    numbers = count(1)

    def look(name):
        number = next(numbers)
        for size, enlarged in product((SIDEWAYS, SMALL_PHONE), (True, False)):
            view = f"{code}.{size[0]}{'-large' * enlarged}.{number:02}.{name}"
            for fault in faults_at(page, size, enlarged=enlarged)[0]:
                print(f"{view}: {fault}")
            page.screenshot(path=folder / f"{view}.png")
        page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright, running_host() as host:
        browser = chromium.launch(playwright, chromium.SHORT_LIVED)
        page = browser.new_page(
            locale=code, timezone_id="UTC", has_touch=True, reduced_motion="reduce"
        )
        page.add_init_script(HOLD_IDLE_WORK + NEWCOMER)
        page.goto(host.publish(loopback_site()))
        reaches(page, "ready")
        Tour(page, catalogue_of(code), look).everything()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py tour", description=__doc__)
    parser.add_argument("code", choices=BY_CODE)
    parser.add_argument("folder", type=Path)
    photograph(**vars(parser.parse_args()))
