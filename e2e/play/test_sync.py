"""Two browsers that share a code, through real relays on loopback."""

import json

from playwright.sync_api import expect

from e2e.made_up import a_fortnight_of_games
from e2e.player import press, results_on, stat, type_moves, with_settings
from e2e.screens import inspect
from e2e.visits import reaches
from freecell.site.build import with_relays
from scripts.relays.processes import closed_relay, good_relay, wayward_relay
from tests.tables import DEAL_1_WIN

_KEEP_FRAMES = """window.frames_sent = [];
WebSocket.prototype.send = ((send) => function (text) {
    frames_sent.push(text);
    send.call(this, text);
})(WebSocket.prototype.send);"""


def is_up_to_date(page):
    page.wait_for_selector("html[data-sync=done]", state="attached")


def come_back(page, address):
    page.goto(address)
    reaches(page, "ready")


def test_two_devices_that_are_never_online_together_end_equal(open_game, host, site, problems):
    problems.expect("WebSocket connection")
    with good_relay() as good, wayward_relay() as wayward:
        urls = [closed_relay(), good.url, wayward.url]
        address = host.publish(with_relays(site, urls), "sync/")

        def open_device(fragment, before):
            before += with_settings(autoplay=False) + _KEEP_FRAMES
            options = {"timezone_id": "UTC", "solver": False, "address": address}
            return open_game(fragment=fragment, before=before, **options)

        laptop = open_device("sync", a_fortnight_of_games())
        inspect(laptop, "sync-off")
        press(laptop, "Turn on sync")
        code = laptop.locator("[data-sync-code]").get_attribute("data-sync-code")
        is_up_to_date(laptop)
        inspect(laptop, "sync-on")
        sent = [json.loads(text) for text in laptop.evaluate("frames_sent")]
        events = json.dumps([frame[1] for frame in sent if frame[0] == "EVENT"])
        assert len(events) > 1000
        # Ids and signatures are random hex, which often has "fc1" in it, but never the colon.
        assert not [word for word in (code, "daily001", "freecell", "fc1:") if word in events]
        laptop.goto("about:blank")

        phone = open_device("deal=1", "")
        type_moves(phone, DEAL_1_WIN)
        phone.evaluate("code => (location.hash = `sync=${code}`)", code.lower())
        expect(phone.get_by_role("dialog")).to_contain_text("28 games")
        assert ("sync=" in phone.url, len(results_on(phone))) == (False, 1)
        inspect(phone, "sync-join")
        press(phone, "Join")
        is_up_to_date(phone)
        phone.evaluate("location.hash = 'deal=617'")
        expect(stat(phone, "moves")).to_have_text("2")
        phone.keyboard.press("u")
        expect(stat(phone, "moves")).to_have_text("1")
        is_up_to_date(phone)
        results = results_on(phone)
        phone.goto("about:blank")

        # What is left is the relay that keeps replaced events and misreads a query.
        good.stop()
        come_back(laptop, f"{address}#sync")
        is_up_to_date(laptop)
        assert (results_on(laptop), len(results)) == (results, 29)
        laptop.evaluate("location.hash = 'deal=617'")
        expect(stat(laptop, "moves")).to_have_text("1")
