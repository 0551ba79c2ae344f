"""What the page asks the worker, and how both are written down. One release runs both ends."""

from collections.abc import Sequence

from freecell.documents import Document
from freecell.engine.game import Action
from freecell.engine.layouts import format_layout, parse_layout
from freecell.engine.notation import format_moves, format_rules, parse_moves, parse_rules
from freecell.engine.position import Position
from freecell.solver.verdicts import Unknown, Unwinnable, Verdict, Winnable


def question(kind: str, start: Position, actions: Sequence[Action] = ()) -> Document:
    return {
        "kind": kind,
        "rules": format_rules(start.rules),
        "start": format_layout(start),
        "actions": list(map(format_moves, actions)),
    }


def subject(asked: Document) -> tuple[Position, list[Action]]:
    start = parse_layout(asked["start"], parse_rules(asked["rules"]))
    return start, list(map(parse_moves, asked["actions"]))


def write_verdict(verdict: Verdict) -> Document:
    if isinstance(verdict, Winnable):
        return {"line": format_moves(verdict.line)}
    return {"lost": isinstance(verdict, Unwinnable)}


def read_verdict(answer: Document) -> Verdict:
    if "line" in answer:
        return Winnable(parse_moves(answer["line"]))
    return Unwinnable() if answer["lost"] else Unknown()
