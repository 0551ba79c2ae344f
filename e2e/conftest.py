"""The built site, served at a sub-path, and a browser that must stay quiet and on loopback."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.visits import HOLD_IDLE_WORK
from scripts import chromium
from scripts.host import running_host
from scripts.releases import loopback_site

PATIENCE_MS = 60_000  # only a failing test waits this long; a busy machine must not fail one

expect.set_options(timeout=PATIENCE_MS)


class Problems:
    """Console errors, page errors and requests that leave loopback. Any of them fails the test."""

    def __init__(self):
        self.seen = []
        self._expected = []

    def expect(self, pattern):
        """Allow the errors that match a regular expression."""
        self._expected.append(pattern)

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)
        context.on("page", lambda page: page.on("websocket", self._on_request))

    def unexpected(self):
        return [
            problem
            for problem in self.seen
            if problem.startswith("left loopback")
            or not any(re.search(pattern, problem) for pattern in self._expected)
        ]

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            self.seen.append(f"left loopback: {request.url}")


@pytest.fixture(scope="session")
def site():
    """The bytes of each file of the built site, by its path."""
    return loopback_site()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright, chromium.SHORT_LIVED)


@pytest.fixture
def host():
    with running_host() as host:
        yield host


@pytest.fixture
def site_url(host, site):
    return host.publish(site)


@pytest.fixture
def problems():
    problems = Problems()
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def open_game(browser, site_url, problems):
    """Return a function that opens the game on a device that has never seen it.

    `before` is JavaScript to run ahead of the page's own. For a second tab on the same device,
    use `page.context.new_page()`. What the page leaves for an idle moment waits for
    `visits.go_idle`.
    """
    contexts = []

    def open_game(
        size=(390, 844), touch=True, fragment="", ready=True, before="", address=site_url, **options
    ):
        viewport = {"width": size[0], "height": size[1]}
        device = {"viewport": viewport, "has_touch": touch, "is_mobile": touch}
        context = browser.new_context(**device | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        problems.watch(context)
        context.add_init_script(HOLD_IDLE_WORK + before)
        page = context.new_page()
        link = f"{address}#{fragment.removeprefix('#')}" if fragment else address
        page.goto(link, wait_until="domcontentloaded")
        if ready:
            page.wait_for_selector("html[data-ready], #failure:not([hidden])", state="attached")
            assert page.locator("html[data-ready]").count(), problems.seen
        return page

    yield open_game
    for context in contexts:
        context.close()


@pytest.fixture
def page_without_storage(playwright, site_url, problems, tmp_path):
    """Deal 1, in a browser whose owner has blocked all site data."""
    (tmp_path / "Default").mkdir()
    preferences = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(preferences))
    with chromium.launch_with_profile(playwright, tmp_path, has_touch=True) as context:
        context.set_default_timeout(PATIENCE_MS)
        problems.watch(context)
        page = context.new_page()
        page.goto(f"{site_url}#deal=1")
        page.wait_for_selector("html[data-ready]", state="attached")
        assert page.evaluate("try { !localStorage } catch { true }")
        yield page
