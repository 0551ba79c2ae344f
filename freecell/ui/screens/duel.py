"""What is shown before, during and after a duel."""

import re
from collections.abc import Sequence

from freecell.online.duel import Duel, Phase, Result
from freecell.online.sides import Outcome, Reason, Side, Status
from freecell.player.results import DRAWN, LOST, WON
from freecell.ui.nodes import Child, Node, node
from freecell.ui.widgets import buttons
from freecell.ui.words import clock_text

_HEADLINES = {Outcome.WON: "You won", Outcome.LOST: "You lost", Outcome.DRAW: "A draw"}


def duel_record(outcomes: Sequence[str]) -> Node | None:
    won, lost, drawn = map(outcomes.count, (WON, LOST, DRAWN))
    return (
        node("p.quiet", f"You have won {won}, lost {lost} and drawn {drawn}.") if outcomes else None
    )


def waiting(text: str, trouble: str = "") -> Node:
    """`trouble`, if there is any, is said in place of the text."""
    return node("p.waiting.troubled" if trouble else "p.waiting", trouble or text, role="status")


def invitation_card(link: str, code: Sequence[str], status: Node, share: Node) -> Node:
    """`code` is the link's QR code, as rows of 1 for dark and 0 for light."""
    strokes = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, line in enumerate(code)
        for run in re.finditer("1+", line)
    )
    picture = node(
        "svg.qr",
        node("path", d="".join(strokes)),
        viewBox=f"0 0 {len(code)} {len(code)}",
        role="img",
        aria_label="A QR code of the link",
    )
    note = node("p.quiet", "Send it to one friend, then come back here.")
    return node(
        "div.invitation", picture, node("div", status, buttons(share), note), data_invite=link
    )


def countdown(opponent: str, seconds: int) -> Node:
    against = node("p", "You are racing ", node("strong", opponent))
    return node("div.countdown", against, node("p", str(seconds), role="status"))


def standing_by(duel: Duel, trouble: str) -> str:
    """Return what the player should know while the duel goes on, if anything."""
    name, home = duel.opponent_name, duel.mine.cards_home
    if duel.phase is Phase.WAITING:
        if duel.mine.status is Status.STUCK:
            return f"You are stuck with {home} home. {name} wins by passing that."
        return f"Waiting for the last word from {name}…"
    if duel.phase is not Phase.PLAYING:
        return ""
    if duel.theirs.status is Status.STUCK:
        return f"{name} is stuck with {duel.theirs.cards_home} home. Pass that to win."
    if trouble:
        return f"{trouble} Play on: your moves will follow."
    return f"Nothing heard from {name} for a while. Play on." if duel.opponent_is_silent else ""


def result_words(duel: Duel, result: Result) -> str:
    return f"{_HEADLINES[result.outcome]}. {_reason(duel, result)}"


def _reason(duel: Duel, result: Result) -> str:
    winner, loser = "You", duel.opponent_name
    if result.outcome is Outcome.LOST:
        winner, loser = loser, winner
    reason = {
        Reason.RESIGNATION: f"{loser} resigned.",
        Reason.FIRST_HOME: f"{winner} brought 52 home first.",
        Reason.MORE_CARDS: f"{winner} brought more cards home.",
        Reason.FEWER_MOVES: f"{winner} brought as many home in fewer moves.",
        Reason.LEVEL: "Level on cards and on moves.",
    }[result.reason]
    is_sure = result.is_final or duel.mine.status is Status.RESIGNED
    return reason + ("" if is_sure else " Their last moves have not arrived, so this may change.")


def duel_summary(
    duel: Duel, result: Result, *actions: Child, aside: Child, is_unanswered: bool
) -> Node:
    has_time = Status.FINISHED in (duel.mine.status, duel.theirs.status)
    columns = ("Home", "Moves", "Time") if has_time else ("Home", "Moves")

    def line(name: str, side: Side) -> Node:
        time = clock_text(side.milliseconds // 1000) if side.status is Status.FINISHED else "–"
        figures = {"Home": side.cards_home, "Moves": side.move_count, "Time": time}
        cells = (node("td", str(figures[column])) for column in columns)
        return node("tr", node("th", name, scope="row"), *cells)

    heads = (node("th", name, scope="col") for name in columns)
    sides = node(
        "table.sides",
        node("thead", node("tr", node("td"), *heads)),
        node("tbody", line("You", duel.mine), line(duel.opponent_name, duel.theirs)),
    )
    return node(
        "section.summary",
        node("h2", _HEADLINES[result.outcome], id="summary-title"),
        node("p", _reason(duel, result)),
        sides,
        node("p", "No answer to the rematch. They may have left.", role="status")
        if is_unanswered
        else None,
        node("div.asides", aside),
        buttons(*actions),
        data_outcome=str(result.outcome),
        aria_labelledby="summary-title",
    )


def called_off(*actions: Child) -> Node:
    reason = node("p", "Your opponent never arrived, so this counts for nothing.")
    return node("section.summary", node("h2", "Called off"), reason, buttons(*actions))
