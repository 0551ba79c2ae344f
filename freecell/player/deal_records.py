"""How each numbered deal has gone, derived from the stored results."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import count, repeat

from freecell.engine.deals import LAST_DEAL, UNWINNABLE
from freecell.engine.notation import format_rules
from freecell.engine.position import STANDARD, Rules
from freecell.player.modes import MODES
from freecell.player.result import NUMBER, Result, in_order, parse_result
from freecell.player.results import Results
from freecell.store.kinds import base36

_PLAYED_OUT = "".join(mode.letter for mode in MODES if mode.sets_records)


def deal_records(results: Results, deals: range, rules: Rules) -> dict[int, Result]:
    """Return the best result of each deal, of a short range, that has one."""
    by_deal: dict[int, list[Result]] = {}
    for result in _results_on(results, deals, rules):
        by_deal.setdefault(result.deal, []).append(result)
    return {deal: _record(played) for deal, played in by_deal.items()}


def best_before(results: Results, result: Result, *, assisted: bool = False) -> int | None:
    """Return the fewest moves of the player's other wins of the deal, without help or with it."""
    others = _results_on(results, range(result.deal, result.deal + 1), result.rules)
    wins = (
        each
        for each in others
        if each.is_won and each.assisted == assisted and each.id != result.id
    )
    return min((win.moves for win in wins), default=None)


def give_pars(results: Results, deal: int, rules: Rules, pars: Sequence[int]) -> None:
    """Bring the results of a deal up to date with what is known of its par."""
    played = _results_on(results, range(deal, deal + 1), rules)
    if news := [known for each in played if (known := each.with_pars(*pars)) != each]:
        results.add(news)


def give_grades(results: Results, grades: Mapping[int, int]) -> None:
    """Note the grade of each of some deals on its results, as `Result.grade` has it."""
    deals = "|".join(map(base36, grades))
    rows = re.findall(rf"\n({_start(STANDARD)}(?:{deals}),.*)", results.text())
    played = (each for each in map(parse_result, rows) if each and not each.grade)
    if news := [each._replace(grade=grades[each.deal]) for each in played]:
        results.add(news)


def won_deals(results: Results, rules: Rules) -> set[int]:
    return _numbers(re.findall(rf"\n{_start(rules)}({NUMBER}),\d*,\w+,\w+,w", results.text()))


def defeats(results: Results) -> Iterator[Result]:
    """Yield the last loss of each deal that is still to be won, the latest first."""
    settled: dict[Rules, set[int]] = {}
    rows = re.findall(rf"\n(.{{8}} [{_PLAYED_OUT}],..,\w+,\d*,\w+,\w+,l.*)", results.text())
    for result in sorted(filter(None, map(parse_result, rows)), key=in_order, reverse=True):
        if result.rules not in settled:
            settled[result.rules] = won_deals(results, result.rules)
        if result.deal and result.deal not in settled[result.rules]:
            settled[result.rules].add(result.deal)
            yield result


def played_deals(results: Results) -> set[int]:
    """Return the deals of every game that has ended, in any mode."""
    return _numbers(re.findall(rf"\n.{{8}} .,..,({NUMBER}),", results.text()))


def next_to_win(first: int, won: Container[int], rules: Rules) -> tuple[int, int | None]:
    """Return the first deal from `first` on that is still to be won, and any that cannot be won
    and was passed over on the way."""
    hopeless, passed_over = UNWINNABLE if rules == STANDARD else (), None
    for deal in ((each - 1) % LAST_DEAL + 1 for each in count(first)):
        if deal in hopeless:
            passed_over = deal
        elif deal not in won:
            break
    return deal, passed_over


def _results_on(results: Results, deals: range, rules: Rules) -> list[Result]:
    """Only rows whose deal begins with the right digits are parsed."""
    stems = "|".join({base36(deal)[:-1] for deal in deals})
    rows = re.findall(rf"\n({_start(rules)}(?:{stems})\w,.*)", results.text())
    return [result for result in map(parse_result, rows) if result and result.deal in deals]


def _start(rules: Rules) -> str:
    return f".{{8}} [{_PLAYED_OUT}],{format_rules(rules)},"


def _numbers(codes: Iterable[str]) -> set[int]:
    return set(map(int, codes, repeat(36))) - {0}


def _record(results: list[Result]) -> Result:
    """Wins without help come first, then wins with it, then losses."""
    best = min(results, key=lambda result: (not result.is_won, result.assisted, result.moves))
    return best.with_pars(*(par for result in results for par in (result.par, result.first_par)))
