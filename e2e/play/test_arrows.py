from playwright.sync_api import expect

from e2e.player import DESKTOP, PHONE, SIDEWAYS, press, stat, with_settings

# The hint's ends that lie under the arrow's tail and its tip, as a finger would find them.
POINTS_AT = """() => {
    const { x, y } = document.querySelector("#arrows").getBoundingClientRect();
    const under = (part) => {
        const point = document.querySelector(`.arrow.hint ${part}`)?.getPointAtLength(0);
        return point && document.elementFromPoint(x + point.x, y + point.y)?.dataset.hint;
    };
    return under(".dot") === "from" && under(".head") === "to";
}"""


def test_the_arrow_follows_its_cards_and_takes_no_tap(open_game):
    before = with_settings(simple_hint=True, left_handed=True, autoplay=False)
    page = open_game(fragment="deal=1", before=before)
    press(page, "Hint")
    for width, height in (SIDEWAYS, DESKTOP, PHONE):
        page.wait_for_function(POINTS_AT)
        page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(POINTS_AT)
    for end in ("from", "to"):
        page.locator(f'[data-hint="{end}"]').tap()
    expect(stat(page, "moves")).to_have_text("1")
    expect(page.locator(".arrow")).to_have_count(0)
