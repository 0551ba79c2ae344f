"""Whole duels and a ranking, between real browsers, through real relays on loopback."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.player import (
    button,
    first_win,
    kept_on,
    keys_on,
    press,
    stat,
    stored,
    type_moves,
    with_settings,
)
from e2e.screens import inspect
from e2e.visits import reaches, reload
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.lines import format_line
from freecell.engine.rules import Move
from freecell.online.outbox import Outbox
from freecell.online.outbox_format import format_outbox
from freecell.online.refusals import Refusal
from freecell.player.daily import deal_for
from freecell.player.online_records import OUTBOX
from freecell.site.build import with_relays
from scripts.relays.processes import closed_relay, good_relay, wayward_relay
from tests.fakes import FakeStore, online_store_on, profile_on
from tests.tables import DEAL_1_WIN, with_autoplay

LONG_NICKNAME = "Wolfeschlegelsteinhausen"
FITS = """(summary) => [...summary.querySelectorAll("p, th, td, button")].every((part) => {
    const { left, right } = part.getBoundingClientRect();
    return left >= 0 && right <= innerWidth && part.scrollWidth <= part.clientWidth + 1;
})"""


@pytest.fixture
def relays():
    with good_relay() as good, wayward_relay() as wayward:
        yield good, wayward


@pytest.fixture
def open_phone(open_game, host, site, relays):
    address = host.publish(with_relays(site, [relay.url for relay in relays]), "online/")

    def open_phone(fragment, before="", **settings):
        before += with_settings(**settings)
        options = {"before": before, "timezone_id": "UTC", "solver": False}
        return open_game(fragment=fragment, address=address, **options)

    return open_phone


def knowing(page):
    """Return a script that stores this page's player as a friend with a long nickname."""
    key, store = online_store_on(keys_on(page)).key().public, FakeStore()
    profile_on(store).following.follow(key)
    profile_on(store).following.set_nickname(key, LONG_NICKNAME)
    return stored(store)


def duel_starts(*pages):
    """Return the deal, once every page is playing a new duel of it."""
    for page in pages:
        page.wait_for_selector("html[data-mode=duel]:not(:has([data-outcome], dialog[open]))")
    (start,) = {kept_on(page).duels.game(page.url.split("=")[1]).game.start for page in pages}
    return start


def expect_outcomes(**pages):
    for outcome, page in pages.items():
        expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", outcome)
        expect(page.locator("[data-outcome]")).not_to_contain_text("may change")


def run_out_the_clock(*pages):
    for page in pages:
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 481)


def park_a_card(start):
    """Return a first move that leaves a card in cell a, from where it can move to no purpose."""
    for column in "12345678":
        game = Game(start)
        game.play(Move(column, "a"), autoplay=True)
        if game.position.pile("a"):
            return f"{column}a"
    raise AssertionError("every exposed card went home")


def test_strangers_duel_through_a_reload_and_a_stopped_relay(open_phone, relays, problems):
    problems.expect("WebSocket connection")
    ann, bob = open_phone("duel"), open_phone("duel")
    for page in (ann, bob):
        press(page, "Play online", "Go online")
    start = duel_starts(ann, bob)
    moves = with_autoplay(start, first_win(start))
    type_moves(ann, moves[:-5])
    count = stat(ann, "moves").inner_text()
    ann.keyboard.press("u")
    expect(stat(bob, "opponent")).to_have_text(stat(ann, "home").inner_text())
    reload(ann)
    relays[0].stop()
    expect(stat(ann, "rival")).to_be_visible()
    expect(stat(ann, "moves")).to_have_text(count)
    type_moves(ann, moves[-5:])
    expect_outcomes(won=ann, lost=bob)
    press(bob, "Their game")
    expect(bob.get_by_role("slider")).to_be_visible()


def test_friends_duel_to_the_time_limit_to_the_tie_break_and_to_the_finish(open_phone):
    ann = open_phone("duel")
    inspect(ann, "duel")
    press(ann, "Play with a friend")
    inspect(ann, "consent")
    press(ann, "Go online")
    link = ann.locator("[data-invite]").get_attribute("data-invite")
    inspect(ann, "invitation")
    bob = open_phone(link.partition("#")[2], before=knowing(ann))
    inspect(bob, "invited")
    press(bob, "Go online")
    start = duel_starts(ann, bob)
    type_moves(bob, with_autoplay(start, first_win(start))[:-1])
    run_out_the_clock(ann, bob)
    expect_outcomes(won=bob, lost=ann)
    expect(ann.locator("[data-outcome]")).to_contain_text("more cards home")
    inspect(ann, "duel-lost")

    press(ann, "Rematch")
    expect(button(bob, "Accept rematch")).to_be_visible()
    inspect(bob, "duel-won")
    press(bob, "Accept rematch")
    first = park_a_card(duel_starts(ann, bob))
    type_moves(ann, first)
    type_moves(bob, first + "ab")
    run_out_the_clock(ann, bob)
    expect_outcomes(won=ann, lost=bob)
    expect(ann.locator("[data-outcome]")).to_contain_text("fewer moves")

    press(ann, "Rematch")
    press(bob, "Accept rematch")
    start = duel_starts(ann, bob)
    type_moves(ann, with_autoplay(start, first_win(start)))
    expect_outcomes(won=ann, lost=bob)
    expect(bob.locator("[data-outcome]")).to_contain_text(LONG_NICKNAME)
    inspect(bob, "duel-nickname")
    for page in (ann, bob):
        page.set_viewport_size({"width": 320, "height": 568})
        assert page.locator("[data-outcome]").evaluate(FITS)


def test_three_browsers_show_one_ranking_although_one_won_offline(open_phone, problems):
    problems.expect("WebSocket connection|ERR_INTERNET_DISCONNECTED")
    today = datetime.now(UTC).date()
    line = first_win(deal(deal_for(today)))
    parked = next(index for index, move in enumerate(line) if move.to in "abcd") + 1
    cell = line[parked - 1].to
    spare = "a" if cell == "d" else "d"
    pages = []
    for detours in (2, 1, 0):
        friend = knowing(pages[0]) if pages else ""
        page = open_phone(f"daily={today}", friend, autoplay=False, online=True, rankings=True)
        if not detours:
            reaches(page, "offline-ready")
            page.context.set_offline(True)
        type_moves(page, line[:parked])
        type_moves(page, f"{cell}{spare} {spare}{cell}" * detours)
        type_moves(page, line[parked:])
        page.wait_for_function("() => localStorage['freecell:secret.keys']")
        pages.append(page)
    waiting = "localStorage['freecell:here.online.entries-wait']"
    page.wait_for_function(f"() => {waiting}?.endsWith('yes')")
    inspect(page, "daily-won")
    page.context.set_offline(False)
    for page in pages:
        page.wait_for_function(f"() => {waiting}?.endsWith(' ')")
    for page, place in zip(pages, ("3rd", "2nd", "1st"), strict=True):
        press(page, "Rankings")
        expect(page.get_by_role("dialog")).to_contain_text(f"You are {place} of 3")
        rows = page.locator("[data-rank]").evaluate_all(
            "rows => rows.map((row) => ({ ...row.dataset }))"
        )
        assert rows == [{"rank": str(n + 1), "moves": str(len(line) + 2 * n)} for n in range(3)]
    expect(page.locator("[data-rank='3']")).to_contain_text(LONG_NICKNAME)
    inspect(page, "ranking")
    for name, way in [
        ("ranking-streaks", ["Streaks"]),
        ("online-settings", ["Online settings"]),
        ("delete-entries", ["Remove me from the rankings"]),
        ("relays", ["Back", "Servers"]),
    ]:
        press(page, *way)
        inspect(page, name)


def test_online_settings_show_what_waits_and_give_a_friend_a_nickname(open_game, problems):
    problems.expect("WebSocket connection")
    outbox, removed = Outbox(), f"{closed_relay()}/removed"
    outbox.use_relays([closed_relay()])
    outbox.wins.add(datetime.now(UTC).date(), format_line(DEAL_1_WIN))
    outbox.to_delete["fc1:streak"] = {removed: Refusal.MEMBERS}
    profile_on(store := FakeStore()).following.follow("a" * 64)
    profile_on(store).online.set(OUTBOX, format_outbox(outbox))
    before = with_settings(online=True, rankings=True) + stored(store)
    page = open_game(fragment="duel", before=before)
    press(page, "Online settings")
    for words in ("2 wins to send", "1 win to remove"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    inspect(page, "online-waiting")
    press(page, "Give them a nickname")
    page.get_by_label("Nickname").fill(LONG_NICKNAME)
    inspect(page, "nickname")
    press(page, "Save")
    expect(button(page, LONG_NICKNAME)).to_be_visible()
    press(page, "Go offline")
    expect(button(page, "Send it first")).to_be_visible()
    inspect(page, "deletion-unsent")


def test_with_every_relay_down_the_screen_says_so_and_the_computer_plays(open_game, problems):
    problems.expect("WebSocket connection")
    page = open_game(fragment="duel", before=with_settings(online=True, rankings=True))
    press(page, "Play online")
    expect(page.get_by_role("dialog")).to_contain_text("There is no connection")
    inspect(page, "no-relay")
    press(page, "Play the computer")
    duel_starts(page)
    expect(stat(page, "rival")).to_have_text("Computer")
    expect(button(page, "Undo")).to_be_disabled()
    inspect(page, "race")
    press(page, "Menu")
    inspect(page, "race-menu")
    press(page, "Resign", "Resign")
    expect_outcomes(lost=page)
