"""The game in Firefox and in WebKit. Each is skipped where its browser is not installed."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from e2e.player import ends_of, piles_of
from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.notation import format_moves
from tests.programs import program
from tests.tables import DEAL_1_WIN, with_autoplay

NOWHERE = 9  # a port on loopback that stands in as the proxy for every other host


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 1)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", NOWHERE)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x1024x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_deal_is_hinted_resumed_and_won(engine, site_url):
    with engine() as browser:

        def find(selector):
            return WebDriverWait(browser, 90).until(
                lambda _: browser.find_element(By.CSS_SELECTOR, selector)
            )

        def piles():
            cards = "[...document.querySelectorAll('[data-card]')]"
            return dict(
                browser.execute_script(
                    f"return {cards}.map((c) => [c.dataset.card, c.dataset.pile])"
                )
            )

        browser.set_window_size(900, 800)
        browser.get(f"{site_url}#deal=1")
        find("html[data-ready]")
        game, moves = Game.numbered(1), with_autoplay(deal(1), DEAL_1_WIN)
        for move in moves[:4]:
            for name in next(ends_of(game.position, [move])):
                find(f'[data-{"card" if name in CARD_CODES else "slot"}="{name}"]').click()
            game.play(move, autoplay=True)
        assert piles() == piles_of(game.position)

        find("html[data-snapshot-ready]")
        browser.refresh()
        find("html[data-ready][data-start=snapshot]")
        assert piles() == piles_of(game.position)

        find('[data-command="hint"]').click()
        find('[data-hint="from"]')
        if find("#notice").text.startswith("Simple hint"):  # a busy machine
            find("#notice button").click()
            find("html:not([data-thinking])")
        assert not find("#notice").text.startswith("Simple hint")

        ActionChains(browser).send_keys(format_moves(moves[4:]).replace(" ", "")).perform()
        find('[data-outcome="won"]')
        assert set(piles().values()) == {"h"}
