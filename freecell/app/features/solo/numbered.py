"""Deals that the player chooses by number, and works through in order."""

from dataclasses import dataclass
from functools import partial

from freecell.app.routes import Go, Screen
from freecell.app.session.session import GameSession
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.address import AddressBar
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.notices import Notices
from freecell.engine.deals import LAST_DEAL, parse_deal_number
from freecell.engine.game import Game
from freecell.engine.position import STANDARD, Rules
from freecell.language import _
from freecell.player.deal_records import next_to_win, won_deals
from freecell.player.results import Results
from freecell.player.settings import Preferences
from freecell.ui.forms import Prompt, ask_until_valid
from freecell.ui.nodes import Node, Sheet
from freecell.ui.widgets import row, rows
from freecell.ui.words import number, sentences


@dataclass
class NumberedDeals:
    session: GameSession
    games: GameSwitcher
    dialogs: Dialogs
    notices: Notices
    address: AddressBar
    preferences: Preferences
    results: Results
    go: Go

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
        self.open(deal, game.start.rules, afresh=True)
        if passed_over:
            self.notices.tell(passed_over)

    def ask(self) -> None:
        settings, dialog = self.preferences.settings, self.dialogs.open()
        save, rules = self.session.save, settings.rules
        last = save.game.number if save.by_number else settings.last_number
        suggested, passed_over = self._first_to_win(last, rules) if last else ("", "")
        limits = _("1 to {last}, the same deals as in Windows.").format(last=number(LAST_DEAL))
        note = sentences(passed_over, limits)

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
        word = _("Deal {number} cannot be won, so it is passed over.").format(number=hopeless)
        return deal, word if hopeless else ""
