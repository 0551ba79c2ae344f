"""Inspects whatever is on screen with axe-core, and photographs it for a look by eye."""

import os
from itertools import product
from pathlib import Path

from e2e.player import DESKTOP, PHONE, SIDEWAYS, TABLET

_AXE = Path(__file__).resolve().parents[1] / "node_modules/axe-core/axe.min.js"
_RUN = """async (runOnly) => {
    const { violations } = await axe.run(document, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
# Words that spill out of their button, off the screen, or out of anything but a scroller's ends.
_CUT_OFF = """(textSize) => {
    const root = document.documentElement;
    const place = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const spills = (holder) => {
        const { overflowX, overflowY } = getComputedStyle(holder);
        const [words, room] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
        const [line] = range.getClientRects();
        const wide = Math.max(room.left - words.left, words.right - room.right) > 1;
        const tall = Math.max(room.top - words.top, words.bottom - room.bottom) > line.height / 4;
        if (overflowY === "auto") return wide;
        if ((overflowX !== "visible" || holder.matches("button")) && (wide || tall)) return true;
        return holder !== document.body && spills(holder.parentElement);
    };
    const found = [];
    root.style.fontSize = textSize;
    for (let text; (text = walker.nextNode()); ) {
        range.selectNode(text);
        const holder = text.parentElement;
        const shows = text.data.trim() && range.getClientRects().length
            && holder.checkVisibility({ opacityProperty: true }) && !holder.closest(".unseen");
        if (shows && spills(holder)) found.push(text.data);
    }
    root.style.fontSize = "";
    return found;
}"""
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The theme and the layout change no markup, so only the rules that read styles can differ.
_OF_STYLES = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]


def inspect(page, name):
    """Fail unless the screen meets WCAG 2.2 AA, upright and light, and sideways and dark.

    No word may be cut off when the system's text is twice as large. Open the page with reduced
    motion, so that it is still. If FREECELL_SCREENSHOTS names a folder, the screen is saved there
    at four sizes, in both themes.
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
        cut_off = words_cut_off(page, "200%")
        assert not cut_off, f"{name}, at {size}: {cut_off}"


def words_cut_off(page, text_size=""):
    return page.evaluate(_CUT_OFF, text_size)


def _show(page, size, theme):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(color_scheme=theme)
