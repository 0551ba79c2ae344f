"""Deals that the player chooses by number, and works through in order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from freecell.app.routes import Command, Go, Screen
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.address import AddressBar
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.app.shell.thinking import Thinking
from freecell.engine.deals import LAST_DEAL, parse_deal_number
from freecell.engine.deals import deal as dealt
from freecell.engine.game import Game
from freecell.engine.position import STANDARD, Rules
from freecell.language import _
from freecell.player.deal_records import next_to_win, won_deals
from freecell.player.results import Results
from freecell.player.settings import Preferences
from freecell.scope import Scope
from freecell.solver.verdicts import Unwinnable, Verdict
from freecell.timer import Scheduler
from freecell.ui.forms import Prompt, ask_until_valid
from freecell.ui.nodes import Node, Sheet
from freecell.ui.widgets import button, row, rows
from freecell.ui.words import number, rules_name, sentences

if TYPE_CHECKING:
    from freecell.app.services.solver_client import SolverClient

_PATIENCE = 15  # seconds for a verdict; a deal that gets none is dealt


@dataclass
class NumberedDeals:
    session: GameSession
    games: GameSwitcher
    dialogs: Dialogs
    notices: Notices
    address: AddressBar
    preferences: Preferences
    results: Results
    thinking: Thinking
    solver: Callable[[], "SolverClient"]  # only other rules need it
    scheduler: Scheduler
    go: Go
    _checking: Scope | None = None

    def open(self, deal: int, rules: Rules = STANDARD, *, afresh: bool) -> None:
        wanted = self.games.new(Game.numbered(deal, rules))
        wanted.by_number = True
        self.games.open(wanted, afresh=afresh)
        self.address.point_at(f"deal={deal}" if rules == STANDARD else "")
        # A link that someone has sent must not cost the player their place.
        if afresh or not self.preferences.settings.last_number:
            self.preferences.change(last_number=deal)

    def next(self) -> None:
        game = self.session.game
        deal, passed_over = self._first_to_win((game.number or 0) + 1, game.start.rules)
        if game.start.rules == STANDARD:
            self._deal_next(deal, STANDARD, passed_over)
        else:
            self._seek(self.thinking.start(_("Finding a deal…")), deal, game.start.rules)

    def check(self) -> None:
        """Say so if the deal on the table cannot be won. Under other rules, many cannot."""
        save = self.session.save

        def warning() -> Notice | None:
            text = _("Deal {number} cannot be won with these rules.")
            on = button("main", partial(self.go, Command.NEXT_DEAL), _("Next deal"))
            notice = Notice(text.format(number=save.game.number), (on,), Rank.STANDING)
            return notice if self.session.save is save else None

        def judged(verdict: Verdict) -> None:
            if isinstance(verdict, Unwinnable):
                self.notices.watch(warning, scope)

        if self._checking:
            self._checking.close()
        self._checking = scope = Scope(self.scheduler)
        self.solver().verdict(scope, save.game.start, judged, patience=_PATIENCE, polish=0)

    def _seek(self, scope: Scope, first: int, rules: Rules) -> None:
        won = won_deals(self.results, rules)

        def ask(deal: int) -> None:
            judge = partial(judged, deal)
            self.solver().verdict(scope, dealt(deal, rules), judge, patience=_PATIENCE, polish=0)

        def judged(deal: int, verdict: Verdict) -> None:
            if isinstance(verdict, Unwinnable):
                ask(next_to_win(deal + 1, won, rules)[0])
            else:
                passed = _("Deals that cannot be won were skipped.")
                self._deal_next(deal, rules, passed if deal != first else "")

        ask(first)

    def _deal_next(self, deal: int, rules: Rules, passed_over: str) -> None:
        self.open(deal, rules, afresh=True)
        if passed_over:
            self.notices.tell(passed_over)

    def ask(self) -> None:
        settings, dialog = self.preferences.settings, self.dialogs.open()
        save, rules = self.session.save, settings.rules
        last = save.game.number if save.by_number else settings.last_number
        suggested, passed_over = self._first_to_win(last, rules) if last else ("", "")
        limits = _("1 to {last}, the same deals as in Windows.").format(last=number(LAST_DEAL))
        unusual = "" if rules == STANDARD else _("Rules: {rules}.").format(rules=rules_name(rules))
        note = sentences(unusual, passed_over, limits)

        def show(form: Node) -> None:
            about = _("See which of the first 32,000 you have won")
            to_map = row("grid-3x3", _("Map of deals"), partial(self.go, Screen.MAP), about)
            body = form, rows(to_map)
            dialog.show(Sheet(_("Deal by number"), body, partial(self.go, Screen.MENU)))

        prompt = Prompt(_("Deal number"), _("Deal"), note, "numeric", str(suggested))
        ask_until_valid(
            prompt, lambda text: self.open(parse_deal_number(text), rules, afresh=True), show
        )

    def _first_to_win(self, first: int, rules: Rules) -> tuple[int, str]:
        deal, hopeless = next_to_win(first, won_deals(self.results, rules), rules)
        word = _("Deal {number} cannot be won, so it is skipped.").format(number=hopeless)
        return deal, word if hopeless else ""
