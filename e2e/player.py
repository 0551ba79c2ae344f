"""Plays the game in a page, through the names that scripts may rely on."""

import json

from playwright.sync_api import expect

from freecell.engine.cards import CARD_CODES, DECK
from freecell.engine.notation import format_moves
from freecell.engine.rules import play
from freecell.player.codes import board_code
from freecell.solver.solve import solve
from freecell.ui.spots import top_of
from tests.fakes import FakeStore, profile_on

PHONE, SIDEWAYS, TABLET, DESKTOP = (390, 844), (844, 390), (820, 1180), (1440, 900)
SMALL_PHONE, SMALL_SIDEWAYS = (320, 568), (640, 360)

_REAL_KEYS = 8  # at each end of a line of moves
_BURST = """(keys) => [...keys].forEach((key) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })))"""


def stored(keys):
    """Return a script that stores keys, once, before the page's own scripts run."""
    lines = (f"localStorage[{json.dumps(key)}] ??= {json.dumps(keys[key])};" for key in keys)
    return f"if (location.protocol === 'http:') {{ {''.join(lines)} }}"


def with_settings(**settings):
    profile_on(store := FakeStore()).preferences.change(**{"welcomed": True} | settings)
    return stored(store)


def keys_on(page):
    return FakeStore(page.evaluate("({ ...localStorage })"))


def kept_on(page):
    """Return a profile with a copy of the page's working records."""
    return profile_on(keys_on(page))


def board_link(position):
    return f"board={board_code(position)}"


def first_win(position):
    return next(filter(None, solve(position))).line


def spot(page, name):
    kind = "card" if name in CARD_CODES else "slot"
    return page.locator(f'[data-{kind}="{name}"]').first


def middle(page, name):
    box = spot(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, *names):
    for name in names:
        page.touchscreen.tap(*middle(page, name))


def follow_hint(page):
    for end in ("from", "to"):
        page.locator(f'[data-hint="{end}"]').tap()


def touch(page, *steps):
    """Send one finger's events in a burst. A step is (kind, x, y, seconds from the start)."""
    devtools = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000
    for kind, x, y, seconds in steps:
        points = [] if kind == "End" else [{"x": x, "y": y}]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": start + seconds}
        devtools.send("Input.dispatchTouchEvent", event)


def finger_tap(devtools, x, y):
    """Tap with a touch as wide as a fingertip."""
    for kind, points in (("Start", [{"x": x, "y": y, "radiusX": 12, "radiusY": 12}]), ("End", [])):
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def quick_taps(page, *points):
    """Tap 70 ms apart by the events' own clock, however busy the machine is."""
    steps = [(kind, *at) for at in points for kind in ("Start", "End")]
    touch(page, *((*step, 0.035 * index) for index, step in enumerate(steps)))


def drag(page, name, onto):
    page.mouse.move(*middle(page, name))
    page.mouse.down()
    page.mouse.move(*middle(page, onto), steps=2)
    page.mouse.up()


def ends_of(position, moves):
    """Yield the card to pick up, and the card or slot to put it on, for each move."""
    for move in moves:
        yield top_of(position, move.source), "h" if move.to == "h" else top_of(position, move.to)
        position = play(position, move)


def type_moves(page, moves):
    """The middle of a long line goes in one burst, which spares a frame for each of its keys."""
    keys = (moves if isinstance(moves, str) else format_moves(moves)).replace(" ", "")
    page.keyboard.type(keys[:_REAL_KEYS])
    if middle := keys[_REAL_KEYS:-_REAL_KEYS]:
        page.evaluate(_BURST, middle)
    page.keyboard.type(keys[_REAL_KEYS + len(middle) :])


def button(page, name):
    """Return the button in front: a dialog's, if one is open."""
    dialog = page.get_by_role("dialog")
    return (dialog if dialog.count() else page).get_by_role("button", name=name).first


def press(page, *names):
    for name in names:
        button(page, name).click()


def stat(page, name):
    return page.locator(f'[data-stat="{name}"]')


def piles_on(page):
    script = "cards => Object.fromEntries(cards.map(({dataset}) => [dataset.card, dataset.pile]))"
    return page.locator("[data-card]").evaluate_all(script)


def piles_of(position):
    return {CARD_CODES[card]: position.place_of(card) for card in DECK}


def expect_win(page, moves):
    expect(page.locator('[data-outcome="won"]')).to_be_visible()
    expect(stat(page, "moves")).to_have_text(str(moves))
    expect(stat(page, "score")).to_have_text("520")


def results_on(page):
    return list(kept_on(page).results)


def follow(page, fragment):
    page.evaluate("fragment => (location.hash = fragment)", fragment)
