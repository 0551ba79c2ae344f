"""The worker's side: the search that answers each question."""

from collections.abc import Callable, Iterator
from functools import singledispatch
from itertools import count

from freecell.engine.deals import WINNABLE_DEALS, winnable_deal
from freecell.engine.game import action_for
from freecell.engine.rules import replay
from freecell.solver.best_lines import KnownLine, known_line
from freecell.solver.difficulty import grade_deal
from freecell.solver.grades import Grade
from freecell.solver.hints import winning_hint
from freecell.solver.judging import judge
from freecell.solver.losing import check_play, explain_loss
from freecell.solver.losses import Loss
from freecell.solver.questions import (
    CheckPlay,
    ExplainedMove,
    ExplainLine,
    ExplainLoss,
    FindGradedDeal,
    Findings,
    GradeDeals,
    Judgement,
    JudgeMove,
    Reply,
    Request,
    Solve,
    StudyGame,
    Think,
)
from freecell.solver.remarks import findings
from freecell.solver.solve import solve
from freecell.solver.thinking import think
from freecell.solver.verdicts import Paced, Pausing, Unknown, Unwinnable, Verdict, Winnable

_SECONDS_BETWEEN_SIGNS_OF_LIFE = 1
_SECONDS_BETWEEN_ACCOUNTS = 0.1  # the most of a budget that the page misses if it interrupts


def replies(request: Request, clock: Callable[[], float]) -> Iterator[Reply | None]:
    """Yield what to send to the page, and None wherever the search can pause."""
    budget, began, silent_until = request.seconds, clock(), 0.0
    silence = _SECONDS_BETWEEN_SIGNS_OF_LIFE if budget is None else _SECONDS_BETWEEN_ACCOUNTS
    for answer in answers(request.question) if request.question else ():
        spent = clock() - began
        if answer is None and spent < silent_until:
            yield None
        else:
            silent_until = spent + silence
            yield Reply(request.id, answer, seconds=spent)
        if budget is not None and spent >= budget:
            break
    yield Reply(request.id, is_last=True, seconds=clock() - began)


@singledispatch
def answers(question: object) -> Paced[object]:
    raise TypeError(f"No search answers {question!r}.")


@answers.register(Solve)
def _verdicts(question: Solve) -> Paced[Verdict]:
    return solve(question.position)


@answers.register(Think)
def _thoughts(question: Think) -> Paced[KnownLine | Unwinnable | Unknown]:
    return think(question.position, question.known, question.avoid)


@answers.register(ExplainLoss)
def _loss(question: ExplainLoss) -> Paced[Loss]:
    return explain_loss(question.start, question.actions)


@answers.register(CheckPlay)
def _check(question: CheckPlay) -> Paced[Winnable | Loss]:
    return check_play(question.start, question.actions)


@answers.register(StudyGame)
def _findings(question: StudyGame) -> Paced[Findings]:
    return findings(question)


@answers.register(JudgeMove)
def _judgement(question: JudgeMove) -> Paced[Judgement]:
    yield (yield from judge(question.position, question.remark, question.action, question.known))


@answers.register(ExplainLine)
def _explanation(question: ExplainLine) -> Paced[tuple[ExplainedMove, ...]]:
    """Group a winning line into the actions that a player would make."""
    position, autoplay, explained = question.position, question.autoplay, []
    line = known_line(position, question.line)
    while not position.is_won:
        hint = winning_hint(position, line, autoplay=autoplay, runs=question.runs)
        action = action_for(position, hint.move, autoplay=autoplay)
        explained.append(ExplainedMove(hint.move, action, hint.reason))
        position = replay(position, action)
        yield None
    yield tuple(explained)


@answers.register(GradeDeals)
def _grades(question: GradeDeals) -> Paced[dict[int, Grade]]:
    grades = {}
    for number in question.deals:
        grades[number] = yield from _grade(number)
    yield grades


@answers.register(FindGradedDeal)
def _graded_deal(question: FindGradedDeal) -> Paced[int]:
    for index in count(question.first):
        number = winnable_deal(index % WINNABLE_DEALS)
        if (yield from _grade(number)) is question.grade:
            yield number
            return


def _grade(number: int) -> Pausing[Grade]:
    search = grade_deal(number)
    while not (grading := next(search)):
        yield None
    return grading.grade
