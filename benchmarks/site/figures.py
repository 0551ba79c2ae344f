"""A measured figure, its target, and the table that shows them."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    value: float
    unit: str
    target: float | None  # the most that the value may be
    detail: str = ""

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.value > self.target


def table(figures: Sequence[Figure]) -> str:
    """Return the figures as a Markdown table that also lines up in a terminal."""
    rows = [["Measure", "Result", "Target", "Met", "Detail"], *map(_cells, figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def _cells(figure: Figure) -> list[str]:
    result = f"{float(f'{figure.value:.3g}'):g} {figure.unit}"
    if figure.target is None:
        return [figure.measure, result, "", "", figure.detail]
    met = "NO" if figure.is_missed else "yes"
    return [figure.measure, result, f"≤ {figure.target:g} {figure.unit}", met, figure.detail]
