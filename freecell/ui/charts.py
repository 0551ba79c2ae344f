"""A small line chart. It stretches to its box; strokes and labels keep their size."""

from collections.abc import Iterable, Sequence

from freecell.ui.nodes import Node, node


class Chart:
    def __init__(self, points: int, low: float, high: float) -> None:
        self._last = max(1, points - 1)
        self._low, self._high = low, high

    def line(self, values: Sequence[float | None], style: str = "trace") -> Node:
        """Join the values; None leaves a gap."""
        strokes = (
            f"{'L' if index and values[index - 1] is not None else 'M'}{self._at(index, value)}h0"
            for index, value in enumerate(values)
            if value is not None
        )
        return node(f"path.{style}", d="".join(strokes))

    def dots(self, points: Iterable[tuple[int, float]], style: str) -> Node:
        return node(f"path.dot.{style}", d="".join(f"M{self._at(*point)}h0" for point in points))

    def level(self, value: float) -> Node:
        return node("path.level", d=f"M{self._at(0, value)}H100")

    def upright(self, index: int) -> Node:
        return node("path.cursor", d=f"M{self._x(index)} -8V108")

    def thumb(self, index: int) -> Node:
        """Show that the upright can be dragged."""
        return node("path.cursor.thumb", d=f"M{self._x(index)} -8h0")

    def shade_from(self, index: int) -> Node:
        return node("path.shade", d=f"M{self._x(index)} -8H100V108H{self._x(index)}z")

    def drawn(self, description: str, labels: tuple[str, str], *parts: Node | None) -> Node:
        """`labels` name the top and the bottom of the scale."""
        plot = node("svg", *parts, viewBox="0 0 100 100", preserveAspectRatio="none")
        scale = node("div", *(node("span", label) for label in labels))
        return node("div.chart", scale, plot, role="img", aria_label=description)

    def _x(self, index: int) -> str:
        return f"{100 * index / self._last:.1f}"

    def _at(self, index: int, value: float) -> str:
        return f"{self._x(index)} {100 * (self._high - value) / (self._high - self._low):.1f}"
