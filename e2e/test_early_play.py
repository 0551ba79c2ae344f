"""Play before Python is ready, and Python's taking over."""

import pytest
from playwright.sync_api import expect

from e2e.play.test_aim import touch_every_strip
from e2e.player import (
    DESKTOP,
    board_link,
    drag,
    expect_win,
    follow,
    middle,
    piles_of,
    piles_on,
    press,
    quick_taps,
    results_on,
    spot,
    stat,
    tap,
    type_moves,
    with_settings,
)
from e2e.visits import reaches, reload, retry, says, table_of, value_of
from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import deal
from freecell.player.codes import Challenge, challenge_code
from freecell.player.daily import deal_for, parse_date
from tests.tables import DEAL_1_WIN, UNSAFE_HOME, played

# A movable card is selected, and a buried one shakes, with those that lie on it.
WATCH_SHAKES = """Element.prototype.animate = function () {
    (window.shaken ??= []).push(this.parentNode.dataset.card);
}"""
PICKED = """() => [...(window.shaken?.splice(0, 52).slice(0, 1) ?? []),
    ...[...document.querySelectorAll("[data-selected]")].map((card) => card.dataset.card)]"""
COURTS = """() => [...document.querySelectorAll(".court")]
    .filter((court) => getComputedStyle(court).backgroundImage.includes("courts/"))
    .map((court) => court.closest("[data-card]").dataset.card)"""


@pytest.fixture
def open_early(open_game, host):
    """Return a function that opens the game, where Python waits for `let_python_in`."""
    host.faults["*.wasm"] = "stall"

    def open_early(*size, **options):
        page = open_game(*size, ready=False, service_workers="block", **options)
        reaches(page, "painted")
        return page

    return open_early


def let_python_in(page, host):
    assert not page.locator("html[data-ready]").count()
    host.resume.set()
    reaches(page, "ready")


def marked(page, mark):
    script = "spots => spots.map(({dataset}) => dataset.card ?? dataset.slot).sort()"
    return page.locator(f"[data-{mark}]").evaluate_all(script)


def counters(page):
    return [stat(page, name).text_content() for name in ("moves", "score", "room")]


def test_every_way_to_move_works_and_python_changes_nothing(open_early, host):
    page = open_early(fragment="deal=1")
    tap(page, "6S")
    assert (marked(page, "selected"), marked(page, "target")) == (["6S"], [*"abcd"])
    tap(page, "d")
    press(page, "Undo")
    type_moves(page, "6a")
    drag(page, "2C", "b")
    type_moves(page, "7c")
    game = played(1, "6a 6b 7c", autoplay=True)
    assert piles_on(page) == piles_of(game.position)
    assert counters(page) == [str(game.move_count), str(game.position.score), "3"]
    expect(stat(page, "clock")).not_to_have_text("0:00")
    tap(page, "9C")
    before = table_of(page), counters(page), marked(page, "selected"), marked(page, "target")

    let_python_in(page, host)
    after = table_of(page), counters(page), marked(page, "selected"), marked(page, "target")
    assert after == before
    assert stat(page, "clock").text_content() != "0:00"
    press(page, "Undo")
    assert piles_on(page) == piles_of(played(1, "6a 6b", autoplay=True).position)
    assert "early" not in page.evaluate("Object.keys(localStorage).join()")


def test_a_win_and_a_game_outlast_a_tab_that_is_closed_before_python_is_ready(open_early, host):
    page = open_early(fragment="deal=1", before=with_settings(autoplay=False))
    type_moves(page, DEAL_1_WIN)
    follow(page, "deal=2")
    expect(stat(page, "moves")).to_have_text("0")
    type_moves(page, "1a 2b")
    address, again = page.url.partition("#")[0], page.context.new_page()
    page.close()
    again.goto(address, wait_until="domcontentloaded")
    expect(stat(again, "moves")).to_have_text("2")
    let_python_in(again, host)
    assert piles_on(again) == piles_of(played(2, "1a 2b").position)
    assert [(each.deal, each.is_won) for each in results_on(again)] == [(1, True)]


def test_a_double_tap_goes_home_and_a_refusal_is_shown(open_early):
    page = open_early(fragment=board_link(UNSAFE_HOME))
    tap(page, "8D")
    expect(page.get_by_text("Other cards are in the way")).to_be_visible()
    quick_taps(page, middle(page, "4C"), middle(page, "4C"))
    expect(spot(page, "4C")).to_have_attribute("data-pile", "h")


def test_a_drag_goes_on_while_python_takes_over(open_early, host):
    page = open_early(DESKTOP, touch=False, fragment="deal=1")
    face = spot(page, "6S").locator(".face")
    page.mouse.move(*middle(page, "6S"))
    page.mouse.down()
    page.mouse.move(*middle(page, "c"), steps=2)
    held = face.bounding_box()
    assert marked(page, "over") == ["c"]
    let_python_in(page, host)
    assert (face.bounding_box(), marked(page, "over")) == (held, ["c"])
    page.mouse.up()
    expect(spot(page, "6S")).to_have_attribute("data-pile", "c")


def test_pythons_start_waits_for_a_finger_to_lift(open_early):
    page = open_early(DESKTOP, touch=False, fragment="deal=1")
    page.clock.install(time=0)
    page.clock.pause_at(60_000)
    page.mouse.move(*middle(page, "6S"))
    page.mouse.down()
    page.evaluate("() => void freecellEarly.lull().then(() => (window.wentOn = true))")
    for _ in range(3):
        page.clock.run_for(300)
    assert not page.evaluate("window.wentOn")
    page.mouse.up()
    page.clock.resume()
    assert value_of(page, "wentOn")


def test_the_menu_waits_for_python_and_a_move_withdraws_a_hint(open_early, host):
    page = open_early(fragment="deal=1")
    waiting = page.get_by_text("Loading the game")
    press(page, "Hint")
    expect(waiting).to_be_visible()
    type_moves(page, "1a")
    expect(page.locator("[data-waiting]").or_(waiting)).to_have_count(0)
    press(page, "Menu")
    expect(page.locator('[data-command="menu"][data-waiting]')).to_have_count(1)
    let_python_in(page, host)
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("[data-waiting]").or_(waiting)).to_have_count(0)


def test_a_newcomers_moves_outlast_a_failed_download_and_a_reload(open_game, host, problems):
    problems.expect("503")
    host.faults["*.wasm"] = "refuse"
    page = open_game(ready=False)
    says(page, "could not be downloaded")
    type_moves(page, "1a")
    reload(page, until="painted")
    type_moves(page, "2b")
    before = table_of(page), counters(page)
    assert int(before[1][0]) >= 2
    says(page, "could not be downloaded")
    host.faults.clear()
    retry(page)
    assert (table_of(page), counters(page)) == before
    reload(page)
    assert (table_of(page), counters(page)) == before


def test_each_link_paints_at_once_and_keeps_its_own_moves(open_early, host):
    page = open_early(fragment="deal=2")
    starts = {
        "daily=2026-03-14": deal(deal_for(parse_date("2026-03-14"))),
        board_link(UNSAFE_HOME): UNSAFE_HOME,
        f"challenge={challenge_code(Challenge(deal(1), 1, DEAL_1_WIN))}": deal(1),
    }

    def follow(link):
        page.evaluate(
            """(link) => new Promise((resolve) => {
                addEventListener("hashchange", () => resolve(), { once: true });
                location.hash = link;
            })""",
            link,
        )

    tables = {}
    for link, start in starts.items():
        follow(link)
        assert piles_on(page) == piles_of(start)
        type_moves(page, "6h 6a 6b")
        tables[link] = piles_on(page)
        assert tables[link] != piles_of(start)
    expect(stat(page, "opponent")).to_have_text("3")
    follow("daily")
    assert piles_on(page) == tables[link]

    let_python_in(page, host)
    expect(page.get_by_role("dialog")).to_be_visible()
    for link, table in tables.items():
        follow(link)
        assert piles_on(page) == table


def test_a_finger_picks_every_card_at_every_size(open_early):
    page = open_early(fragment="deal=20001", before=WATCH_SHAKES)
    type_moves(page, "6a 6b")
    missed = []
    for width, card in touch_every_strip(page):
        if (picked := page.evaluate(PICKED))[:1] != [card]:
            missed.append((width, card, picked))
        page.keyboard.press("Escape")
    assert missed == []
    assert not page.locator("html[data-ready]").count()


def test_a_won_game_is_painted_as_it_was_left_and_undo_waits(open_game, host, site_url):
    page = open_game(
        fragment="deal=1", service_workers="block", before=with_settings(autoplay=False)
    )
    type_moves(page, DEAL_1_WIN)
    expect_win(page, len(DEAL_1_WIN))
    host.faults["*.wasm"] = "stall"
    page.goto(f"{site_url}?again")
    reaches(page, "won")
    press(page, "Undo")
    assert counters(page)[:2] == [str(len(DEAL_1_WIN)), "520"]
    let_python_in(page, host)
    expect(stat(page, "score")).to_have_text("510")


def test_a_return_visit_loads_the_covered_court_figures_last(open_game):
    page = open_game(fragment="deal=2")
    reaches(page, "offline-ready")
    page.add_init_script(
        f"""new MutationObserver(() => (window.courts ??= ({COURTS})()))
            .observe(document, {{ subtree: true, attributeFilter: ["data-painted"] }})"""
    )
    reload(page)
    exposed = (CARD_CODES[column[-1]] for column in deal(2).columns)
    assert set(value_of(page, "courts")) == {code for code in exposed if code[0] in "JQK"}
    page.wait_for_function(f"() => ({COURTS})().length === 12")
