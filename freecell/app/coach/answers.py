"""The worker's side: searches that answer each kind of question. The page never imports this."""

from collections.abc import Callable
from itertools import islice
from typing import TypeVar

from freecell.app.coach.questions import subject, write_verdict
from freecell.documents import Document
from freecell.engine.deals import LAST_FRESH_DEAL, deal
from freecell.engine.game import Action, action_for
from freecell.engine.notation import format_moves
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.solver.hints import winning_hint
from freecell.solver.losing import Turn, find_turn, positions_of
from freecell.solver.review import Fault, Review, review
from freecell.solver.solve import par, solve
from freecell.solver.verdicts import Line, Paced, Winnable
from freecell.ui.words import move_words

_PAUSES_FOR_A_DEAL = 60  # a deal that takes longer is passed over: there are plenty more

_Found = TypeVar("_Found")


def answers(asked: Document) -> Paced[Document]:
    start, actions = subject(asked)
    searches: dict[str, Callable[[], Paced[Document]]] = {
        "solve": lambda: _written(solve(start), write_verdict),
        "par": lambda: _written(par(start), write_verdict),
        "turn": lambda: _written(find_turn(start, actions), _write_turn),
        "review": lambda: _review(start, actions),
        "explain": lambda: _explain(start, actions[0]),
        "deal": lambda: _winnable_deal(start, asked["from"]),
    }
    return searches[asked["kind"]]()


def _written(search: Paced[_Found], write: Callable[[_Found], Document]) -> Paced[Document]:
    return (None if found is None else write(found) for found in search)


def _write_turn(turn: Turn) -> Document:
    return {"last_winnable": turn.last_winnable, "first_lost": turn.first_lost}


def _review(start: Position, actions: list[Action]) -> Paced[Document]:
    positions = yield from positions_of(start, actions)

    def remark(fault: Fault) -> Document:
        hint = winning_hint(positions[fault.action - 1], fault.better, autoplay=True)
        return fault._asdict() | {"better": hint.move, "purpose": hint.purpose}

    def write(found: Review) -> Document:
        faults = filter(None, (found.losing, *found.wasteful))
        return {
            "needed": found.needed,
            "first_lost": found.first_lost,
            "remarks": list(map(remark, faults)),
        }

    yield from _written(review(start, actions), write)


def _explain(position: Position, line: Line) -> Paced[Document]:
    """Group a winning line into the actions that a player would make, each with its purpose."""
    steps = []
    while not position.is_won:
        move, purpose, line = winning_hint(position, line, autoplay=True)
        action = action_for(position, move, autoplay=True)
        steps.append((format_moves(action), f"{move_words(position, move)}: {purpose}."))
        position = replay(position, action)
        yield None
    yield {"steps": steps}


def _winnable_deal(like: Position, first: int) -> Paced[Document]:
    for tried in range(LAST_FRESH_DEAL):
        number = (first + tried) % LAST_FRESH_DEAL + 1
        for verdict in islice(solve(deal(number, like.rules)), _PAUSES_FOR_A_DEAL):
            if isinstance(verdict, Winnable):
                yield {"deal": number}
                return
            yield None
