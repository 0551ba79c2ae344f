"""One box for whatever is pasted: a board, a link or a backup. Nothing changes until asked."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.links import Link, fragment_in, parse_link, tidied
from freecell.app.pages.progress import bring_in
from freecell.engine.boards import parse_board
from freecell.engine.errors import BadInputError
from freecell.engine.game import Game
from freecell.player.backup import read_backup
from freecell.ui.nodes import Node, Sheet, node
from freecell.ui.screens.board import board_preview
from freecell.ui.widgets import button, buttons, error_line
from freecell.ui.words import counted

if TYPE_CHECKING:
    from freecell.app.app import App


class Paste:
    def __init__(self, app: "App") -> None:
        self._app = app

    def show(self, text: str = "") -> None:
        try:
            self._draw(*self._preview(text) if text.strip() else ())
        except BadInputError as error:
            self._draw(error_line(str(error)))

    def _draw(self, *preview: Node | None) -> None:
        box = node(
            "textarea",
            respond=self.show,
            id="pasted",
            rows="3",
            autofocus=True,
            autocapitalize="off",
            spellcheck="false",
        )
        label = node("label", "A board, a FreeCell link, or copied progress", for_="pasted")
        body = (node("div.field", label, box), *preview)
        self._app.screen.open(Sheet("Paste", body, self._app.menus.menu))

    def _preview(self, text: str) -> tuple[Node, ...]:
        if "FreeCell backup" in text[:200] or text.lstrip("\ufeff \r\n").startswith("{"):
            backup = read_backup(text)
            found = node("p.quiet", f"A backup with {counted(len(backup.results), 'result')}.")
            return found, buttons(button("main", partial(bring_in, self._app, backup), "Import"))
        if (fragment := fragment_in(text[:10_000])) and (link := parse_link(fragment)):
            follow = partial(self._follow, link, tidied(fragment))
            return node("p.quiet", "A FreeCell link."), buttons(button("main", follow, "Open"))
        game = Game(parse_board(text, self._app.table.settings.deal_rules))
        if game.position.is_won:
            raise BadInputError("Every card of that board is already home.")
        analyse = button("", partial(self._analyse, game), "Analyse")
        play = button("main", partial(self._play, game), "Play")
        return buttons(analyse, play), board_preview(game.position)

    def _follow(self, link: Link, fragment: str) -> None:
        try:
            self._app.router.open(link, fragment)
        except BadInputError as error:
            self._draw(error_line(str(error)))

    def _play(self, game: Game) -> None:
        self._app.dealer.switch_to(self._app.dealer.save_for(game))

    def _analyse(self, game: Game) -> None:
        self._play(game)
        self._app.show_solution()
