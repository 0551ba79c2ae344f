"""The menu, and the sheets that open from it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from freecell.app.ports import Install
from freecell.engine.deals import LAST_DEAL, parse_deal_number
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.engine.position import STANDARD
from freecell.ui.nodes import Press, Sheet, node
from freecell.ui.widgets import button, buttons, icon, question, row, rows, tile
from freecell.ui.words import clock_text, counted, parse_card_words, rules_words, save_name

if TYPE_CHECKING:
    from freecell.app.app import App


class Menus:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._open = app.screen.open

    def menu(self) -> None:
        app, dealer = self._app, self._app.dealer
        if app.table.is_duel and app.table.takes_moves:
            self._duel_menu()
            return
        can_install = app.device.way_to_install() is not Install.NOT_OFFERED
        rules = " · ".join(rules_words(app.table.settings.deal_rules))
        leading = buttons(
            button("main", app.new_deal, icon("shuffle"), "New deal"),
            button("", lambda: app.daily.show(), icon("calendar-days"), "Daily"),
            button("", lambda: app.online.lobby.show(), icon("swords"), "Duel"),
        )
        tiles = node(
            "div.tiles",
            None if app.table.is_duel else tile("rotate-ccw", "Restart", dealer.restart),
            tile("hash", "Deal by number", self.deal_by_number),
            None if app.table.is_duel else tile("graduation-cap", "Coach", self.coach),
            tile("sliders-horizontal", "Practice", self.practice),
            tile("chart-column", "Statistics", self.statistics),
            tile("clipboard-paste", "Paste", self.paste),
            tile("settings", "Settings", self.settings),
            tile("circle-question-mark", "Help", self.help),
            tile("layers", "Unfinished", self.unfinished) if dealer.has_unfinished() else None,
            tile("download", "Install", self.install) if can_install else None,
        )
        note = node("p.quiet", f"New deals are for practice: {rules}.") if rules else None
        self._open(Sheet(save_name(app.table.save), (node("div.menu", leading, note, tiles),)))

    def _duel_menu(self) -> None:
        app = self._app
        choices = buttons(
            button("", app.online.duels.resign, icon("flag"), "Resign"),
            button("main", app.screen.close, "Play on"),
        )
        more = rows(row("settings", "Settings", self.settings))
        self._open(Sheet("Duel", (node("p.quiet", "The clock is still running."), choices, more)))

    def coach(self) -> None:
        app, game = self._app, self._app.table.game
        review = partial(app.review, game)
        choices = rows(
            row("chart-line", "Review this game", review, "See which moves cost most")
            if game.can_undo
            else None,
            row("play", "Show a solution", app.show_solution, "From the position on the table")
            if not game.position.is_won
            else None,
        )
        note = node("p.quiet", "A game that goes on after the coach’s help is marked as assisted.")
        self._open(Sheet("Coach", (choices, note), self.menu))

    def practice(self) -> None:
        from freecell.app.pages.practice import show_practice

        show_practice(self._app)

    def statistics(self) -> None:
        from freecell.app.pages.records import Records

        Records(self._app).statistics()

    def paste(self) -> None:
        from freecell.app.pages.paste import Paste

        Paste(self._app).show()

    def deal_by_number(self) -> None:
        dealer, rules = self._app.dealer, self._app.table.settings.deal_rules

        def deal(text: str) -> None:
            number = parse_deal_number(text)
            link = f"deal={number}" if rules == STANDARD else ""
            dealer.open(dealer.save_for(Game.numbered(number, rules)), link)

        self._ask(
            ("Deal by number", "Deal number", "Deal"),
            deal,
            note=f"1 to {LAST_DEAL:,}, the same deals as in Windows.",
            keyboard="numeric",
            back=self.menu,
        )

    def find_card(self) -> None:
        def find(text: str) -> None:
            card = parse_card_words(text)
            self._app.screen.close()
            self._app.hand.find(card)

        self._ask(("Find a card", "Card", "Find"), find, note="Such as QH, 10d or ace of spades.")

    def unfinished(self) -> None:
        dealer = self._app.dealer
        games = [
            row(
                "layers",
                save_name(save),
                partial(dealer.switch_to, save),
                f"{counted(save.game.move_count, 'move')} · {save.game.position.cards_home} home · "
                + clock_text(save.milliseconds // 1000),
            )
            for save in dealer.unfinished()
        ]
        note = node(
            "p.quiet", "A game that you leave for another waits here. It does not count as a loss."
        )
        self._open(Sheet("Unfinished", (rows(*games), note), self.menu))

    def settings(self) -> None:
        from freecell.ui.screens.settings import settings_sheet

        self._open(settings_sheet(self._app.table.settings, self._app.change_settings, self.menu))

    def help(self) -> None:
        from freecell.ui.screens.help import PAGES

        pages = (
            row(symbol, name, partial(self.help_page, name)) for name, (symbol, _) in PAGES.items()
        )
        find = row("search", "Find a card", self.find_card)
        licences = node("p.quiet", node("a", "Licences", href="notices.txt", target="_blank"))
        self._open(Sheet("Help", (node("div.topics", rows(*pages, find)), licences), self.menu))

    def help_page(self, title: str) -> None:
        from freecell.ui.screens.help import help_page

        self._open(Sheet(title, (help_page(title),), self.help))

    def install(self) -> None:
        from freecell.app.pages.progress import copy_progress
        from freecell.ui.screens.install import install_steps

        self._app.screen.withdraw()
        if self._app.device.way_to_install() is Install.BY_PROMPT:
            self._app.screen.close()
            self._app.device.prompt_to_install()
        else:
            self._open(
                Sheet("Install FreeCell", (install_steps(partial(copy_progress, self._app)),))
            )

    def _ask(
        self,
        wording: tuple[str, str, str],
        answer: Callable[[str], None],
        *,
        note: str,
        keyboard: str = "text",
        back: Press | None = None,
    ) -> None:
        """Ask, under a title, label and button, until `answer` raises no `BadInputError`."""
        title, label, action = wording

        def show(typed: str = "", error: str = "") -> None:
            form = question(
                label, action, send, note=note, typed=typed, error=error, keyboard=keyboard
            )
            self._open(Sheet(title, (form,), back))

        def send(text: str) -> None:
            try:
                answer(text)
            except BadInputError as error:
                show(text, str(error))

        show()
