"""Runs axe-core on whatever is on screen, in both themes."""

from pathlib import Path

_AXE = Path(__file__).resolve().parents[1] / "node_modules/axe-core/axe.min.js"
_RUN = """async () => {
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(document, { runOnly: { type: "tag", values } });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def violations(page, schemes=("dark", "light")):
    """Return what breaks WCAG 2.2 AA. Open the page with reduced motion, so that it is still."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8") + ";0")
    found = []
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}, {violation}" for violation in page.evaluate(_RUN)]
    return found
