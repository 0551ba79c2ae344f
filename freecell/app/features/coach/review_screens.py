"""What a review shows: its chart, and its marks on the moves that cost most."""

from collections.abc import Callable
from functools import partial

from freecell.app.features.coach.review_words import Study
from freecell.app.routes import Go, Tip
from freecell.language import _, pgettext
from freecell.solver.losses import Loss, Mistake
from freecell.solver.questions import Remark
from freecell.ui.charts import Chart
from freecell.ui.nodes import Node, node
from freecell.ui.widgets import button
from freecell.ui.words import signed

_TIPS = {
    Mistake.LAST_CELL_FILLED: Tip.LAST_CELL,
    Mistake.EMPTY_COLUMN_GIVEN: Tip.GIVING_A_COLUMN,
    Mistake.HOME_TOO_SOON: Tip.HOME_TOO_SOON,
    Mistake.LOW_CARD_BURIED: Tip.BURYING,
}


def review_chart(study: Study, at: int) -> Node:
    totals, findings = study.charted, study.findings
    known = [total for total in totals if total is not None]
    low = min(known, default=0)
    high = max([low + 4, *known])
    chart, lost = Chart(len(totals), low, high), findings.first_lost

    def dots(style: str, *, losing: bool) -> Node:
        places = (each.action - 1 for each in findings.remarks if (each.wasted is None) == losing)
        return chart.dots(((place, totals[place] or low) for place in places), style)

    trend = _("Your best possible result went from {first} to {last} moves.")
    is_settled = known and not findings.sketch
    unsettled = _("Still studying the game…") if study.is_going_on else _("Review")
    drawn = chart.drawn(
        trend.format(first=known[0], last=known[-1]) if is_settled else unsettled,
        (str(high), str(low)) if is_settled else ("", ""),
        chart.shade_from(max(0, lost - 1)) if lost is not None else None,
        chart.upright(at),
        chart.thumb(at),
        chart.line(totals, "rough" if findings.sketch else "trace"),
        dots("wasteful", losing=False),
        dots("losing", losing=True),
    )
    legend = node("p.legend", _("Each step up shows moves wasted."), aria_hidden="true")
    return node("div.plot", drawn, legend)


def remark_buttons(study: Study, at: int, go_to: Callable[[int], None]) -> Node:
    def chip(remark: Remark) -> Node:
        is_loss = remark.wasted is None
        cost = pgettext("mark on a move", "Lost") if is_loss else signed(remark.wasted or 0)
        return button(
            "chip.losing" if is_loss else "chip",
            partial(go_to, remark.action - 1),
            node("span", _("Move {number}").format(number=study.move_number(remark.action)), " "),
            node("b", cost),
            aria_current="step" if remark.action == at + 1 else False,
        )

    in_order = sorted(study.findings.remarks, key=lambda remark: remark.action)
    return node("div.chips", *map(chip, in_order))


def tip_button(loss: Loss, go: Go) -> Node | None:
    if loss.mistake is None:
        return None
    return button("plain.tip", partial(go, _TIPS[loss.mistake]), _("Read the tip"))
