"""A monkey whose choices are seeded; fresh deals are still drawn by chance.

For the long run, set FREECELL_MONKEY to a number of steps, such as 5000.
"""

import os
import random

from e2e.player import PHONE, SIDEWAYS, drag, middle, piles_of
from e2e.visits import reload
from freecell.engine.cards import CARD_CODES
from freecell.engine.rules import legal_moves
from freecell.ui.spots import top_of
from tests.fakes import FakeStore, profile_on

STEPS = int(os.environ.get("FREECELL_MONKEY", "100"))
SEED = int(os.environ.get("FREECELL_MONKEY_SEED", "1"))
KEYS = [*"12345678abcdhuyimrf?", "Escape", "Enter", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp"]
ANY_CONTROL = """(pick) => {
    const front = document.querySelector("dialog[open]") ?? document.body;
    const controls = [...front.querySelectorAll("button:not([data-slot]), input")].filter(
        (control) => control.checkVisibility({ visibilityProperty: true }));
    const control = controls[Math.floor(pick * controls.length)];
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
STATE = """() => ({
    keys: { ...localStorage },
    isWatching: "watching" in document.documentElement.dataset,
    isInLesson: document.documentElement.dataset.mode === "lesson",
    moves: document.querySelector('[data-stat="moves"]').textContent,
    score: document.querySelector('[data-stat="score"]').textContent,
    piles: Object.fromEntries([...document.querySelectorAll("[data-card]")].map(
        ({ dataset }) => [dataset.card, dataset.pile])),
})"""


def test_the_table_always_matches_the_game(open_game, problems):
    problems.expect("WebSocket connection")  # it may go online, and the test site's relay is down
    page = open_game(fragment="deal=1")
    chance = random.Random(SEED)

    def good_move(position, by):
        if moves := list(legal_moves(position)):
            move = chance.choice(moves)
            by(top_of(position, move.source), "h" if move.to == "h" else top_of(position, move.to))

    def tap_at(x, y):
        page.touchscreen.tap(x, y)

    def rotate():
        width, height = SIDEWAYS if page.viewport_size["width"] == PHONE[0] else PHONE
        page.set_viewport_size({"width": width, "height": height})

    def back():
        if page.evaluate("history.state") == "dialog":
            page.evaluate("history.back()")
            page.wait_for_timeout(50)

    antics = [
        (
            20,
            lambda position: good_move(
                position, lambda *ends: [tap_at(*middle(page, end)) for end in ends]
            ),
        ),
        (10, lambda position: good_move(position, lambda *ends: drag(page, *ends))),
        (12, lambda _: tap_at(*middle(page, chance.choice(CARD_CODES)))),
        (5, lambda _: drag(page, *chance.sample(CARD_CODES, 2))),
        (20, lambda _: page.keyboard.press(chance.choice(KEYS))),
        (26, lambda _: tap_at(*page.evaluate(ANY_CONTROL, chance.random()))),
        (3, lambda _: rotate()),
        (3, lambda _: back()),
        (0.6, lambda _: reload(page)),
    ]
    weights, acts = zip(*antics, strict=True)
    seen, behind_lesson = set(), None
    for step in range(STEPS):
        state = page.evaluate(STATE)
        game = profile_on(FakeStore(state["keys"])).table.game().game
        assert state["score"] == str(10 * [*state["piles"].values()].count("h")), step
        if state["isInLesson"]:
            assert behind_lesson in (None, game.position), step
        elif not state["isWatching"]:
            assert state["piles"] == piles_of(game.position), step
            assert state["moves"] == str(game.move_count), step
        behind_lesson = game.position if state["isInLesson"] else None
        seen.add(game.position)
        chance.choices(acts, weights)[0](game.position)
    assert len(seen) > 1
