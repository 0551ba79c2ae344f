"""Inspects whatever is on screen with axe-core, and photographs it for a look by eye."""

import os
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from e2e.player import DESKTOP, PHONE, SIDEWAYS, TABLET

_AXE = Path(__file__).resolve().parents[1] / "node_modules/axe-core/axe.min.js"
_RUN = """async (runOnly) => {
    const { violations } = await axe.run(document, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
_MEASURES = Path(__file__).with_name("measures.js")
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The theme and the layout change no markup, so only the rules that read styles can differ.
_OF_STYLES = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]


def inspect(page, name):
    """Fail unless the screen meets WCAG 2.2 AA, upright and light, and sideways and dark.

    No word may be cut off, or card covered, with large print and the system's text at 200%. Open
    the page with reduced motion, so that it is still. If FREECELL_SCREENSHOTS names a folder, the
    screen is saved there at four sizes, in both themes.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8") + ";0")
    if folder := os.environ.get("FREECELL_SCREENSHOTS"):
        for size, theme in product((DESKTOP, TABLET, SIDEWAYS, PHONE), ("light", "dark")):
            _show(page, size, theme)
            page.screenshot(path=Path(folder, f"{name}.{size[0]}.{theme}.png"))
    for size, theme, rules in ((SIDEWAYS, "dark", _OF_STYLES), (PHONE, "light", _WCAG)):
        _show(page, size, theme)
        violations = page.evaluate(_RUN, rules)
        assert not violations, f"{name}, {theme}: {violations}"
        with surveying(page):
            faults, _cards = faults_at(page, size, enlarged=True)
        assert not faults, f"{name}, at {size}: {faults}"


def words_cut_off(page):
    return _measure(page, "wordsCutOff()")


def faults_at(page, size, *, enlarged):
    """Return what is wrong with the cards or the words, and where the cards lie.

    `enlarged` is large print together with the system's text at 200%.
    """
    if page.viewport_size != {"width": size[0], "height": size[1]}:
        page.set_viewport_size({"width": size[0], "height": size[1]})
    return _measure(page, f"survey({size[0]}, {str(enlarged).lower()})")


@contextmanager
def surveying(page):
    """Leave the page as it was found, whatever sizes of screen and text are tried meanwhile."""
    size = page.viewport_size
    _measure(page, "hideTableBehindDialog(true)")
    yield
    page.set_viewport_size(size)
    _measure(page, "hideTableBehindDialog(false)")
    enlarge(page, False)


def enlarge(page, is_enlarged=True):
    _measure(page, f"enlarge({str(is_enlarged).lower()})")


def _measure(page, call):
    result = page.evaluate(f"async () => window.measures ? [await measures.{call}] : null")
    if result is None:
        page.evaluate(_MEASURES.read_text("utf-8") + ";0")
        return _measure(page, call)
    return result[0]


def _show(page, size, theme):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(color_scheme=theme)
