"""The map of the classic deals, a hundred at a time."""

from collections.abc import Callable, Container
from enum import StrEnum
from functools import partial

from freecell.app.routes import Deal, Go, Screen
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.deals import UNWINNABLE
from freecell.engine.position import STANDARD
from freecell.language import _, ngettext, pgettext
from freecell.player.deal_records import deal_records, next_to_win, won_deals
from freecell.player.result import Result
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.player.settings import Preferences
from freecell.player.stars import stars_of
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.stars import stars_words
from freecell.ui.widgets import button, icon_button, quiet
from freecell.ui.words import facts, number, rules_name

CLASSIC = range(1, 32_001)
_PAGE, _JUMP = 100, 1000


class _State(StrEnum):
    """Each is also the class that gives it a shape."""

    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"
    UNPLAYED = "unplayed"
    HOPELESS = "hopeless"


def show_map(
    dialogs: Dialogs, results: Results, saves: Saves, preferences: Preferences, go: Go
) -> None:
    """It is the map of the rules that Deal by number would use."""
    dialog, rules = dialogs.open(), preferences.settings.rules
    won = won_deals(results, rules).intersection(CLASSIC)
    unusual = "" if rules == STANDARD else _("Rules: {rules}.").format(rules=rules_name(rules))
    gap, _passed_over = next_to_win(1, won, rules)

    def draw(near: int) -> None:
        first = near - (near - 1) % _PAGE
        deals = range(first, first + _PAGE)
        records = deal_records(results, deals, rules)
        waiting = {
            save.game.number
            for save in saves.of_deals(deals)
            if save.game.start.rules == rules and save.is_unfinished
        }
        squares = (
            _square(Deal(deal, True, rules), records.get(deal), waiting, go) for deal in deals
        )
        grid = "div.deals.long" if deals[-1] >= 1000 else "div.deals"
        about = node("div", quiet(unusual), _tally(len(won), gap), _pager(deals, draw), _key())
        body = (node("div.map.spread", about, node(grid, *squares)),)
        dialog.show(Sheet(_("Map of deals"), body, partial(go, Screen.DEAL_BY_NUMBER)))

    last = preferences.settings.last_number
    draw(last if last in CLASSIC else min(gap, CLASSIC[-1]))


def _state(deal: int, record: Result | None, waiting: Container[object]) -> _State:
    if record and record.is_won:
        return _State.WON
    if deal in UNWINNABLE:
        return _State.HOPELESS
    return _State.UNFINISHED if deal in waiting else _State.LOST if record else _State.UNPLAYED


def _state_name(state: _State) -> str:
    return {
        _State.WON: _("Won"),
        _State.LOST: _("Lost"),
        _State.UNFINISHED: pgettext("of one deal", "Unfinished"),
        _State.UNPLAYED: _("Unplayed"),
        _State.HOPELESS: _("Cannot be won"),
    }[state]


def _square(deal: Deal, record: Result | None, waiting: Container[object], go: Go) -> Node:
    state, stars = _state(deal.number, record, waiting), stars_of(record) if record else 0
    name = _("Deal {number}: {state}").format(number=deal.number, state=_state_name(state))
    label, style = (
        facts(name, stars_words(stars) if stars else ""),
        f"{state}.stars-{stars}" if stars else state,
    )
    return button(style, partial(go, deal), str(deal.number), aria_label=label)


def _tally(won: int, gap: int) -> Node:
    if gap in CLASSIC:
        text = ngettext(
            "{count} won; the first still to win is {gap}",
            "{count} won; the first still to win is {gap}",
            won,
        )
    else:
        text = ngettext("{count} won: all that can be", "{count} won: all that can be", won)
    return node("p.tally", text.format(count=number(won), gap=gap))


def _pager(deals: range, turn_to: Callable[[int], None]) -> Node:
    """Its list has each thousand, and the page on show."""

    def option(first: int) -> Node:
        span = f"{first}–{deals[-1]}" if first == deals[0] else f"{first}…"
        return node("option", span, value=str(first), selected=first == deals[0])

    def turn(symbol: str, label: str, deal: int) -> Node:
        return icon_button(symbol, label, partial(turn_to, deal), disabled=deal not in CLASSIC)

    options = map(option, sorted({*CLASSIC[::_JUMP], deals[0]}))
    return node(
        "div.month",
        turn("chevron-left", _("The hundred before"), deals[0] - 1),
        node("select", *options, respond=lambda first: turn_to(int(first)), aria_label=_("Deals")),
        turn("chevron-right", _("The next hundred"), deals[-1] + 1),
    )


def _key() -> Node:
    shown = (_State.WON, _State.LOST, _State.UNFINISHED)
    return node("ul.key", *(node("li", node(f"i.{each}"), _state_name(each)) for each in shown))
