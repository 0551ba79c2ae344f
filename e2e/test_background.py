"""A Python worker, as the page's Python starts, feeds and stops it."""

import pytest

from e2e.visits import fetched_twice, go_offline, reaches, reload, run_python
from scripts.releases import site_with

COUNTER = """
import asyncio
from freecell.browser.background import let_messages_in

def connect(send):
    tasks = []

    async def count():
        send("counting")
        while True:
            sum(range(100_000))
            await let_messages_in()

    async def fail():
        raise ValueError("in a task")

    def receive(text):
        if text == "count":
            tasks.append(asyncio.create_task(count()))
        elif text == "fail later":
            asyncio.create_task(fail())
        elif text == "fail":
            raise ValueError("at once")
        else:
            send(f"{text} with {len(tasks)} running")

    return receive
"""

PAGE = """
import js
from freecell.browser.background import Background

js.heard = js.Array.new()
worker = Background({module!r}, js.heard.push, lambda: js.heard.push("failure"))
"""


@pytest.fixture(scope="module")
def site():
    return site_with({"freecell/browser/counter.py": COUNTER})


def start(page, code, module="freecell.browser.counter"):
    run_python(page, PAGE.format(module=module) + code)


def heard(page, count):
    page.wait_for_function("count => window.heard?.length >= count", arg=count)
    return page.evaluate("heard")


def test_a_busy_worker_answers_in_order_and_a_stopped_one_starts_afresh(open_game, host):
    page = open_game()
    start(page, "worker.send('♠'); worker.send('two'); worker.send('count')")
    assert heard(page, 3) == ["♠ with 0 running", "two with 0 running", "counting"]
    run_python(page, "worker.send('busy')")
    assert heard(page, 4)[3:] == ["busy with 1 running"]
    run_python(page, "worker.send('lost'); worker.stop(); worker.send('again')")
    assert heard(page, 5)[4:] == ["again with 0 running"]
    assert not page.evaluate("crossOriginIsolated")
    assert fetched_twice(host) == []


def test_the_worker_starts_offline(open_game, host):
    page = open_game()
    reaches(page, "snapshot-ready")
    go_offline(page, host)
    reload(page)
    start(page, "worker.send('dropped'); worker.stop(); worker.send('offline')")
    assert heard(page, 1) == ["offline with 0 running"]


def test_the_worker_starts_in_a_browser_that_stores_nothing(page_without_storage):
    start(page_without_storage, "worker.send('plain')")
    assert heard(page_without_storage, 1) == ["plain with 0 running"]


def test_a_failure_in_the_worker_is_reported_and_the_next_message_starts_another(
    open_game, problems
):
    problems.expect("(?s)The worker failed.*(at once|in a task|No module named)")
    page = open_game()
    reaches(page, "snapshot-ready")
    start(page, "worker.send('fail')")
    assert heard(page, 1) == ["failure"]
    run_python(page, "worker.send('fail later')")
    assert heard(page, 2) == ["failure", "failure"]
    run_python(page, "worker.send('well')")
    assert heard(page, 3)[2] == "well with 0 running"
    start(page, "js.second = True; worker.send('hello')", module="missing")
    page.wait_for_function("() => window.second")
    assert heard(page, 1) == ["failure"]
