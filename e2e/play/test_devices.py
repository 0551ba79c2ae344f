"""Other keyboards, forced dark mode, a screen that would sleep, and sound after a pause."""

from playwright.sync_api import expect

from e2e.player import DESKTOP, board_link, follow, spot, tap, type_moves, with_settings
from freecell.engine.deals import deal
from freecell.engine.position import Rules

# Headless Chromium has no screen to keep on. Timers of minutes wait for `idle()`.
WAKE_LOCK = """if (isSecureContext) {
    window.locks = [];
    window.refusals = 0;
    navigator.wakeLock.request = async () => {
        if (refusals-- > 0) throw new DOMException("Saving power", "NotAllowedError");
        const lock = { released: false, release: async () => (lock.released = true) };
        locks.push(lock);
        return lock;
    };
    const [held, { setTimeout: set, clearTimeout: clear }] = [new Map(), window];
    window.setTimeout = (work, delay, ...rest) => {
        if (!(delay >= 120000 && delay <= 600000)) return set(work, delay, ...rest);
        const id = set(() => {});
        held.set(id, () => work(...rest));
        return id;
    };
    window.clearTimeout = (id) => (held.delete(id), clear(id));
    window.idle = () => [...held.values()].forEach((work) => work());
}"""
SPEAKERS = """window.speakers = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); speakers.push(this); }
    };"""
AWAY_AND_BACK = """() => [true, false].forEach((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
})"""


def test_a_russian_keyboard_plays(open_game):
    page = open_game(DESKTOP, False, "deal=1", before=with_settings())
    devtools = page.context.new_cdp_session(page)
    for key, code in (("1", "Digit1"), ("ф", "KeyA")):
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(spot(page, "6S")).to_have_attribute("data-pile", "a")


def test_the_table_stays_in_the_tab_order_when_its_cell_goes(open_game):
    page = open_game(DESKTOP, False, "deal=1", before=with_settings())
    spot(page, "d").focus()
    follow(page, board_link(deal(2, Rules(cells=2))))
    expect(spot(page, "d")).to_be_hidden()
    expect(spot(page, "1")).to_be_focused()
    expect(page.locator('#table [tabindex="0"]:visible')).to_have_count(1)


def test_forced_dark_mode_leaves_the_cards_alone(open_game):
    page = open_game(fragment="deal=1", before=with_settings(theme="light"), color_scheme="dark")
    card = spot(page, "6S").bounding_box()
    usual = page.screenshot(clip=card)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=card) == usual
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert page.screenshot(clip=card) != usual


def test_the_screen_stays_on_during_play_and_may_sleep_after_idle_minutes(open_game):
    page = open_game(fragment="deal=1", before=with_settings() + WAKE_LOCK)

    def held(*locks):
        script = "held => String(locks.map((lock) => !lock.released)) === String(held)"
        page.wait_for_function(script, arg=list(locks))

    page.evaluate("refusals = 1")
    tap(page, "6S")
    page.wait_for_function("refusals === 0")
    tap(page, "a", "9C", "b")
    held(True)
    page.evaluate("idle()")
    held(False)
    type_moves(page, "3c")
    held(False, True)
    page.evaluate("locks[1].release()")  # as a browser does when the page is hidden
    page.evaluate(AWAY_AND_BACK)
    held(False, False, True)


def test_sound_starts_afresh_after_a_spell_in_the_background(open_game):
    page = open_game(fragment="deal=1", before=with_settings(sound=True) + SPEAKERS)
    type_moves(page, "1a 2b")
    page.evaluate(AWAY_AND_BACK)
    type_moves(page, "3c")
    page.wait_for_function("speakers.map(({ state }) => state === 'closed') == 'true,false'")
